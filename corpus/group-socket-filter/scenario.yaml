format: 1
machine: {sockets: ["0,2", "1,3"]}
events:
  - {name: cycles, label: a}
  - {name: instructions, label: b, leader: a}
threads:
  - {tid: 5000001, comm: app}
  - {tid: 5000010, comm: other}
records:
  - {sample: {event: b, tid: 5000001, cpu: 1}}
  - {sample: {event: b, tid: 0, cpu: 0}}
  - {sample: {event: b, tid: 5000010, cpu: 3}}
  - {sample: {event: b, tid: 5000021, cpu: 1}}
  - {sample: {event: b, tid: 5000021, cpu: 0}}
  - {comm: {tid: 5000021, name: "worker 1"}}
  - {sample: {event: a, tid: 5000040, cpu: 2}}
  - {sample: {event: b, tid: 5000001, cpu: 1}}
