# DESCRIPTION

Given two results of *bench*, judges the figures that repeat: instructions, peak
bytes and allocations. _OLD_ may be a folder of baselines.

Given one result and two of its subjects, judges their times with a Mann-Whitney
test and a confidence interval. The verdicts are faster, slower, same and
inconclusive. A subject is a name in the result, or the path of a plugin, which
tells two builds of one plugin apart. Subjects of *bench counts* are judged by
their figures.

A second table gives the geometric mean over the workloads. *-o* writes both
tables and a chart to _compare.html_.

The status is 1 if a figure has grown past the threshold, or the new subject is
slower. It is 2 if nothing was compared, if the rounds are too few for any
verdict, or if a baseline's shapes are no longer those of the result.

With *--history*, takes many results, or folders of them, in the order of their
commits. Lists each commit at which a figure stepped, or at which small changes
had added up. *-o* draws the figures over the commits in _history.html_. A step
does not affect the status.

# TWO BUILDS OF A PLUGIN

```
perfreplay bench engines --engine ./old.so --engine ./new.so \\
	--keys 1000,100000 -o change
perfreplay compare change ./old.so ./new.so -o change
```

# SEE ALSO

*perfreplay*(1), *perfreplay-bench*(1)

_docs/benchmarks.md_ in _PREFIX/share/doc/perfreplay_
