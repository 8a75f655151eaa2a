format: 1
events:
  - {name: "test:first", label: a, fields: {size: u32}}
  - {name: "test:second", label: b, fields: {flags: u32}}
records:
  - sample: {event: b, fields: {flags: 3}}
  - sample: {event: a, fields: {size: 7}}
