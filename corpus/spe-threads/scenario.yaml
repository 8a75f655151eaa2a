# A tick is 40 ns. Each record has a latency of its own, to be known by.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
spe: {time_conv: {shift: 4, multiplier: 640, zero: 5_000_000_000}}
records:
  # Until the first context packet, a switch out names the thread that runs.
  - switch_cpu_wide: {cpu: 0, tid: 0, other_pid: 5000000, other_tid: 5000001, out: true, time: 5_000_000_040}
  - spe: {cpu: 0, tid: none, pc: get, latency: 1, time: 10}
  - spe: {cpu: 1, tid: none, pc: get, latency: 2, time: 20}
  - spe: {cpu: 0, tid: 5000000, pc: get, latency: 3, time: 30}
  - switch_cpu_wide: {cpu: 0, tid: 5000000, other_pid: 5000000, other_tid: 5000001, out: true, time: 5_000_001_400}
  - spe: {cpu: 0, tid: none, pc: get, latency: 4, time: 49}
  # At equal times the kernel's record goes first.
  - comm: {tid: 5000000, name: renamed, cpu: 0, time: 5_000_002_000}
  - spe: {cpu: 0, tid: none, pc: get, latency: 5, time: 50}
  - finished_round
  - comm: {tid: 5000000, name: last, cpu: 0, time: 5_000_004_000}
  - finished_round
  - finished_round
  # This comes two rounds late. Only the index lets perf find it in time.
  - spe: {cpu: 1, tid: 5000000, pc: put, latency: 6, time: 60}
  - spe: {cpu: 1, tid: 5000777, pc: put, latency: 7, time: 70}
