# DESCRIPTION

Finds the cache lines that CPUs take from each other, and the code that does it.
The text is that of *perf c2c report --stdio*.

The samples need an address and a data source, which *perf c2c record* and *perf
record -d* give.

# SEE ALSO

*perfreplay*(1), *perfreplay-report*(1), *perf-c2c*(1)

_docs/c2c.md_ in _PREFIX/share/doc/perfreplay_
