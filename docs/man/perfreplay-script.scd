# DESCRIPTION

Prints each sample in time order, with the text of *perf script*: its fields,
call chain, branch stack and tracepoint payload. The text streams, so a capture
of any length can be piped to another program. Script languages are not
supported; the typed formats give a row for each sample.

# SEE ALSO

*perfreplay*(1), *perfreplay-report*(1), *perf-script*(1)

_docs/script.md_ in _PREFIX/share/doc/perfreplay_
