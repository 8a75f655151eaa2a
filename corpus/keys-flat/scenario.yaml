# The periods add up to 1000. The fewer samples a line has, the larger its period, and no two keys put
# the lines in one order. Ids and CPUs sort otherwise as numbers than as text.
format: 1
machine: {sockets: ["3-11", "0-2"]}
objects:
  - {name: app, size: 0x2000, symbols: [{name: parse, size: 0x40}, {name: scan, size: 0x400}]}
  - {name: libz.so.1, path: /usr/lib/libz.so.1, size: 0x10000, symbols: [{name: inflate, size: 0x80}]}
  - {kind: kernel, symbols: [schedule, idle]}
threads:
  - {tid: 900, comm: zsh}
  - {tid: 1001, pid: 900, comm: worker 12}
  - {tid: 1002, pid: 900, comm: worker 7}
  - {tid: 80, comm: Zip}
  - {tid: 95, pid: 80, comm: zs}
records:
  - shuffle: 1
    records:
      - {repeat: 1, sample: {period: 400, tid: 900, cpu: 10, ip: scan+4}}
      - {repeat: 2, sample: {period: 125, tid: 1001, cpu: 2, ip: inflate+8}}
      - {repeat: 3, sample: {period: 60, tid: 80, cpu: 0, ip: schedule+16}}
      - {repeat: 4, sample: {period: 25, tid: 1002, cpu: 2, ip: scan+32}}
      - {repeat: 5, sample: {period: 10, tid: 95, cpu: 3, ip: parse}}
      - {repeat: 10, sample: {period: 2, tid: 900, cpu: 0, ip: 0x1234}}
