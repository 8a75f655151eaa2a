format: 1
file: {shards: 2}
machine: {nodes: [{cpus: 0-0, blocks: 0-1}, {cpus: 1-3, blocks: 2-3}]}
threads: [{tid: 5000001, comm: app}]
records:
  - mmap2: {tid: 0, start: 0x400000, size: 0x1000, path: //anon}
  - sample: {tid: 0, ip: 0x400010}
