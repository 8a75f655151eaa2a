# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {name: arm, offset: 0}
  - {name: aarch64, offset: 0}
  - {name: riscv, offset: 0}
  - {name: powerpc, offset: 0, build_id: "0102030405060708"}
  - {name: powerpc64, offset: 0}
  - {name: descriptors, offset: 0}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: arm+0x400, period: 101}
  - sample: {ip: arm+0x404, period: 102}
  - sample: {ip: arm+0x408, period: 103}
  - sample: {ip: arm+0x40c, period: 104}
  - sample: {ip: arm+0x40e, period: 105}
  - sample: {ip: arm+0x410, period: 106}
  - sample: {ip: arm+0x414, period: 107}
  - sample: {ip: aarch64+0x400, period: 108}
  - sample: {ip: aarch64+0x404, period: 109}
  - sample: {ip: aarch64+0x408, period: 110}
  - sample: {ip: aarch64+0x40c, period: 111}
  - sample: {ip: riscv+0x400, period: 112}
  - sample: {ip: riscv+0x404, period: 113}
  - sample: {ip: riscv+0x408, period: 114}
  - sample: {ip: powerpc+0x404, period: 115}
  - sample: {ip: powerpc+0x408, period: 116}
  - sample: {ip: powerpc+0x40c, period: 117}
  - sample: {ip: powerpc64+0x404, period: 118}
  - sample: {ip: powerpc64+0x408, period: 119}
  - sample: {ip: powerpc64+0x40c, period: 120}
  - sample: {ip: descriptors+0x404, period: 121}
  - sample: {ip: descriptors+0x408, period: 122}
  - sample: {ip: descriptors+0x40c, period: 123}
