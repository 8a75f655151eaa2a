format: 1
objects: [{name: app, symbols: [main]}]
threads: [{tid: 100, comm: app}]
records:
  - cgroup: {cgroup: 7, path: /web, time: 0}
  - cgroup: {cgroup: 8, path: /batch, time: 0}
  - sample: {ip: main, period: 11, weight: 31, ins_lat: 41, p_stage_cyc: 51, cgroup: 8,
             data_page_size: 4096, code_page_size: 0x200000}
  - sample: {ip: main, period: 12, weight: 70_000, ins_lat: 65_535, p_stage_cyc: 52, cgroup: 7,
             data_page_size: 0x400000000, code_page_size: 0x10000}
  - sample: {ip: main, period: 13, cgroup: 9}
