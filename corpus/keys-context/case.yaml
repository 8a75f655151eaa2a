format: 1
guards: A sample's control group, its namespace and its transaction flags split rows and are named rightly.
origin: Written, from scenario.yaml.
queries:
  - name: cgroup
    perf: report -s cgroup
    lines: [50.00% /web, 25.00% /system/db, 20.00% /, 5.00% unknown]
  - name: by-cgroup
    perf: report -F cgroup,period
    lines: [/ 200, /web 500, unknown 50, /system/db 250]
  - name: cgroup-id
    perf: report -F cgroup_id,period
    lines: [4/0xf0000100 270, 4/0xeffffffb 450, 3/0xf0000100 180, 0/0x0 100]
  - name: transaction
    perf: report -F transaction,period
    lines: ["TX SYNC :ff 100", TX ASYNC CAP-READ 50, TX RETRY CAP-WRITE NEITHER 180, EL ASYNC CON 250, TX SYNC 420]
  - name: all-three
    run: report -s cgroup,cgroup_id,transaction
    rows: 6
    facts:
      - {cgroup: /system/db, cgroup_id: 4/0xf0000100, transaction: EL ASYNC CON, period: 250}
      - {cgroup: /web, cgroup_id: 0/0x0, transaction: "TX SYNC :ff", period: 100}
      - {cgroup: unknown, cgroup_id: 4/0xeffffffb, period: 50}
