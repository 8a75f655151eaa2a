# Each group of samples has its own power of two, so a row's count says which groups it holds.
format: 1
objects:
  - {name: make, start: 0x400000, symbols: [build]}
  - {name: cron, start: 0x400000, symbols: [wake]}
threads:
  - {tid: 100, comm: make, maps: [make]}
  - {tid: 200, comm: cron, maps: [cron]}
records:
  - fork: {tid: 300, pid: 300, ptid: 100, ppid: 100}
  - {sample: {tid: 300, ip: 0x400010}, repeat: 1}
  - comm: {tid: 300, name: cc}
  - {sample: {tid: 300, ip: 0x400010}, repeat: 2}
  # The last samples of a task come after its exit record.
  - exit: {tid: 300, ptid: 100, ppid: 100}
  - {sample: {tid: 300, ip: 0x400010}, repeat: 4}
  - fork: {tid: 300, pid: 300, ptid: 200, ppid: 200}
  - {sample: {tid: 300, ip: 0x400010}, repeat: 8}
