# DESCRIPTION

Runs *perfreplay report --mem-mode -n*, with the keys that *perf mem report*
chooses. The raw dump of *perf mem report -D* is not supported: use
*perfreplay script -F pid,tid,ip,addr,weight,data_src*.

# SEE ALSO

*perfreplay*(1), *perfreplay-report*(1), *perf-mem*(1)

_docs/report.md_ in _PREFIX/share/doc/perfreplay_
