format: 1
events:
  - {name: cycles, group_name: pair, sample_period: 4000, flags: {freq: 1, precise_ip: 2, exclude_kernel: 1, inherit: 1}}
  - {name: instructions, leader: cycles, sample_period: 10_007, read_format: [enabled, running, id],
     flags: [exclude_user, exclude_hv, exclude_guest]}
  - {name: r01c4, config: 0x1c4, config1: 0x33, sample_period: 5_000_000_000,
     branch_sample_type: [user, any_call], sample_regs_user: 0xff, sample_stack_user: 8192,
     sample_max_stack: 31, flags: [pinned, enable_on_exec, use_clockid], clockid: 4}
  - {name: page-faults, sample_type: [identifier, ip, tid, time, addr, cpu, period, callchain]}
  - LLC-load-misses
objects: [{name: app, symbols: [main]}]
threads: [{tid: 100, comm: app}]
records:
  - sample: {ip: main}
