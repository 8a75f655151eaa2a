# shellcheck shell=bash disable=SC2154 # tap.sh comes first
# For tests that run make on the checkout.

# in_checkout TARGET...: with the variables that this build was made with, so nothing is rebuilt.
# The job slots of the make that runs the tests do not reach this far.
in_checkout() {
	local variables=
	[[ ${MAKEFLAGS-} != *' -- '* ]] || variables=" -- ${MAKEFLAGS#* -- }"
	MAKEFLAGS=$variables make -s -C "$root" BUILD="${build#"$root"/}" DESTDIR= "$@"
}
