format: 1
guards: The first event of a type settles its default fields, and a new name shows in the labels.
origin: Written, from scenario.yaml.
defects:
  lone-switch-off: without `--switch-on`, drops only the first sample of the event that `--switch-off` names
queries:
  - name: fields
    perf: script
    lines: ["[001] 1.000001: 1 cycles:", "[-01] 1.000002: 1 renamed:", "[002] 1.000003: 1 cycles:"]
  - name: switch-off
    perf: script -F event,ip,sym --switch-off cycles
    absent: [work, parse]
    known: {lone-switch-off: [5.10, 6.1, 6.12, 7.3]}
  - name: widths
    perf: report -s comm,pid,sym -c app -w 0,20,4,8
    lines: ["50.00% 5000001:app [.] main"]
