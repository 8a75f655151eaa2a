# DESCRIPTION

Groups the samples of a capture by sort keys, and prints the rows of *perf report*:
flat, by memory access, by branch, or with call graphs. The options and defaults
are perf's. One of perf's that is not supported is refused by name, and
_~/.perfconfig_ is not read.

The capture may be a file, a folder from *perf record --threads*, or a pipe, in
either byte order, and compressed. Arm SPE trace is decoded, as *--itrace*
selects. A query that needs another kind of trace is refused. A capture that was cut short gives the rows of its
whole records, and status 3.

The stack dumps of *--call-graph dwarf* are unwound. Source lines and inlined
frames come from the debug information of the binaries.

# SEE ALSO

*perfreplay*(1), *perfreplay-script*(1), *perfreplay-c2c*(1), *perfreplay-futex*(1), *perf-report*(1)

_docs/report.md_ in _PREFIX/share/doc/perfreplay_
