format: 1
objects:
  - {name: sh, symbols: [shell_main]}
  - {name: cc, symbols: [compile]}
  - {kind: kernel, symbols: [do_exit]}
threads:
  - {tid: 100, comm: sh, maps: [sh]}
records:
  - fork: {tid: 200, ptid: 100}
  - {sample: {tid: 200, ip: shell_main}, repeat: 1}
  - comm: {tid: 200, name: cc, exec: true}
  - mmap2: {tid: 200, object: cc}
  - {sample: {tid: 200, ip: compile}, repeat: 2}
  - {sample: {tid: 200, ip: shell_main}, repeat: 3}
  - exit: {tid: 200}
  - {sample: {tid: 200, ip: do_exit}, repeat: 4}
  - fork: {tid: 200, ptid: 100}
  - {sample: {tid: 200, ip: compile}, repeat: 5}
  - {sample: {pid: -1, tid: -1, ip: do_exit}, repeat: 6}
