# Each sample has a period of its own, so one in the wrong row changes two sums.
# Every file fits in a page, so each of its maps has offset 0.
format: 1
events:
  - {name: page-faults, flags: [mmap_data], sample_type: [ip, tid, time, addr, period, data_src]}
objects:
  - {name: fixed, start: 0x401000, offset: 0}
  - {name: fixed_head, kind: data, path: /usr/bin/fixed, start: 0x400000, offset: 0, prot: read}
  - {name: fixed_data, kind: data, path: /usr/bin/fixed, start: 0x602000, offset: 0}
  - {name: shifted, start: 0x7f0000001000, offset: 0}
  - {name: shifted_head, kind: data, path: /usr/bin/shifted, start: 0x7f0000000000, offset: 0, prot: read}
  - {name: shifted_data, kind: data, path: /usr/bin/shifted, start: 0x7f0000002000, offset: 0}
  - {name: prelinked, start: 0x7f1000001000, offset: 0}
  - {name: prelinked_head, kind: data, path: /usr/bin/prelinked, start: 0x7f1000000000, offset: 0, prot: read}
  - {name: prelinked_data, kind: data, path: /usr/bin/prelinked, start: 0x7f1000002000, offset: 0}
  - {name: split, start: 0x7f2000001000, offset: 0}
  - {name: split_cold, path: /usr/bin/split, start: 0x7f2000200000, offset: 0}
  - {name: split_head, kind: data, path: /usr/bin/split, start: 0x7f2000000000, offset: 0, prot: read}
  - {name: split_data, kind: data, path: /usr/bin/split, start: 0x7f2000400000, offset: 0}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: fixed+0x400, addr: fixed_head+0x208, period: 101}
  - sample: {ip: fixed+0x43f, addr: fixed_data+0x600, period: 102}
  - sample: {ip: fixed+0x440, addr: fixed_data+0x608, period: 103}
  - sample: {ip: fixed+0x47f, addr: fixed_data+0x62f, period: 104}
  - sample: {ip: fixed+0x3ff, addr: fixed_data+0x63f, period: 105}
  - sample: {ip: fixed+0x484, addr: fixed_data+0x804, period: 106}
  - sample: {ip: fixed+0x404, addr: fixed_data+0x9ff, period: 107}
  - sample: {ip: shifted+0x400, addr: shifted_head+0x208, period: 108}
  - sample: {ip: shifted+0x43f, addr: shifted_data+0x600, period: 109}
  - sample: {ip: shifted+0x440, addr: shifted_data+0x608, period: 110}
  - sample: {ip: shifted+0x47f, addr: shifted_data+0x62f, period: 111}
  - sample: {ip: shifted+0x3ff, addr: shifted_data+0x63f, period: 112}
  - sample: {ip: shifted+0x484, addr: shifted_data+0x804, period: 113}
  - sample: {ip: shifted+0x404, addr: shifted_data+0x9ff, period: 114}
  - sample: {ip: prelinked+0x400, addr: prelinked_head+0x208, period: 115}
  - sample: {ip: prelinked+0x43f, addr: prelinked_data+0x600, period: 116}
  - sample: {ip: prelinked+0x440, addr: prelinked_data+0x608, period: 117}
  - sample: {ip: prelinked+0x47f, addr: prelinked_data+0x62f, period: 118}
  - sample: {ip: prelinked+0x3ff, addr: prelinked_data+0x63f, period: 119}
  - sample: {ip: prelinked+0x484, addr: prelinked_data+0x804, period: 120}
  - sample: {ip: prelinked+0x404, addr: prelinked_data+0x9ff, period: 121}
  - sample: {ip: split+0x400, addr: split_head+0x208, period: 122}
  - sample: {ip: split+0x43f, addr: split_data+0x600, period: 123}
  - sample: {ip: split+0x440, addr: split_data+0x608, period: 124}
  - sample: {ip: split+0x47f, addr: split_data+0x62f, period: 125}
  - sample: {ip: split+0x3ff, addr: split_data+0x63f, period: 126}
  - sample: {ip: split_cold+0x504, addr: split_data+0x804, period: 127}
  - sample: {ip: split+0x404, addr: split_data+0x9ff, period: 128}
