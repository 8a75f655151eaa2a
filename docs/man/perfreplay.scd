# DESCRIPTION

perfreplay is a benchmark and regression harness for the way that Linux perf
aggregates samples. It reads perf.data captures, groups their samples through an
engine (*hash*, *rbtree*, *sorted* or a plugin), and gives perf's rows. A corpus
of golden cases holds the engines, and any build of perf, to known answers.

Data goes to standard output, and messages to standard error. *--help* after a
command lists its options, and *perfreplay --version* gives the version.

Long options may be abbreviated. Without *-i*, a pipe on standard input is the
capture, and otherwise _perf.data_ is. *-o -* is standard output. An output
replaces an earlier one of the same command; any other file is kept as
_NAME.old_.

# EXIT STATUS

*0*
	Success.

*1*
	A check, comparison, gate or validation failed.

*2*
	Could not run: wrong usage, unreadable input, a limit passed, or output not
	written.

*3*
	The capture is damaged. The rows cover its intact part, and standard error
	says what was lost.

# ENVIRONMENT

*NO_COLOR*
	Turns colour off. By default there is colour only on a terminal.

*PERFREPLAY_WORKERS*
	How many threads share a large capture, unless *--workers* is given.

*TMPDIR*
	Where temporary files go, in place of _/tmp_.

# FILES

_PREFIX_ is the folder above the one that holds the program.

_PREFIX/share/perfreplay/corpus_
	The golden cases, used when there is no _./corpus_.

_PREFIX/libexec/perfreplay_
	The program and the plugins that *bench* uses.

_PREFIX/include/perfreplay/engine.h_
	The interface of engine plugins. *pkg-config --cflags perfreplay* finds it.

# SEE ALSO

*perf*(1), *perf-record*(1), *prove*(1)

_README.md_ in _PREFIX/share/doc/perfreplay_, which lists the pages of the manual
