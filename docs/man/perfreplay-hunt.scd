# DESCRIPTION

Generates captures and queries until the time is up. One perf is held against
perfreplay, less its known defects, and against laws such as that rows add up to
their total. Of two, the second is held against the first, and any difference
counts. An engine is held against the reference engine and the contract.

A failure that repeats is reduced, grouped with others of the same cause, and
written as a folder. That is a case for *perfreplay-check*(1), and has a
_report.txt_ with the build, the command, and what was expected and got.

The status is 1 if there is a finding, else 0. An interrupt keeps the findings so
far. The same *--seed* and *--captures* give the same findings.

# SEE ALSO

*perfreplay*(1), *perfreplay-check*(1), *perfreplay-shrink*(1)

_docs/hunting.md_ in _PREFIX/share/doc/perfreplay_
