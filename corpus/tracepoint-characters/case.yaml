format: 1
guards: A %c in a print fmt shows a character, and takes one argument.
origin: Written, from scenario.yaml.
defects:
  no-characters: prints `>c<` for %c, and gives its argument to the next conversion
queries:
  - name: payloads
    perf: script -F trace
    known: {no-characters: [5.10, 6.1, 6.12]}
    lines: ["100% <A| A|A > [F,] size=7", "100% <z| z|z > [.,] size=9"]
