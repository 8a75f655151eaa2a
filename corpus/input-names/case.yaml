format: 1
guards: Names with spaces, brackets, control characters, quotes, stray bytes or a leading = stay whole, and stay text.
origin: Written, from scenario.yaml.
queries:
  - name: commands
    run: report -n -s comm
    rows: 10
    facts:
      - {comm: "a b  c", samples: 1}
      - {comm: "[x] (y)", samples: 2}
      - {comm: "tab\there", samples: 3}
      - {comm: "two\nlines", samples: 4}
      - {comm: "say \"hi\", it's", samples: 5}
      - {comm: "\e[31mred", samples: 6}
      - {comm: x, samples: 7}
      - {comm: "=1+1", samples: 8}
      - {comm: "# not ok <b>", samples: 9}
      - {samples: 10}
  - name: symbols
    run: report -n -s dso,sym
    rows: 1
    facts:
      - {dso: "=a,b\"c", sym: "operator<< [\"q\", \t]", samples: 55}
