# A shell starts make, which starts a compiler with two threads. The compiler's library is mapped over the
# middle of a map that it inherited. READ records hold each thread's counts, some in two parts.
format: 1
events:
  - {name: cycles, read_format: [id], flags: [inherit, inherit_stat]}
  - {name: instructions, read_format: [id], flags: [inherit, inherit_stat]}
objects:
  - {name: sh, start: 0x400000, size: 0x3000, inode: 11, symbols: [main]}
  - {name: libcc.so, path: /usr/lib/libcc.so, start: 0x401000, size: 0x1000, inode: 22, mapped: false, symbols: [compile]}
  - {name: shm, kind: data, path: /dev/shm/jobs, start: 0x500000, size: 0x1000, shared: true, inode: 33, mapped: false}
threads:
  - {tid: 100, comm: sh}
records:
  - fork: {tid: 200, pid: 200, ptid: 100, ppid: 100}
  - comm: {tid: 200, name: make, exec: true}
  - mmap2: {tid: 200, object: shm}
  - fork: {tid: 300, pid: 300, ptid: 200, ppid: 200}
  - comm: {tid: 300, name: cc, exec: true}
  - mmap2: {tid: 300, object: libcc.so}
  - fork: {tid: 301, pid: 300, ptid: 300, ppid: 300}
  - sample: {period: 70, tid: 301, ip: compile}
  - sample: {period: 30, tid: 200, ip: main}
  - sample: {event: instructions, period: 5, tid: 300, ip: compile}
  - read: {event: cycles, tid: 300, data: [1000, 1]}
  - read: {event: instructions, tid: 300, data: [2500, 2]}
  - read: {event: cycles, tid: 301, data: [5_000_000_000, 1]}
  - read: {event: instructions, tid: 301, data: [70, 2]}
  - read: {event: cycles, tid: 300, data: [234, 1]}
  # The earliest sample comes last.
  - sample: {event: instructions, period: 9, tid: 100, time: 1000, ip: main+8}
