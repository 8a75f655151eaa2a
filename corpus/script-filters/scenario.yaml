# A sample's period is its name: 701 to 710, a second apart. 704 is stored before 703.
format: 1
machine: {cpus: 4}
features:
  SAMPLE_TIME: [1_000_000_000, 10_000_000_000]
  CLOCK_DATA: [{u32: 1}, {u32: 1}, 1_600_000_000_000_000_000, 500_000_000]
events: [{name: cycles, flags: [use_clockid], clockid: 1}, instructions, page-faults]
objects:
  - {name: app, symbols: [main, work]}
  - {name: libm.so, path: /usr/lib/libm.so, symbols: [cosine]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: app-worker}
  - {tid: 200, comm: other}
records:
  - sample: {period: 701, time: 1_000_000_000, tid: 100, cpu: 0, ip: main}
  - sample: {period: 702, time: 2_000_000_000, tid: 101, cpu: 1, ip: work}
  - sample: {period: 704, time: 4_000_000_000, tid: 100, cpu: 3, ip: work+0x10}
  - sample: {period: 703, time: 3_000_000_000, tid: 200, cpu: 2, ip: cosine, event: instructions}
  - sample: {period: 705, time: 5_000_000_000, tid: 101, cpu: 0, ip: work+0x11}
  - sample: {period: 706, time: 6_000_000_000, tid: 200, cpu: 1, ip: main, event: page-faults}
  - sample: {period: 707, time: 7_000_000_000, tid: 100, cpu: 2, ip: cosine}
  - sample: {period: 708, time: 8_000_000_000, tid: 101, cpu: 3, ip: main, event: instructions}
  - sample: {period: 709, time: 9_000_000_000, tid: 200, cpu: 0, ip: work+0xff}
  - sample: {period: 710, time: 10_000_000_000, tid: 100, cpu: 1, ip: main}
