format: 1
file: {short_header: true}
events: [{name: "test:few", fields: {size: u32}}]
threads: [{tid: 5000001, comm: app}]
records: [sample: {}]
