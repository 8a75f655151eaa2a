format: 1
file: {byte_order: big}
events: [{name: cycles, ids: [1, 2], flags: [inherit_stat]}, {name: instructions, ids: [3, 4]}]
records:
  - read: {cpu: 2, data: [3]}
  - sample: {ip: 0x1000, cpu: 2}
