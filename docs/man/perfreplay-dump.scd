# DESCRIPTION

Prints the events and records of a capture as YAML, to read or to edit. *synth*
compiles that back to the same records.

# SEE ALSO

*perfreplay*(1), *perfreplay-synth*(1), *perfreplay-validate*(1)

_docs/scenarios.md_ in _PREFIX/share/doc/perfreplay_
