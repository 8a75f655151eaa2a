# The first event loses nothing, and the last has losses only. Two events have several ids.
format: 1
events:
  - {name: cycles, ids: [10, 11]}
  - {name: instructions, ids: [20, 21]}
  - {name: branches, ids: [30]}
  - {name: branch-misses, ids: [40]}
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {event: cycles, ip: main}, repeat: 40}
  - lost_samples: {event: instructions, lost: 3}
  - {sample: {event: instructions, ip: main}, repeat: 25}
  - lost_samples: {event: branches, lost: 12}
  - {sample: {event: branches, ip: main}, repeat: 10}
  - lost_samples: {event: instructions, id: 21, identifier: 21, lost: 4}
  - lost_samples: {event: branch-misses, lost: 6}
  - lost_samples: {event: branches, lost: 100, bpf: true}
