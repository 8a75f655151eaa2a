#!/usr/bin/env bash
# The `git bisect` commands of docs/guarding-perf.md, in a made-up kernel tree whose perf is
# perfreplay behind a filter.
# shellcheck disable=SC2016 # the manual is quoted, not expanded
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

if ! command -v git >/dev/null; then
	skip 'the manual finds a commit' 'git is not installed'
	finish
	exit
fi
unset "${!GIT_@}" MAKEFLAGS
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1

sed -n '/^\$ git bisect start/,/^```/{/^```/d; s/^\$ //; p}' "$root/docs/guarding-perf.md" >commands
git init -q linux && mkdir -p linux/tools/perf linux/tools/lib && touch linux/tools/lib/version
git -C linux config user.name test && git -C linux config user.email test@example.invalid
echo perf >linux/tools/perf/.gitignore

# commit SUBJECT FILTER [RECIPE]
commit() {
	cat >linux/tools/perf/perf.sh <<-END
		#!/bin/sh
		# $1
		case \$1 in
		version) echo 'perf version 7.3.0' ;;
		*) perfreplay "\$@" | $2 ;;
		esac
	END
	printf '.PHONY: perf\nperf:\n\t%s\n' "${3-install perf.sh perf}" >linux/tools/perf/Makefile
	git -C linux add . && git -C linux commit -qm "$1"
}

fault="sed 's/ 313 / 312 /'"

finds_the_commit() {
	commit first cat && git -C linux tag GOOD && commit second cat && commit third cat &&
		commit culprit "$fault" && commit last "$fault" && git -C linux tag BAD &&
		exits 0 env -C linux sh -e ../commands &&
		prints '^culprit$' git -C linux log -1 --format=%s refs/bisect/bad &&
		prints '^# good: .* third$' git -C linux bisect log
}

skips_the_broken() {
	git -C linux bisect reset && commit mended cat && git -C linux tag -f GOOD &&
		commit 'does not build' cat false && commit 'does not run' cat 'install /bin/false perf' &&
		commit 'wrong again' "$fault" && git -C linux tag -f BAD &&
		! env -C linux sh -e ../commands &&
		prints '^# skip: .* does not build$' git -C linux bisect log && has out '^# skip: .* does not run$'
}

check 'the manual finds a commit' finds_the_commit
check 'and skips those that cannot be judged' skips_the_broken
finish
