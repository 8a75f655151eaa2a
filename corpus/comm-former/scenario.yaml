format: 1
machine: {sockets: [0, 1]}
events: [cycles, {name: instructions, leader: cycles}]
threads: [{tid: 5000002, comm: worker 1}]
records:
  - sample: {event: instructions, cpu: 0}
  - fork: {tid: 5000030, ptid: 5000002}
  - sample: {tid: 5000030, cpu: 1}
  - comm: {tid: 5000002, name: w}
