# Two groups and an event between them. `flush` has samples of a member only.
format: 1
events:
  - {name: cycles, group_name: speed}
  - {name: instructions, leader: cycles}
  - page-faults
  - branches
  - {name: branch-misses, leader: branches}
objects:
  - {name: app, symbols: [main, parse, scan, save, flush]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {event: cycles, period: 60, stack: [scan, parse, main]}
  - sample: {event: instructions, period: 20, stack: [scan, parse, main]}
  - sample: {event: branch-misses, period: 1, stack: [scan, parse, main]}
  - sample: {event: cycles, period: 30, stack: [parse, main]}
  - sample: {event: page-faults, period: 1, stack: [flush, save, main]}
  - sample: {event: instructions, period: 150, stack: [flush, save, main]}
  - sample: {event: cycles, period: 10, stack: [save, main]}
  - sample: {event: instructions, period: 30, stack: [save, main]}
  - sample: {event: branches, period: 8, stack: [save, main]}
  - sample: {event: branch-misses, period: 3, stack: [parse, main]}
