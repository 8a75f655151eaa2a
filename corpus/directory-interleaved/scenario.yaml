# A sample's period is a power of two, so a row's period says which samples it holds.
format: 1
file: {shards: 4}
objects:
  - {name: shell, start: 0x400000, symbols: [prompt]}
  - {name: tool, start: 0x400000, symbols: [run], mapped: false}
threads:
  - {tid: 100, comm: shell}
records:
  # Each step of the story is in another file than the one before. data.2 stays empty.
  - shard: 0
  - sample: {time: 2000, cpu: 0, tid: 200, pid: 200, ip: 0x400008, period: 1}
  - mmap2: {time: 5000, cpu: 0, tid: 200, pid: 200, object: tool}
  - sample: {time: 8000, cpu: 0, tid: 100, ip: 0x400008, period: 2}
  - shard: 1
  - comm: {time: 3000, cpu: 1, tid: 200, pid: 200, name: tool, exec: true}
  - sample: {time: 6000, cpu: 1, tid: 200, pid: 200, ip: 0x400008, period: 4}
  - lost_samples: {time: 6500, cpu: 1, lost: 3}
  - shard: 3
  - fork: {time: 1000, cpu: 3, tid: 200, pid: 200}
  - sample: {time: 4000, cpu: 3, tid: 200, pid: 200, ip: 0x400008, period: 8}
  - sample: {time: 7000, cpu: 3, tid: 200, pid: 200, ip: 0x400008, period: 16}
