format: 1
file: {data_offset: 5000}
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: main, weight: 1}
  # 65,528 bytes, and one just above 32,767.
  - sample: {ip: work, weight: 2, stack_user: {data: [{repeat: 8184, items: [0]}]}}
  - sample: {ip: work, weight: 2, stack_user: {data: [{repeat: 4089, items: [0]}]}}
  - {sample: {ip: main, weight: 3}, repeat: 3}
