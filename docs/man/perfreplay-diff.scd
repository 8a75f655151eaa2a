# DESCRIPTION

Gives the same captures to two readers, and needs no golden answers. It picks the
queries that each capture supports. Other figures, names or order, refusals and
crashes give status 1; another spelling of a name is cosmetic. Two builds of perf
can be asked any command that a case may hold.

# SEE ALSO

*perfreplay*(1), *perfreplay-check*(1), *perfreplay-shrink*(1)

_docs/guarding-perf.md_ in _PREFIX/share/doc/perfreplay_
