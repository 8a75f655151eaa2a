format: 1
objects: [{kind: kernel, start: 0xffffffff81000000, size: 0x4000, stub: false}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: kernel+0x18, period: 1}
  - sample: {ip: kernel+0x2f08, period: 2}
