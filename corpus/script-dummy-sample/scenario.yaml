format: 1
events: [dummy]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records: [sample: {ip: main}]
