# Branches with a period of 1 are a branch trace, in which addr is the target.
format: 1
events:
  - {name: branches, sample_period: 1}
  - {name: bpf-output, type: software, config: 10}
objects:
  - {name: app, symbols: [main, work]}
  - {kind: kernel, symbols: [entry, idle]}
threads: [{tid: 100, comm: app}]
records:
  - sample: {ip: main+4, addr: work}
  - sample: {ip: work+9, addr: entry+2}
  - sample: {event: bpf-output, cpu: 0, period: 1, ip: main, raw: 68656c6c6f2c206270660000}
  - sample: {event: bpf-output, cpu: 0, period: 1, ip: main, raw: 01024142}
