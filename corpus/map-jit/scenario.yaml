# Each sample has a period of its own, so one in the wrong row changes two sums.
# The pids are above the kernel's limit, so that no JIT map of the reading host can be theirs.
format: 1
objects:
  - {name: code, kind: jit, start: 0x7f0000000000}
threads:
  - {tid: 5000000, comm: node}
  - {tid: 5000001, pid: 5000000, comm: worker}
  - {tid: 5000100, comm: java}
records:
  - sample: {ip: code+0x3f, period: 101}
  - sample: {ip: code+0x40, period: 102}
  - sample: {ip: code+0x60, period: 103}
  - sample: {ip: code+0xa0, period: 104}
  # A thread has the map of its process, and another process its own.
  - sample: {tid: 5000001, ip: code+8, period: 105}
  - sample: {tid: 5000100, ip: code+8, period: 106}
