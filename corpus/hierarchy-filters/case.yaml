format: 1
guards: Filters select samples, whatever the keys and the event are, and a hierarchy's frames have names.
origin: Written, from scenario.yaml.
queries:
  - name: frames
    run: report --hierarchy --no-children -s dso,sym
  - name: filter
    run: report --hierarchy --no-children -g none -s dso,sym -c app
  - name: without-comm
    run: report --no-children -g none -s sym --symbol-filter wor
    rows: 2
  - name: later-event
    run: report --no-children -g none -s comm,sym --symbol-filter wor
    rows: 2
