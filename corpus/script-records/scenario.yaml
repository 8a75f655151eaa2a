# One record of each kind that perf script can show, between samples.
format: 1
machine: {cpus: 4}
events: [{name: cycles, flags: [context_switch]}]
objects:
  - {name: app, symbols: [main], major: 8, minor: 3, inode: 77, generation: 5}
  - {name: plugin.so, path: /usr/lib/plugin.so, symbols: [hook], mapped: false,
     file_build_id: 0102030405060708090a0b0c0d0e0f1011121314}
  - {kind: kernel, symbols: [schedule, idle]}
threads:
  - {tid: 100, comm: shell}
clock: {start: 1_000_000_000, step: 1_000_000}
records:
  - sample: {ip: main, cpu: 1, period: 11}
  - fork: {pid: 200, tid: 200, ppid: 100, ptid: 100}
  - fork: {pid: 200, tid: 201, ppid: 200, ptid: 200}
  - sample: {tid: 200, ip: main, period: 12}
  - comm: {tid: 200, name: tool, exec: true}
  - comm: {tid: 201, name: helper}
  - mmap2: {tid: 200, object: plugin.so, prot: read|exec, build_id: 0102030405060708090a0b0c0d0e0f1011121314}
  - mmap: {tid: 200, start: 0x900000, size: 0x3000, offset: 0x2000, path: /var/store, not_executable: true}
  - sample: {tid: 201, ip: hook, period: 13}
  - finished_round
  - switch: {tid: 200, cpu: 2, out: true}
  - switch: {tid: 201, cpu: 2}
  - switch: {tid: 201, cpu: 2, out: true, preempt: true}
  - switch_cpu_wide: {tid: 100, cpu: 3, out: true, other_pid: 200, other_tid: 201}
  - switch_cpu_wide: {tid: 201, cpu: 3, other_pid: 100, other_tid: 100}
  - lost: {tid: 100, cpu: 1, lost_id: 1, lost: 37}
  - namespaces: {tid: 200, count: 7, data: [3, 0xa0, 4, 0xa1, 5, 0xa2, 6, 0xa3, 7, 0xa4, 8, 0xa5, 9, 0xa6]}
  - cgroup: {tid: 200, cgroup: 42, path: /web/front}
  - ksymbol: {start: 0xffffffffa0000000, size: 0x80, kind: 1, name: bpf_prog_filter}
  - bpf_event: {kind: 2, program: 19}
  - sample: {ip: 0xffffffffa0000010, period: 14}
  - text_poke: {address: schedule+4, old_size: 2, new_size: 2, data: 6690eb05}
  - exit: {pid: 200, tid: 201, ppid: 100, ptid: 100}
  - sample: {tid: 200, ip: hook, period: 15}
  - finished_round
