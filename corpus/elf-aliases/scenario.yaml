# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {name: app, start: 0x401000}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: app+0x4, period: 101}
  - sample: {ip: app+0x24, period: 102}
  - sample: {ip: app+0x44, period: 103}
  - sample: {ip: app+0x64, period: 104}
  - sample: {ip: app+0x84, period: 105}
  - sample: {ip: app+0xa4, period: 106}
  - sample: {ip: app+0xc4, period: 107}
  - sample: {ip: app+0xe4, period: 108}
  - sample: {ip: app+0x104, period: 109}
  - sample: {ip: app+0x124, period: 110}
  - sample: {ip: app+0x144, period: 111}
  - sample: {ip: app+0x164, period: 112}
  - sample: {ip: app+0x184, period: 113}
  - sample: {ip: app+0x1a4, period: 114}
  - sample: {ip: app+0x1c4, period: 115}
  - sample: {ip: app+0x1cc, period: 116}
