# Two groups, in which each event's periods add up to 100 and put the functions in another order. cycles
# ties parse and scan, `flush` has no sample of a leader, and `branches` has no samples at all.
format: 1
events:
  - {name: cycles, group_name: core}
  - {name: instructions, leader: cycles}
  - {name: branches, leader: cycles}
  - {name: branch-misses, leader: cycles}
  - {name: cache-references}
  - {name: cache-misses, leader: cache-references}
objects:
  - {name: app, symbols: [main, parse, scan]}
  - {name: libio.so, path: /usr/lib/libio.so, symbols: [emit, flush]}
threads:
  - {tid: 100, comm: app}
records:
  - shuffle: 1
    records:
      - {repeat: 1, sample: {event: cycles, period: 60, stack: [emit, main+8]}}
      - {repeat: 2, sample: {event: cycles, period: 10, stack: [parse, main+8]}}
      - {repeat: 4, sample: {event: cycles, period: 5, stack: [scan, parse+8, main+8]}}
      - {repeat: 3, sample: {event: instructions, period: 5, stack: [parse, main+8]}}
      - {repeat: 1, sample: {event: instructions, period: 55, stack: [scan, parse+8, main+8]}}
      - {repeat: 2, sample: {event: instructions, period: 15, stack: [flush, emit+8, main+8]}}
      - {repeat: 1, sample: {event: branch-misses, period: 70, stack: [parse, main+8]}}
      - {repeat: 2, sample: {event: branch-misses, period: 11, stack: [emit, main+8]}}
      - {repeat: 1, sample: {event: branch-misses, period: 8, stack: [flush, emit+8, main+8]}}
      - {repeat: 3, sample: {event: cache-references, period: 25, stack: [scan, parse+8, main+8]}}
      - {repeat: 1, sample: {event: cache-references, period: 25, stack: [emit, main+8]}}
      - {repeat: 1, sample: {event: cache-misses, period: 10, stack: [scan, parse+8, main+8]}}
      - {repeat: 2, sample: {event: cache-misses, period: 45, stack: [emit, main+8]}}
