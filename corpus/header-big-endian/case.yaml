format: 1
guards: Every feature of the header is swapped at its own width in a file of the other byte order.
origin: Written, from scenario.yaml.
defects:
  no-hybrid: does not know hybrid topologies or the capabilities of other PMUs
queries:
  - name: rows
    run: report --show-total-period -s sym
    facts:
      - {event: "cycles:pp", sym: main, period: 8}
  - name: features
    perf: report --header-only -I
    departs: perfreplay gives an event's type and config as numbers alone
    known: {no-hybrid: [5.10]}
    lines:
      - '# hostname : builder'
      - '# os release : 6.6.0-test'
      - '# perf version : 6.6.1'
      - '# arch : x86_64'
      - '# nrcpus online : 3'
      - '# nrcpus avail : 4'
      - '# cpudesc : Example CPU @ 2.50GHz'
      - '# cpuid : GenuineIntel,6,85,4'
      - '# total memory : 16909060 kB'
      - '# cmdline : perf record -a two words'
      - '# event : name = cycles:pp, , id = { 17, 18 }'
      - '# event : name = r1a2b:u, , id = { 33 }'
      - '# CPU 2: Core ID 2, Socket ID 1'
      - '# node0 meminfo : total = 1000 kB'
      - '# node2 cpu list : 2-3'
      - '# pmu mappings: cpu = 4, uncore_imc = 258'
      - '# group: pair{cycles:pp,r1a2b:u}'
      - '# L1 Data 16K [0]'
      - '# L3 Unified 2048K [0-3]'
      - '# time of first sample : 1.000001'
      - '# time of last sample : 3.500001'
      - '# sample duration : 2500.000 ms'
      - '# memory nodes (nr 2, block size 0x8000000):'
      - ': 0-2,70'
      - '# clockid frequency: 4000 MHz'
      - '# cpu pmu capabilities: branches=32, pmu_name=skylake'
      - '= 1700000000.250000 (TOD) = 1.000000000 (monotonic)'
      - '# cpu_atom cpu list : 2-3'
      - '# ibs_op pmu capabilities: max_precise=3'
