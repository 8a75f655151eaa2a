# DESCRIPTION

Accounts for every byte of a capture's header, attrs, features and records. It
reports what is wrong and where, what the file uses, and what each version of
perf will make of it. Damage is a finding here, and gives status 1.

# SEE ALSO

*perfreplay*(1), *perfreplay-dump*(1), *perfreplay-synth*(1)

_docs/validate.md_ in _PREFIX/share/doc/perfreplay_
