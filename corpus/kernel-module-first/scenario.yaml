format: 1
objects:
  - {kind: kernel, size: 0x100000, symbols: [schedule, last]}
  - {name: ext4, kind: module, symbols: [write, sync]}
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: write, period: 1}
  - sample: {ip: schedule, period: 2}
  - sample: {ip: kernel+0x80000, period: 4}
