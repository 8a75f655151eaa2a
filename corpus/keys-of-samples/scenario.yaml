format: 1
events: [{name: cycles, flags: {precise_ip: 1}}]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {stack: [work+8, work+8, main+8], transaction: 6, weight: 3, ins_lat: 2, p_stage_cyc: 4}
  - lost_samples: {lost: 0x100000007}
