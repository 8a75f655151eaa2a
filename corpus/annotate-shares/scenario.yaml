#          cycles: samples, period    instructions
#   clc    1    500                   -
#   cld    3    150                   300
#   cmc    1    150                   100
#   sahf   1     40                   -
#   hlt    2    160                   -
format: 1
machine: {cpus: 2}
events: [cycles, instructions]
objects:
  - {name: app, start: 0x401000, stub: false, symbols: [{name: work, size: 5}, {name: rest, size: 3}]}
threads: [{tid: 100, comm: app}]
records:
  - sample: {ip: work, period: 500}
  - {sample: {ip: work+2, period: 50, cpu: 1}, repeat: 3}
  - sample: {ip: work+4, period: 150}
  - sample: {ip: rest, period: 40, cpu: 1}
  - {sample: {ip: rest+2, period: 80}, repeat: 2}
  - sample: {event: instructions, ip: work+2, period: 300, cpu: 0}
  - sample: {event: instructions, ip: work+4, period: 100, cpu: 1}
