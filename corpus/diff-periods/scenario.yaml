# The periods of cycles:
#           this    new.data   third.data
#   shrinks  500         400          100
#   grows    250        1000          300
#   steady   150         400          600
#   gone     100           -            -
#   fresh      -         200            -
#   total   1000        2000         1000
format: 1
machine: {cpus: 2}
events: [cycles, instructions]
objects:
  - {name: app, symbols: [shrinks, grows, gone, fresh]}
  - {name: libm.so, path: /usr/lib/libm.so, symbols: [steady]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: worker}
  - {tid: 200, comm: other}
records:
  - sample: {time: 1_000_000_000, ip: shrinks, period: 200}
  - sample: {time: 2_000_000_000, ip: shrinks+8, period: 300, tid: 101, cpu: 1}
  - sample: {time: 3_000_000_000, ip: grows, period: 250}
  - sample: {time: 4_000_000_000, ip: steady, period: 150, tid: 200, cpu: 1}
  - sample: {time: 5_000_000_000, ip: gone, period: 100, tid: 200}
  - sample: {event: instructions, ip: shrinks, period: 30, cpu: 0}
  - sample: {event: instructions, ip: grows, period: 10}
