format: 1
guards: How perf script evaluates the print format that a capture holds.
origin: Written, from scenario.yaml.
queries:
  - name: payloads
    perf: script
    lines:
      - "disk:request: sda sector=4294967296 bytes=2199023255552 error=-5 flags=SYNC|FUA state=busy plain path=/var/log"
      - "disk:request: nvme0n1 sector=3 bytes=1536 error=0 flags=META state=idle urgent path=x"
      - "timer:expire: function=tick delay=00042"
      - "701 cycles: 400000 main+0x0"
  - name: by-type
    perf: "script -F trace:event,ip,sym -F hw:"
    lines:
      - "disk:request: ffffffff81001000 submit"
      - "timer:expire: ffffffff81001200 idle"
    absent: ["sector", "cycles"]
  - name: latency-format
    perf: "script -L -F trace:cpu,event,trace -F hw:"
    lines:
      - "1 disk:request: nvme0n1"
    absent: ["[001]"]
  - name: event-fields
    perf: evlist --trace-fields
    lines:
      - "disk:request: trace_fields: device,sector,error,flags,state,path"
      - "timer:expire: trace_fields: function,delay"
      - "cycles: (not a tracepoint)"
  - name: typed
    run: script
    rows: 4
    facts:
      - {sample: 2, cpu: 1, trace: nvme0n1 sector=3 bytes=1536 error=0 flags=META state=idle urgent path=x}
      - {sample: 3, event: "timer:expire", trace: function=tick delay=00042, period: ""}
      - {sample: 4, event: cycles, period: 701, sym: main, trace: ""}
