format: 1
guards: perf script prints the growth of each count in a group, and names the address of a fault.
origin: Written, from scenario.yaml.
queries:
  - name: growth
    perf: script -F period,event,ip
    lines:
      - "1000 cycles: 400000"
      - "2500 instructions: 400000"
      - "3000 cycles: 400100"
      - "2000 cycles: 400001"
      - "1000 instructions: 400001"
    absent: ["instructions: 400100"]
  - name: fault-address
    perf: "script -F sw:event,addr,ip,sym,symoff,dso -F hw:"
    lines:
      - "page-faults: 500010 counters+0x10 (/usr/lib/table.so) 400102 work+0x2 (/usr/bin/app)"
