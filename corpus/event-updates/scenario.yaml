format: 1
file: {pipe: true}
events: [cycles, instructions]
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
records:
  # Kind 2 is a name.
  - event_update: {kind: 2, event_id: 2, data: [text: retired]}
  - {sample: {event: cycles, ip: main}, repeat: 2}
  - {sample: {event: instructions, ip: main}, repeat: 3}
