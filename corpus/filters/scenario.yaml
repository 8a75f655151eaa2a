# 100 samples. Each group is taken at a whole second, and no two sets of groups have one size.
format: 1
objects:
  - {name: server, symbols: [serve]}
  - {name: libc.so.6, path: /usr/lib/libc.so.6, symbols: [memcpy]}
  - {kind: kernel, symbols: [schedule]}
threads:
  - {tid: 100, comm: server}
  - {tid: 101, pid: 100, comm: worker}
  - {tid: 200, comm: client}
records:
  - {sample: {time: 1_000_000_000, tid: 100, cpu: 0, ip: serve}, repeat: 1}
  - {sample: {time: 2_000_000_000, tid: 100, cpu: 1, ip: memcpy}, repeat: 3}
  - {sample: {time: 3_000_000_000, tid: 101, cpu: 1, ip: memcpy}, repeat: 6}
  - {sample: {time: 4_000_000_000, tid: 101, cpu: 2, ip: schedule}, repeat: 15}
  - {sample: {time: 5_000_000_000, tid: 200, cpu: 0, ip: memcpy}, repeat: 26}
  - {sample: {time: 6_000_000_000, tid: 200, cpu: 3, ip: 0x1234}, repeat: 49}
