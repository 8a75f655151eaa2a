# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {name: server, symbols: [serve]}
  - {name: plugin, symbols: [hook]}
  - {name: tool, symbols: [run]}
  - {name: late, symbols: [linger]}
threads:
  - {tid: 100, comm: server, maps: [server]}
records:
  # A thread is named after the thread that made it, and not after its leader.
  - fork: {tid: 101, pid: 100}
  - comm: {tid: 101, name: pool}
  - fork: {tid: 102, pid: 100, ptid: 101}
  - sample: {tid: 102, pid: 100, ip: server+8, period: 101}
  # So is a process, which gets the maps that the threads share.
  - mmap2: {tid: 102, object: plugin}
  - sample: {tid: 100, pid: 100, ip: plugin+8, period: 102}
  - fork: {tid: 200, pid: 200, ptid: 101}
  - sample: {tid: 200, pid: 200, ip: plugin+8, period: 103}
  # An exec renames one process, from then on.
  - comm: {tid: 200, name: fifteen-letters, exec: true}
  - mmap2: {tid: 200, object: tool}
  - sample: {tid: 200, pid: 200, ip: tool+8, period: 104}
  - sample: {tid: 101, pid: 100, ip: tool+8, period: 105}
  # A name that comes back is the same name.
  - comm: {tid: 101, name: busy}
  - sample: {tid: 101, pid: 100, ip: server+8, period: 106}
  - comm: {tid: 101, name: pool}
  - sample: {tid: 101, pid: 100, ip: server+8, period: 107}
  # Threads outlive their leader, and still share maps.
  - exit: {tid: 100}
  - mmap2: {tid: 101, object: late}
  - sample: {tid: 102, pid: 100, ip: late+8, period: 108}
  # A tid that was a thread becomes a process elsewhere, though its exit was lost.
  - sample: {tid: 102, pid: 100, ip: server+8, period: 109}
  - fork: {tid: 102, pid: 102, ptid: 200, ppid: 200}
  - sample: {tid: 102, pid: 102, ip: tool+8, period: 110}
  - sample: {tid: 102, pid: 102, ip: late+8, period: 111}
  # A thread is seen before its leader, and maps for both.
  - comm: {tid: 301, pid: 300, name: early}
  - mmap2: {tid: 301, pid: 300, object: tool}
  - sample: {tid: 300, pid: 300, ip: tool+8, period: 112}
  - sample: {tid: 301, pid: 300, ip: tool+8, period: 113}
  # The known tid 301 is not this parent, whose pid differs: nothing is inherited from it.
  - fork: {tid: 400, pid: 400, ptid: 301, ppid: 301}
  - sample: {tid: 400, pid: 400, ip: tool+8, period: 114}
  # Nor from a parent that was never seen.
  - fork: {tid: 500, pid: 500, ptid: 499, ppid: 499}
  - sample: {tid: 500, pid: 500, ip: server+8, period: 115}
  # A pid of -1 is unknown until a record gives it.
  - comm: {tid: 601, pid: -1, name: stray}
  - mmap2: {tid: 600, pid: 600, object: plugin}
  - sample: {tid: 601, pid: 600, ip: plugin+8, period: 116}
  # The largest tid.
  - fork: {tid: 4194303, pid: 4194303, ptid: 200, ppid: 200}
  - sample: {tid: 4194303, pid: 4194303, ip: tool+8, period: 117}
