# Every feature that describes the machine and the recording.
format: 1
machine:
  arch: x86_64
  host: builder
  release: 6.6.0-test
  perf_version: 6.6.1
  cpu_description: Example CPU @ 2.50GHz
  cpuid: GenuineIntel,6,85,4
  memory: 16909060
  command: [perf, record, -a, two words]
  cpus: 4
  sockets: [0-1, 2-3]
  block_size: 0x8000000
  nodes: [{cpus: 0-1, memory: 1000, blocks: "0-2,70"}, {cpus: 2-3, memory: 3000, blocks: 4-5, number: 2}]
features:
  NRCPUS: [u32: 4, u32: 3] # present, online
  PMU_MAPPINGS: [u32: 2, u32: 4, string: cpu, u32: 258, string: uncore_imc]
  # A version and a count; then the level, line size, sets, ways, type, size and CPUs of each.
  CACHE: [u32: 1, u32: 2,
          u32: 1, u32: 64, u32: 32, u32: 8, string: Data, string: 16K, string: "0",
          u32: 3, u32: 128, u32: 1024, u32: 16, string: Unified, string: 2048K, string: 0-3]
  SAMPLE_TIME: [1_000_001_000, 3_500_001_000]
  CLOCKID: [4] # its resolution in nanoseconds
  CPU_PMU_CAPS: [u32: 2, string: branches, string: "32", string: pmu_name, string: skylake]
  # A version and a clock; then the time of day and that clock's time at one moment.
  CLOCK_DATA: [u32: 1, u32: 1, 1_700_000_000_250_000_000, 1_000_000_000]
  HYBRID_TOPOLOGY: [u32: 2, string: cpu_core, string: 0-1, string: cpu_atom, string: 2-3]
  PMU_CAPS: [u32: 1, u32: 1, string: max_precise, string: "3", string: ibs_op]
events:
  - {name: "cycles:pp", ids: [17, 18], period: 4000, group_name: pair, flags: {freq: 1, precise_ip: 2, inherit: 1, exclude_guest: 1}}
  - {name: "r1a2b:u", ids: [33], config: 0x1a2b, config1: 0x0304, leader: "cycles:pp", flags: [exclude_kernel, exclude_hv]}
objects:
  - {name: app, symbols: [main], build_id: 0102030405060708090a0b0c0d0e0f1011121314}
threads:
  - {tid: 300, comm: app}
records:
  - sample: {ip: main, period: 3}
  - sample: {ip: main, period: 5, time: 3_500_001_000}
