# DESCRIPTION

Removes records for as long as a fault remains, and writes a valid capture that
is small enough for a bug report. Arm SPE records are removed one by one.

The fault is a disagreement between two perfs, a perf and perfreplay, or two
engines; or the failure of _COMMAND_, in which *{}* stands for the capture.

The result is anonymized as by *perfreplay-import*(1). A fault that does not
survive that is refused, unless *--no-anonymize* is given.

# SEE ALSO

*perfreplay*(1), *perfreplay-diff*(1), *perfreplay-dump*(1)

_docs/guarding-perf.md_ in _PREFIX/share/doc/perfreplay_
