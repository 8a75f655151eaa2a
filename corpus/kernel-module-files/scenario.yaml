# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {kind: kernel, symbols: [schedule]}
  - {kind: module, name: on-disk}
  - {kind: module, name: packed, path: /lib/modules/packed.ko.xz}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: schedule, period: 101}
  - sample: {ip: on-disk+0x4, period: 102}
  - sample: {ip: on-disk+0x3f, period: 103}
  - sample: {ip: on-disk+0x40, period: 104}
  - sample: {ip: on-disk+0x7f, period: 105}
  - sample: {ip: packed+0x4, period: 106}
  - sample: {ip: packed+0x3f, period: 107}
  - sample: {ip: packed+0x40, period: 108}
  - sample: {ip: packed+0x7f, period: 109}
  - sample: {ip: on-disk+0xc4, period: 110}
