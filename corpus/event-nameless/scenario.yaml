format: 1
features: {EVENT_DESC: none}
events:
  - {name: e0, type: hardware, config: 1}
  - {name: e1, type: hardware, config: 9}
  - {name: e2, type: software, config: 2}
  - {name: e3, type: software, config: 3}
  - {name: e4, type: hw_cache, config: 0x10000}
  - {name: e5, type: hw_cache, config: 0x102}
  - {name: e6, type: hw_cache, config: 0x10203}
  - {name: e7, type: raw, config: 0x1a2b}
  - {name: e8, type: hardware, config: 0, flags: [exclude_kernel, exclude_hv]}
  - {name: e9, type: hardware, config: 4, flags: {exclude_user: 1, exclude_hv: 1, precise_ip: 2}}
threads:
  - {tid: 300, comm: app}
records:
  - sample: {event: e0, period: 101}
  - sample: {event: e1, period: 102}
  - sample: {event: e2, period: 103}
  - sample: {event: e3, period: 104}
  - sample: {event: e4, period: 105}
  - sample: {event: e5, period: 106}
  - sample: {event: e6, period: 107}
  - sample: {event: e7, period: 108}
  - sample: {event: e8, period: 109}
  - sample: {event: e9, period: 110}
