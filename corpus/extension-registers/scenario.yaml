format: 1
events: [fabric//, {name: cycles, branch_sample_type: hints}]
objects:
  - {name: app, symbols: [send, add]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: send, raw: {port: {cycle: [3, 27]}, cause: CREDIT, line: 0x1040}}, repeat: 4}
  - sample: {ip: send, raw: {port: 27, retried: 1, cause: CREDIT}}
  - {sample: {event: cycles, ip: add, regs_intr: {values: [7, {cycle: [0x202, 0x203, 0x203]}]}}, repeat: 3}
  - {thermal: {celsius: 71, zone: package}, repeat: 2}
  - thermal: {celsius: -5, zone: inlet}
