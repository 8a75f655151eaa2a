format: 1
file: {pipe: true}
events: [{name: cycles, sample_type: [tid, time]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {}
