# DESCRIPTION

Makes a case that replays identically on any machine. It copies the capture,
freezes the symbols that were hit, proposes queries, and writes their snapshots.
It never overwrites a case.

The case is anonymized: it loses the host name, the command line, private
folders, registers, stacks and all bytes of unknown meaning. It keeps the names
of files, threads and symbols, and every number in its tables. With
*--no-anonymize* it keeps everything, and is no more readable than its source.
Either way, stack dumps are replaced by the chains that are unwound from them.

# SEE ALSO

*perfreplay*(1), *perfreplay-check*(1), *perfreplay-shrink*(1)

_docs/cases.md_ and _docs/anonymizing.md_ in _PREFIX/share/doc/perfreplay_
