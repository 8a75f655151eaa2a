format: 1
file: {pipe: true}
events: [{name: "test:tick", fields: {count: u32}}]
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - {sample: {ip: main, fields: {count: 1}}, repeat: 2}
