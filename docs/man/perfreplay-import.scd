# DESCRIPTION

Makes a case that replays identically on any machine. It copies the capture,
freezes the symbols that were hit, proposes queries, and writes their snapshots.
It never overwrites a case.

A capture names its host, command line and paths. These are shown, so that they
can be judged before the case is shared.

# SEE ALSO

*perfreplay*(1), *perfreplay-check*(1), *perfreplay-shrink*(1)

_docs/cases.md_ in _PREFIX/share/doc/perfreplay_
