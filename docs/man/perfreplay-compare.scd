# DESCRIPTION

Given two results of *bench*, judges the figures that repeat: instructions, peak
bytes and allocations. _OLD_ may be a folder of baselines.

Given one result and two of its subjects, judges their times with a Mann-Whitney
test and a confidence interval. The verdicts are faster, slower, same and
inconclusive. A subject is a name in the result, or the path of a plugin.

The status is 1 if a figure has grown past the threshold, or the new subject is
slower. It is 2 if nothing was compared, or if the rounds are too few for any
verdict.

# SEE ALSO

*perfreplay*(1), *perfreplay-bench*(1)

_docs/benchmarks.md_ in _PREFIX/share/doc/perfreplay_
