# DESCRIPTION

Lists the binaries of a capture with their build ids, as *perf buildid-list*
does. Where the capture has no table of them, as in pipe mode, it lists those
that a sample or a frame lies in.

# SEE ALSO

*perfreplay*(1), *perfreplay-report*(1), *perf-buildid-list*(1)

_docs/script.md_ in _PREFIX/share/doc/perfreplay_
