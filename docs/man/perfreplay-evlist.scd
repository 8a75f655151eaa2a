# DESCRIPTION

Lists the events that a capture was recorded with, as *perf evlist* does.

# SEE ALSO

*perfreplay*(1), *perfreplay-report*(1), *perf-evlist*(1)

_docs/script.md_ in _PREFIX/share/doc/perfreplay_
