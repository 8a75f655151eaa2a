# Each group of samples has its own power of two, so a row's count says which groups it holds.
format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: shell}
records:
  # A later name does not reach back, and belongs to one thread.
  - {sample: {tid: 100, ip: main}, repeat: 1}
  - fork: {tid: 101, pid: 100}
  - comm: {tid: 100, name: editor}
  - {sample: {tid: 100, ip: main}, repeat: 2}
  - {sample: {tid: 101, ip: main}, repeat: 4}
  # The first name of a thread does reach back.
  - {sample: {tid: 200, pid: 200, ip: main}, repeat: 8}
  - comm: {tid: 200, pid: 200, name: late}
  - {sample: {tid: 200, pid: 200, ip: main}, repeat: 16}
  # A thread that no fork announced has its leader's maps, but not its name.
  - {sample: {tid: 102, pid: 100, ip: main}, repeat: 32}
  - {sample: {tid: 0, pid: 0, ip: main}, repeat: 64}
