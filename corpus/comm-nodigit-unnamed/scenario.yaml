format: 1
records:
  - sample: {tid: 5000020, period: 1}
  - sample: {tid: 5000021, period: 2}
  - comm: {tid: 5000020, name: app}
