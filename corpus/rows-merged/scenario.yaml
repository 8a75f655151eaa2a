# Thread 101 is sampled before it gets the name that thread 100 has, so perf first keeps their rows apart
# and then merges them. Their chains share a root, fork, and end within each other.
format: 1
objects:
  - {name: app, symbols: [main, parse, render, scan]}
  - {kind: kernel, symbols: [page_fault, idle]}
threads:
  - {tid: 100, comm: worker}
records:
  - {repeat: 1, sample: {tid: 100, period: 5, weight: 1, stack: [page_fault, scan+8, parse+8, main+8]}}
  - {repeat: 2, sample: {tid: 100, period: 15, weight: 10, stack: [scan, parse+8, main+8]}}
  - {repeat: 1, sample: {tid: 100, period: 8, weight: 4, stack: [parse, main+8]}}
  - {repeat: 3, sample: {tid: 101, pid: 100, period: 7, weight: 20, stack: [scan, parse+8, main+8]}}
  - {repeat: 5, sample: {tid: 101, pid: 100, period: 5, weight: 30, stack: [scan, render+8, main+16]}}
  - {repeat: 1, sample: {tid: 101, pid: 100, period: 11, weight: 2, stack: [page_fault, parse+16, main+8]}}
  - comm: {tid: 101, pid: 100, name: worker}
