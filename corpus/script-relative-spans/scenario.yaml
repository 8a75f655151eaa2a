format: 1
features: {SAMPLE_TIME: [1000001000, 1000003000]}
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records: [sample: {ip: main}, sample: {ip: work}, sample: {ip: parse}]
