# The periods add up to 1000. The sizes of code pages and of data pages group the samples differently.
format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 400, ip: main, data_src: {op: LOAD}, code_page_size: 0x1000, data_page_size: 0x200000}
  - sample: {period: 250, ip: main, data_src: {op: LOAD}, code_page_size: 0x200000, data_page_size: 0x1000}
  - sample: {period: 180, ip: main, data_src: {op: LOAD}, code_page_size: 0x40000000, data_page_size: 0x1000}
  - sample: {period: 100, ip: main, data_src: {op: LOAD}, code_page_size: 0x1000, data_page_size: 0x4_0000_0000}
  - sample: {period: 50, ip: main, data_src: {op: LOAD}, code_page_size: 0x10000}
  - sample: {period: 20, ip: main, data_src: {op: LOAD}, data_page_size: 0x200000}
