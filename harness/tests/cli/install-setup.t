#!/usr/bin/env bash
# harness/scripts/setup, on a PATH where the package managers only write down what they are asked;
# and the Makefile's record of its flags.
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

mkdir bin
for tool in bash env awk tr; do ln -s "$(command -v $tool)" bin; done

fake() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }
setup() { : >asked && env -i PATH="$scratch/bin" "${variables[@]}" "$root/harness/scripts/setup" "$@"; }
variables=()

check 'without a package manager, it lists what is missing' fails 1 'gcc .*libelf-dev' setup all

fake id 'echo 0'
fake dnf 'echo "dnf $*" >>asked'
with_dnf() { prints 'installing with dnf' setup replay && has asked 'assumeyes .*elfutils-libelf-devel'; }
check "dnf is asked for Fedora's names" with_dnf

fake apt-get 'echo "apt-get $*" >>asked'
fake apt-cache "[ \"\$2\" = linux-perf ] || echo '  Candidate: 1.0'"
only_building() {
	exits 0 setup replay && has asked 'install --yes .* gcc .*libpopt-dev' &&
		lacks asked 'cmocka|g\+\+|gnuplot|valgrind|clang'
}
check 'replay needs only what building does' only_building

not_offered() {
	fails 0 'offers no linux-perf' setup && has asked libcmocka-dev && lacks asked linux-perf
}
check 'by default it provides for the tests, without what apt does not offer' not_offered

fake perf 'echo "WARNING: perf not found for kernel" >&2; exit 2'
check 'a script in place of perf is not taken for it' fails 0 'offers no linux-perf' setup bench
fake perf true
with_perf() { exits 0 setup bench && lacks err linux-perf; }
check 'a perf that runs is' with_perf

fake cc 'echo /found'
fake pkg-config "[ \"\$2\" != popt ]"
only_missing() { exits 0 setup all && has asked '=300 libpopt-dev$'; }
check 'only what is missing is installed' only_missing

variables=(JUNIT=tests.xml CC=clang)
by_variables() { exits 0 setup all && has asked 'junit-perl clang$'; }
check 'JUNIT and CC add their packages' by_variables
variables=()

fake id 'echo 1000'
check 'without root or sudo, it gives the command' fails 1 'as root, run: .*libpopt-dev' setup all
fake sudo 'echo sudo >>asked; exec "$@"'
with_sudo() { exits 0 setup all && has asked '^sudo' && has asked libpopt-dev; }
check 'a user goes through sudo' with_sudo

fake apt-get 'echo "E: disk full"; exit 100'
check "a failure shows apt's words" fails 1 'disk full' setup all

fake pkg-config true
idle() { prints 'nothing is missing' setup all && [[ ! -s asked ]]; }
check 'with nothing missing, nothing is run' idle

compile() { env -i PATH="$PATH" make -C "$root" BUILD="$scratch/b" "$scratch/b/engines/pool.o" "$@"; }
follows_flags() {
	prints CC compile && exits 0 compile && lacks out CC &&
		prints CC compile CFLAGS="-DQUOTED='a b'" && prints CC compile SANITIZE=1
}
check 'objects are rebuilt when the flags change, and only then' follows_flags

finish
