format: 1
file: {byte_order: big}
events: [{name: cycles, flags: {precise_ip: 1}}]
records: [sample: {}]
