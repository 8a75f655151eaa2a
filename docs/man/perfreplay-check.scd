# DESCRIPTION

Runs each query of each case on each engine. Its rows are held against the case's
facts and snapshot, against the samples that the capture holds, and against a
reference engine. Each of these is a line of TAP. A failure shows the rows that
differ, and the command that reproduces it. An engine runs in a child, so a crash
or a hang is one failure.

With no operand the corpus is _./corpus_, or else the installed one. A plugin
also has to pass the contract of _engine.h_. With *--perf*, a build of perf reads
the same cases, and must give the right answer or the stored one of its series.
With *--baseline*, any change from its accepted answers fails. The exit status suits *git bisect run*.

# SEE ALSO

*perfreplay*(1), *perfreplay-import*(1), *perfreplay-diff*(1), *prove*(1)

_docs/check.md_ and _docs/guarding-perf.md_ in _PREFIX/share/doc/perfreplay_
