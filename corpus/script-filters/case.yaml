format: 1
guards: Which samples each filter of perf script keeps, and the times that it prints.
origin: Written, from scenario.yaml.
queries:
  - name: time-order
    perf: script -F period,event
    lines:
      - "702 cycles:"
      - "703 instructions:"
      - "704 cycles:"
      - "706 page-faults:"
  - name: comms
    perf: script -F period -c app,other
    lines:
      - "701"
      - "703"
      - "704"
      - "706"
      - "707"
      - "709"
      - "710"
    absent: ["702", "705", "708"]
  - name: pid
    perf: script -F period --pid 100
    lines:
      - "701"
      - "702"
      - "704"
      - "705"
      - "707"
      - "708"
      - "710"
    absent: ["703", "706", "709"]
  - name: tids
    perf: script -F period --tid 101,200
    lines:
      - "702"
      - "703"
      - "705"
      - "706"
      - "708"
      - "709"
    absent: ["701", "704", "707", "710"]
  - name: cpus
    perf: script -F period -C 0,2-3
    lines:
      - "701"
      - "703"
      - "704"
      - "705"
      - "707"
      - "708"
      - "709"
    absent: ["702", "706", "710"]
  - name: symbols
    perf: script -F period -S work,cosine
    lines:
      - "702"
      - "703"
      - "704"
      - "705"
      - "707"
      - "709"
    absent: ["701", "706", "708", "710"]
  - name: objects
    perf: script -F period --dsos libm.so
    lines:
      - "703"
      - "707"
    absent: ["701", "702", "704", "705", "706", "708", "709", "710"]
  - name: address-range
    perf: script -F period -S 0x400100 --addr-range 17
    lines:
      - "702"
      - "704"
    absent: ["701", "703", "705", "706", "707", "708", "709", "710"]
  - name: two-filters
    perf: script -F period --tid 100 -S main
    lines:
      - "701"
      - "710"
    absent: ["702", "703", "704", "705", "706", "707", "708", "709"]
  - name: time-ends
    perf: script -F period --time 3,5
    lines:
      - "703"
      - "704"
      - "705"
    absent: ["701", "702", "706", "707", "708", "709", "710"]
  - name: time-open
    perf: script -F period --time 8.000000001,
    lines:
      - "709"
      - "710"
    absent: ["701", "702", "703", "704", "705", "706", "707", "708"]
  - name: time-ranges
    perf: script -F period --time '1.5,2.5 6,7'
    lines:
      - "702"
      - "706"
      - "707"
    absent: ["701", "703", "704", "705", "708", "709", "710"]
  - name: time-slice
    perf: script -F period --time 25%/2
    lines:
      - "704"
      - "705"
    absent: ["701", "702", "703", "706", "707", "708", "709", "710"]
  - name: time-percent
    perf: script -F period --time 0%-20%,80%-100%
    lines:
      - "701"
      - "702"
      - "709"
      - "710"
    absent: ["703", "704", "705", "706", "707", "708"]
  - name: switched
    perf: script -F period --switch-on instructions --switch-off page-faults
    lines:
      - "704"
      - "705"
      - "709"
      - "710"
    absent: ["701", "702", "703", "706", "707", "708"]
  - name: switches-shown
    perf: script -F period --switch-on instructions --switch-off page-faults --show-on-off-events
    lines:
      - "703"
      - "704"
      - "705"
      - "706"
      - "708"
      - "709"
      - "710"
    absent: ["701", "702", "707"]
  - name: by-type
    perf: script -F hw:period,tid -F sw:period,cpu
    lines:
      - 101 705
      - "[001] 706"
      - 100 707
  - name: relative-time
    perf: script -F time,period --reltime --tid 101
    lines:
      - "0.000000: 702"
      - "3.000000: 705"
      - "6.000000: 708"
  - name: delta-time
    perf: script -F time,period --deltatime -C 1,2
    lines:
      - "0.000000: 702"
      - "1.000000: 703"
      - "3.000000: 706"
      - "1.000000: 707"
      - "3.000000: 710"
  - name: time-of-day
    perf: script -F tod,period
    # The clock read 0.5 s at 2020-09-13 12:26:40 UTC.
    lines:
      - 2020-09-13 12:26:40.500000 701
      - 2020-09-13 12:26:49.500000 710
