# DESCRIPTION

Checks each subject's rows, then times it. It prints the winner of each workload,
and writes the raw figures as JSON, with charts and an HTML page. The first two
parts are the default.

*engines*
	Engines alone, on generated rows or those of a capture, with Google Benchmark.

*commands*
	Whole commands on each engine and each perf, with hyperfine.

*replay*
	CPU time and peak memory of one report on each engine, with no other tool.

*counts*
	Instructions, peak bytes and allocations, with callgrind. These repeat from
	run to run, so a gate can use them.

Times are medians over the rounds. Error bars span the middle half of the rounds,
and _spread_percent_ is half that range, as a share of the median.

If a tool is missing, a note names its package, and the rest is measured.

# SEE ALSO

*perfreplay*(1), *perfreplay-compare*(1), *hyperfine*(1), *gnuplot*(1)

_docs/benchmarks.md_ in _PREFIX/share/doc/perfreplay_
