# Work before, between and after two marks, twice over. Only cycles has call chains.
format: 1
events:
  - {name: cycles}
  - {name: "cpu/instructions,call-graph=no/", label: instructions}
  - {name: begin}
  - {name: end}
objects:
  - {name: app, symbols: [main, before, first, between, second, after, mark]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 4, stack: [before, main+8]}
  - sample: {event: begin, ip: mark}
  - sample: {period: 10, stack: [first, main+8]}
  - sample: {event: instructions, period: 75, ip: first}
  - sample: {event: end, ip: mark}
  - sample: {period: 50, stack: [between, main+8]}
  - sample: {event: instructions, period: 25, ip: between}
  - sample: {event: begin, ip: mark}
  - sample: {period: 30, stack: [second, main+8]}
  - sample: {event: end, ip: mark}
  - sample: {period: 6, stack: [after, main+8]}
