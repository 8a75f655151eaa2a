# DESCRIPTION

A scenario describes events, objects, threads and records in YAML. It compiles to
a capture that real perf reads, with kallsyms and stub ELF files, so hardware
events can be tested on a machine that lacks them. The same scenario gives the
same bytes on every host.

A recording at the output's path is kept as _NAME.old_. A real file in the
symbols folder is never replaced.

# SEE ALSO

*perfreplay*(1), *perfreplay-dump*(1), *perfreplay-validate*(1)

_docs/scenarios.md_ in _PREFIX/share/doc/perfreplay_
