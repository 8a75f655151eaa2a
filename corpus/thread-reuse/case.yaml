format: 1
guards: An exit forgets nothing, and a fork that reuses the tid forgets everything.
origin: Written, from scenario.yaml.
queries:
  - name: by-comm
    run: report -n -s comm,dso,sym
    rows: 3
    facts:
      - {comm: make, dso: make, sym: build, samples: 1}
      - {comm: cc, dso: make, sym: build, samples: 6}
      - {comm: cron, dso: cron, sym: wake, samples: 8}
  # One tid is one row, under the last name of the thread that was sampled first.
  - name: by-thread
    run: report -n -s pid
    rows: 1
    facts:
      - {pid: 300, pid_comm: cc, samples: 15}
