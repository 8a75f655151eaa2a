# Each group of samples has its own power of two, so a row's count says which groups it holds.
format: 1
objects:
  - {name: server, symbols: [serve]}
  - {name: plugin, symbols: [hook], mapped: false}
  - {name: helper, symbols: [assist], mapped: false}
threads:
  - {tid: 100, comm: parent}
records:
  - fork: {tid: 101, pid: 100}
  - comm: {tid: 101, name: thread}
  - fork: {tid: 200, pid: 200, ptid: 100, ppid: 100}
  - comm: {tid: 200, name: child}
  - {sample: {tid: 200, ip: serve}, repeat: 1}
  # What the parent maps later reaches its threads, but not its child; and the other way round.
  - mmap2: {tid: 100, object: plugin}
  - mmap2: {tid: 200, object: helper}
  - {sample: {tid: 101, ip: hook}, repeat: 2}
  - {sample: {tid: 200, ip: hook}, repeat: 4}
  - {sample: {tid: 100, ip: assist}, repeat: 8}
  - fork: {tid: 300, pid: 300, ptid: 200, ppid: 200}
  - comm: {tid: 300, name: grandchild}
  - {sample: {tid: 300, ip: serve}, repeat: 16}
  - {sample: {tid: 300, ip: assist}, repeat: 32}
  # perf record invents this kind of fork for a process that was already running.
  - fork: {tid: 400, pid: 400, ptid: 100, ppid: 100, exec: true}
  - comm: {tid: 400, name: older}
  - {sample: {tid: 400, ip: serve}, repeat: 64}
