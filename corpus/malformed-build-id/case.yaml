format: 1
guards: An entry of the build id table that has no size ends the table.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    damage: BUILD_ID
    rows: 3
    facts:
      - {sym: main, samples: 5}
      - {sym: work, samples: 3}
      - {sym: schedule, samples: 2}
