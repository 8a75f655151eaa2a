format: 1
guards: Arm SPE records become samples of the right events, threads and levels, with their addresses and latencies.
origin: Written, from scenario.yaml.
defects:
  no-memory-event: has no M for --itrace
queries:
  - name: events
    perf: report --itrace=i1ifmtab -n -s sym
    lines: [l1d-miss, "6 [.] get", l1d-access, "8 [.] get", "1 [.] put", llc-miss, "2 [.] get", llc-access, "4 [.] get",
            tlb-miss, "1 [.] get", tlb-access, "8 [.] get", branch, "1 [.] put", remote-access, "1 [.] get",
            instructions, "8 [.] get", "2 [.] put", "2 [.] vector"]
  - name: every-other-record
    perf: report --itrace=i2i -n --show-total-period -s comm,cpu
    lines: [50.00% 3 6 first 000, 50.00% 3 6 second 001]
  - name: sources
    perf: report --itrace=i1iM --mem-mode -n -s local_weight,mem,snoop,tlb
    known: {no-memory-event: [5.10]}
    lines: [Peer Walker hit, RAM hit None Walker miss, 1 100 L3, 1 80 L2, L3 hit Hit Walker hit]
  - name: predicates
    perf: report --itrace=i1i -n -s simd
    lines: [83.33% 10, "8.33% 1 [e] SVE", "8.33% 1 [p] SVE"]
  - name: cache-lines
    perf: c2c report --no-source
    lines: [Peer Snoop, 0 1 2 0 0 1 0x10000040, 0x400008 0 80 0, 0x40000c 450 0 0, 0x400010 0 100 0]
  - name: packets
    perf: report -D
    lines: ["PC 0x400000 el0 ns=1", "LAT 7 TOT", "VA 0x10000000", "TS 1000", "TGT 0x400000 el0 ns=1"]
