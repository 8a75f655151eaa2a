format: 1
guards: perf inject -s gives the length of each sleep to the sleeper's last switch.
origin: Written, from scenario.yaml.
defects:
  sleeps-unreadable: inject -s writes a file that perf cannot read
queries:
  - name: merged
    perf: inject -s
    then: script -F comm,period,ip,sym
    known: {sleeps-unreadable: [5.10]}
    lines:
      - writer 3000000
      - io_wait
      - reader 7000000
      - pipe_read
    absent: ["wake_up", "5000000"]
