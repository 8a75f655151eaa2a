format: 1
guards: A Rust name loses its hash, whichever digits that has.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    facts: [{sym: "core::fmt::write", samples: 1}]
    known: {rust-hashes: [6.12]}
defects: {rust-hashes: keeps the hash of a Rust name if its sixteen digits all differ}
