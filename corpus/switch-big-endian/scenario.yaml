format: 1
file: {byte_order: big}
threads: [{tid: 100, comm: app}]
records:
  - switch: {tid: 100}
