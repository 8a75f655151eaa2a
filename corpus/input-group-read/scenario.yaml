format: 1
events:
  - cycles
  - {name: instructions, leader: cycles}
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: main, read: [100, 400]}
  - sample: {ip: work, read: [300, 500]}
  - sample: {ip: work, read: [400, 500]}
