# The periods add up to 1000. Two processes have control group namespaces that differ in the inode alone,
# two in the device alone, and one has none. Every flag of a transaction occurs.
format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: web}
  - {tid: 200, comm: db}
  - {tid: 300, comm: batch}
  - {tid: 400, comm: shell}
records:
  - cgroup: {cgroup: 7, path: /web}
  - cgroup: {cgroup: 0x1_0000_0007, path: /system/db}
  - cgroup: {cgroup: 3, path: /}
  # A device and an inode for each of net, uts, ipc, pid, user, mnt and cgroup.
  - namespaces: {tid: 100, count: 7, data: [1, 11, 1, 12, 1, 13, 1, 14, 1, 15, 1, 16, 4, 0xeffffffb]}
  - namespaces: {tid: 200, count: 7, data: [1, 11, 1, 12, 1, 13, 1, 14, 1, 15, 1, 16, 4, 0xf0000100]}
  - namespaces: {tid: 300, count: 7, data: [1, 11, 1, 12, 1, 13, 1, 14, 1, 15, 1, 16, 3, 0xf0000100]}
  - sample: {period: 400, tid: 100, ip: main, cgroup: 7, transaction: 0x06}            # TX, SYNC
  - sample: {period: 250, tid: 200, ip: main, cgroup: 0x1_0000_0007, transaction: 0x29} # EL, ASYNC, CON
  - sample: {period: 180, tid: 300, ip: main, cgroup: 3, transaction: 0x52}            # TX, RETRY, CAP-WRITE
  - sample: {period: 100, tid: 400, ip: main, cgroup: 7, transaction: 0xff_0000_0006}  # TX, SYNC, abort code ff
  - sample: {period: 50, tid: 100, ip: main, cgroup: 99, transaction: 0x8a}            # TX, ASYNC, CAP-READ
  - sample: {period: 20, tid: 200, ip: main, cgroup: 3, transaction: 0x06}
