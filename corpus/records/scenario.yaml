# The records of the kernel, each with a full trailer. No number reads the same when swapped.
format: 1
events:
  - {name: cycles, ids: [0x11], sample_type: [identifier, ip, tid, time, id, stream_id, cpu, period]}
  - {name: instructions, ids: [0x21], sample_type: [identifier, ip, tid, time, id, stream_id, cpu, period]}
objects:
  - {name: app, symbols: [main], mapped: false}
  - {name: library, symbols: [copy], mapped: false, offset: 0x7000}
  - {name: old, symbols: [legacy], mapped: false}
  - {name: heap, kind: data, path: /srv/shared, mapped: false}
threads:
  - {tid: 300, comm: shell}
records:
  - fork: {cpu: 1, tid: 400, pid: 400, ptid: 301, ppid: 300}
  - comm: {cpu: 2, tid: 400, name: app, exec: true}
  - fork: {cpu: 3, tid: 401, pid: 400}
  - mmap2: {tid: 401, object: app, major: 259, minor: 2, inode: 0x1234567890, generation: 0x0102030405}
  - mmap2: {tid: 401, object: heap, major: 8, minor: 17, inode: 5, generation: 6, prot: read|write, flags: 1}
  - mmap2: {tid: 401, start: 0x900000, size: 0x2000, path: /usr/lib/gone, build_id: 0102030405060708090a0b0c0d0e0f1011121314}
  - mmap2: {tid: 401, object: library}
  - mmap: {tid: 401, object: old}
  - {sample: {cpu: 3, tid: 401, ip: {cycle: [main, copy, legacy]}, period: {cycle: [1, 2, 4]}}, repeat: 3}
  - throttle: {tid: 401, throttle_stream_id: 0x13}
  - unthrottle: {tid: 401, throttle_stream_id: 0x13}
  - switch: {cpu: 3, tid: 401, out: true, preempt: true}
  - switch: {cpu: 1, tid: 401}
  - switch_cpu_wide: {cpu: 1, tid: 401, out: true, other_pid: 300, other_tid: 301}
  - lost: {cpu: 2, tid: 401, lost: 0x0102}
  - lost_samples: {event: instructions, tid: 401, lost: 0x0304}
  - aux: {tid: 401, offset: 0x1000, size: 0x230, flags: 1}
  - itrace_start: {tid: 401}
  - read: {event: instructions, tid: 401, data: [0x0506]}
  # The device and inode of each of seven namespaces.
  - namespaces: {tid: 401, count: 7, data: [4, 0xf0000001, 4, 0xf0000002, 4, 0xf0000003, 4, 0xf0000004, 4, 0xf0000005, 4, 0xf0000006, 4, 0xf0000007]}
  - finished_round
  - sample: {event: instructions, cpu: 1, tid: 401, ip: main, period: 8}
  - exit: {cpu: 1, tid: 401, ptid: 301, ppid: 300}
