format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1"}
events: [arm_spe_0//]
records:
  - spe: {tid: 5000020, pc: 0x1000, op: load, events: retired, latency: 1}
  - mmap2: {tid: 5000020, start: 0x400000, size: 4096, path: //anon}
  - spe: {tid: 5000020, pc: 0x400010, op: load, events: retired, latency: 1}
