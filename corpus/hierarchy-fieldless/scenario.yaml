format: 1
events:
  - {name: "pool:grow", label: a, fields: {size: u32}}
  - {name: "pool:drop", label: b, fields: {count: u32}}
threads: [{tid: 5000001, comm: app}]
records: [sample: {event: b}]
