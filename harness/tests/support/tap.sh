# shellcheck shell=bash
# What every command-line test starts with. It runs in an empty folder of its own, and gives:
#   $root       the checkout            $build      the build folder
#   perfreplay  on PATH                 $CAPTURES   a folder of outside captures, or nothing
# A test ends with `finish`; one that dies before that has no plan, and so fails.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
build=${BUILD:-$root/build}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
exec </dev/null # a pipe here would be taken for a capture
export PATH=$build:$PATH LC_ALL=C
# A sanitizer's report must not look like one of the program's own statuses.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
count=0 failures=0

# check NAME COMMAND...: passes if the command succeeds. Its output is shown if it does not.
check() {
	local name=$1
	shift
	count=$((count + 1))
	if "$@" >"$scratch/.log" 2>&1; then
		echo "ok $count - $name"
	else
		echo "not ok $count - $name"
		head -n 60 "$scratch/.log" | sed 's/^/# /'
		failures=$((failures + 1))
	fi
}

# skip NAME REASON
skip() {
	count=$((count + 1))
	echo "ok $count - $1 # SKIP $2"
}

# exits STATUS COMMAND...: leaves the command's output in the files `out` and `err`.
exits() {
	local expected=$1 status=0
	shift
	"$@" >out 2>err || status=$?
	[[ $status == "$expected" ]] && return
	echo "status $status, expected $expected: $*"
	head -n 20 err out
	return 1
}

# has FILE PATTERN, lacks FILE PATTERN: extended regular expressions.
has() {
	grep -aqE -- "$2" "$1" || { echo "no match for: $2" && head -n 40 "$1" && return 1; }
}
lacks() {
	[[ -f $1 ]] && ! grep -aE -- "$2" "$1"
}

# prints PATTERN COMMAND...: the command succeeds, and its standard output matches.
prints() {
	exits 0 "${@:2}" && has out "$1"
}

# fails STATUS PATTERN COMMAND...: the command ends with that status, and its message matches.
fails() {
	exits "$1" "${@:3}" && has err "$2"
}

finish() {
	echo "1..$count"
	((failures == 0))
}
