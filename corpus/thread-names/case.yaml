format: 1
guards: A sample has the name that its thread had then, but a thread's first name reaches back.
origin: Written, from scenario.yaml.
queries:
  - name: by-comm
    run: report -n -s comm,dso
    rows: 5
    facts:
      - {comm: shell, dso: app, samples: 5}
      - {comm: editor, dso: app, samples: 2}
      - {comm: late, dso: "[unknown]", samples: 24}
      - {comm: ":102", dso: app, samples: 32}
      - {comm: swapper, dso: "[unknown]", samples: 64}
  - name: by-thread
    run: report -n -s pid
    rows: 5
    facts:
      - {pid: 100, pid_comm: editor, samples: 3}
      - {pid: 101, pid_comm: shell, samples: 4}
      - {pid: 200, pid_comm: late, samples: 24}
      - {pid: 102, pid_comm: ":102", samples: 32}
      - {pid: 0, pid_comm: swapper, samples: 64}
  - name: by-process
    run: report -n -s tgid
    rows: 3
    facts:
      - {tgid: 100, tgid_comm: editor, samples: 39}
