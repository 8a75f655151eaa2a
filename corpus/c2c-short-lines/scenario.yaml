format: 1
machine: {line_size: 32, nodes: [{cpus: 0-1}]}
objects: [{name: app, symbols: [main]}, {name: heap, kind: data, size: 4096}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, cpu: 0, addr: heap, weight: 5, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
  - {sample: {ip: main, cpu: 1, addr: heap+32, weight: 5, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}, repeat: 2}
