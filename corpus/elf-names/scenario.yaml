# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {name: app, start: 0x401000}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: app+0x0, period: 101}
  - sample: {ip: app+0x10, period: 102}
  - sample: {ip: app+0x20, period: 103}
  - sample: {ip: app+0x30, period: 104}
  - sample: {ip: app+0x40, period: 105}
  - sample: {ip: app+0x50, period: 106}
  - sample: {ip: app+0x60, period: 107}
  - sample: {ip: app+0x70, period: 108}
  - sample: {ip: app+0x80, period: 109}
  - sample: {ip: app+0x90, period: 110}
  - sample: {ip: app+0xa0, period: 111}
  - sample: {ip: app+0xb0, period: 112}
  - sample: {ip: app+0xc0, period: 113}
  - sample: {ip: app+0xd0, period: 114}
  - sample: {ip: app+0xe0, period: 115}
  - sample: {ip: app+0xf0, period: 116}
  - sample: {ip: app+0x100, period: 117}
  - sample: {ip: app+0x110, period: 118}
  - sample: {ip: app+0x120, period: 119}
  - sample: {ip: app+0x130, period: 120}
  - sample: {ip: app+0x140, period: 121}
