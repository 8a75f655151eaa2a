# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {name: app, start: 0x401000, size: 0x3000}
threads:
  - {tid: 100, comm: app}
records:
  # The first and the last byte belong to a symbol; the bytes around them do not.
  - sample: {ip: app+0xf, period: 101}
  - sample: {ip: app+0x10, period: 102}
  - sample: {ip: app+0x1f, period: 103}
  - sample: {ip: app+0x20, period: 104}
  - sample: {ip: app+0x2f, period: 105}
  - sample: {ip: app+0x30, period: 106}
  - sample: {ip: app+0x5f, period: 107}
  - sample: {ip: app+0x60, period: 108}
  - sample: {ip: app+0x61, period: 109}
  # One without a size reaches to the next.
  - sample: {ip: app+0x7f, period: 110}
  - sample: {ip: app+0x80, period: 111}
  - sample: {ip: app+0xbf, period: 112}
  - sample: {ip: app+0xc0, period: 113}
  - sample: {ip: app+0xd0, period: 114}
  # Labels count unless they are hidden. Functions count whatever their binding.
  - sample: {ip: app+0x11f, period: 115}
  - sample: {ip: app+0x128, period: 116}
  - sample: {ip: app+0x158, period: 117}
  - sample: {ip: app+0x184, period: 118}
  - sample: {ip: app+0x1a4, period: 119}
  - sample: {ip: app+0x1c4, period: 120}
  - sample: {ip: app+0x204, period: 121}
  - sample: {ip: app+0x224, period: 122}
  - sample: {ip: app+0x244, period: 123}
  # Neither an absolute symbol nor one in a section that is not loaded.
  - sample: {ip: app+0x284, period: 124}
  - sample: {ip: app+0x2a4, period: 125}
  # The last symbol, if it has no size, reaches a page past the end of its own page.
  - sample: {ip: app+0x340, period: 126}
  - sample: {ip: app+0x1fff, period: 127}
  - sample: {ip: app+0x2000, period: 128}
  # Two static functions of one name are two rows.
  - sample: {ip: app+0x1e4, period: 7}
  - sample: {ip: app+0x304, period: 9}
