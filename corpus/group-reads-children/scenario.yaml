# As `perf record -g -s -e '{cycles,instructions,branches}:S'` writes it. The totals pass 2^32.
format: 1
events:
  - {name: cycles, read_format: [enabled, running, id, group, lost]}
  - {name: instructions, leader: cycles, read_format: [enabled, running, id, group, lost]}
  - {name: branches, leader: cycles, read_format: [enabled, running, id, group, lost]}
objects:
  - {name: app, symbols: [main, parse, scan, save]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {stack: [scan, parse, main], read: {enabled: 10, running: 5, values: [3_000_000_000, 100, 0]}}
  - sample: {stack: [save, main], read: {enabled: 20, running: 9, values: [8_000_000_000, 100, 6]}}
  - sample: {stack: [parse, main], read: {enabled: 30, running: 15, values: [10_000_000_000, 400, {value: 8, lost: 2}]}}
