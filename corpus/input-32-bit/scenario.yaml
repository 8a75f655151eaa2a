format: 1
file: {byte_order: big, narrow: true}
machine: {arch: ppc}
events:
  - {name: named-by-a-feature, period: 1000}
objects:
  - {name: app, start: 0x10000000, symbols: [main]}
  - {kind: kernel, start: 0xc0000000, symbols: [schedule]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main+8}, repeat: 3}
  - sample: {ip: schedule+4, mode: kernel}
