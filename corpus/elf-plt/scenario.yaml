# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {path: /usr/lib/lazy, offset: 0}
  - {path: /usr/lib/stripped, offset: 0}
  - {path: /usr/lib/i386, offset: 0}
  - {path: /usr/lib/ibt, offset: 0}
  - {path: /usr/lib/got, offset: 0}
  - {path: /usr/lib/ifunc, offset: 0}
  - {path: /usr/lib/aarch64, offset: 0}
threads:
  - {tid: 100, comm: app}
records:
  # A header of 16 bytes, then slots of 16. GNU ld orders them beta, gamma, alpha.
  - sample: {ip: lazy+0x5f0, period: 101}
  - sample: {ip: lazy+0x600, period: 102}
  - sample: {ip: lazy+0x60f, period: 103}
  - sample: {ip: lazy+0x610, period: 104}
  - sample: {ip: lazy+0x61f, period: 105}
  - sample: {ip: lazy+0x620, period: 106}
  - sample: {ip: lazy+0x63f, period: 107}
  - sample: {ip: lazy+0x640, period: 108}
  - sample: {ip: lazy+0x700, period: 109}
  - sample: {ip: stripped+0x610, period: 110}
  - sample: {ip: stripped+0x630, period: 111}
  - sample: {ip: i386+0x610, period: 112}
  - sample: {ip: i386+0x630, period: 113}
  - sample: {ip: i386+0x71f, period: 114}
  # With branch tracking the slots are in .plt.sec.
  - sample: {ip: ibt+0x610, period: 115}
  - sample: {ip: ibt+0x6c0, period: 116}
  - sample: {ip: ibt+0x6ef, period: 117}
  - sample: {ip: got+0x630, period: 118}
  - sample: {ip: got+0x687, period: 119}
  - sample: {ip: got+0x688, period: 120}
  - sample: {ip: ifunc+0x610, period: 121}
  - sample: {ip: ifunc+0x620, period: 122}
  # A header of 32 bytes, and the order of the source.
  - sample: {ip: aarch64+0x61f, period: 123}
  - sample: {ip: aarch64+0x620, period: 124}
  - sample: {ip: aarch64+0x630, period: 125}
  - sample: {ip: aarch64+0x64f, period: 126}
