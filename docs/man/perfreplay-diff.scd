# DESCRIPTION

Gives the same captures to two readers, and needs no golden answers. It picks the
queries that each capture supports. Numeric differences, refusals and crashes are
reported apart from cosmetic differences, and give status 1.

# SEE ALSO

*perfreplay*(1), *perfreplay-check*(1), *perfreplay-shrink*(1)

_docs/guarding-perf.md_ in _PREFIX/share/doc/perfreplay_
