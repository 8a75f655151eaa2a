# Each sample has a period of its own, so one in the wrong row changes two sums.
# Page N of each file is the symbol oldN or newN. Samples fall on the first or last byte of a page.
format: 1
objects:
  - name: old
    start: 0x100000
    mapped: false
    symbols: [{name: old, count: 4, size: 0x1000}]
  - name: new
    start: 0x100000
    mapped: false
    symbols: [{name: new, count: 8, size: 0x1000}]
threads:
  - {tid: 100, comm: app}
records:
  # Over the head of a map.
  - mmap2: {object: old, start: 0x1101000, size: 0x4000}
  - mmap2: {object: new, start: 0x1100000, size: 0x2000}
  - sample: {ip: 0x1100000, period: 101}
  - sample: {ip: 0x1101fff, period: 102}
  - sample: {ip: 0x1102000, period: 103}
  - sample: {ip: 0x1103fff, period: 104}
  - sample: {ip: 0x1104000, period: 105}
  - sample: {ip: 0x1105fff, period: 106}
  # Over its tail.
  - mmap2: {object: old, start: 0x1200000, size: 0x4000}
  - mmap2: {object: new, start: 0x1203000, size: 0x2000}
  - sample: {ip: 0x1202000, period: 107}
  - sample: {ip: 0x1203fff, period: 108}
  - sample: {ip: 0x1204000, period: 109}
  - sample: {ip: 0x1205fff, period: 110}
  # With the same start; with the same end.
  - mmap2: {object: old, start: 0x1300000, size: 0x4000}
  - mmap2: {object: new, start: 0x1300000, size: 0x1000}
  - mmap2: {object: new, start: 0x1303000, size: 0x1000, offset: 0x6000}
  - sample: {ip: 0x1300000, period: 111}
  - sample: {ip: 0x1301fff, period: 112}
  - sample: {ip: 0x1302000, period: 113}
  - sample: {ip: 0x1303fff, period: 114}
  - sample: {ip: 0x1304000, period: 115}
  # Exactly over it, and then the same file at another offset.
  - mmap2: {object: old, start: 0x1400000, size: 0x2000}
  - mmap2: {object: new, start: 0x1400000, size: 0x2000}
  - sample: {ip: 0x1400000, period: 116}
  - sample: {ip: 0x1401fff, period: 117}
  - mmap2: {object: new, start: 0x1400000, size: 0x2000, offset: 0x7000}
  - sample: {ip: 0x1400000, period: 118}
  - sample: {ip: 0x1401fff, period: 119}
  # Touching it on both sides.
  - mmap2: {object: old, start: 0x1501000, size: 0x2000}
  - mmap2: {object: new, start: 0x1500000, size: 0x1000}
  - mmap2: {object: new, start: 0x1503000, size: 0x1000, offset: 0x4000}
  - sample: {ip: 0x1500000, period: 120}
  - sample: {ip: 0x1501fff, period: 121}
  - sample: {ip: 0x1502000, period: 122}
  - sample: {ip: 0x1503fff, period: 123}
  # Over the tail of one map, the whole of two, a gap, and the head of a fourth.
  - mmap2: {object: old, start: 0x1600000, size: 0x2000}
  - mmap2: {object: old, start: 0x1602000, size: 0x1000}
  - mmap2: {object: old, start: 0x1604000, size: 0x1000}
  - mmap2: {object: old, start: 0x1605000, size: 0x3000}
  - mmap2: {object: new, start: 0x1601000, size: 0x5000}
  - sample: {ip: 0x1600000, period: 124}
  - sample: {ip: 0x1601fff, period: 125}
  - sample: {ip: 0x1602000, period: 126}
  - sample: {ip: 0x1603fff, period: 127}
  - sample: {ip: 0x1604000, period: 128}
  - sample: {ip: 0x1605fff, period: 129}
  - sample: {ip: 0x1606000, period: 130}
  - sample: {ip: 0x1607fff, period: 131}
  # A piece that was left is split again.
  - mmap2: {object: new, start: 0x1700000, size: 0x8000}
  - mmap2: {object: old, start: 0x1701000, size: 0x1000}
  - mmap2: {object: old, start: 0x1704000, size: 0x1000, offset: 0x4000}
  - sample: {ip: 0x1700000, period: 132}
  - sample: {ip: 0x1701fff, period: 133}
  - sample: {ip: 0x1702000, period: 134}
  - sample: {ip: 0x1703fff, period: 135}
  - sample: {ip: 0x1704000, period: 136}
  - sample: {ip: 0x1705fff, period: 137}
  - sample: {ip: 0x1706000, period: 138}
  - sample: {ip: 0x1707fff, period: 139}
  # A child splits its copy of a map, and its parent splits the original elsewhere.
  - mmap2: {object: new, start: 0x1800000, size: 0x5000}
  - fork: {tid: 200, pid: 200}
  - mmap2: {object: old, start: 0x1801000, size: 0x1000, tid: 200}
  - mmap2: {object: old, start: 0x1803000, size: 0x1000, offset: 0x3000}
  - sample: {tid: 200, ip: 0x1800000, period: 140}
  - sample: {tid: 200, ip: 0x1801fff, period: 141}
  - sample: {tid: 200, ip: 0x1802000, period: 142}
  - sample: {tid: 200, ip: 0x1803fff, period: 143}
  - sample: {tid: 200, ip: 0x1804000, period: 144}
  - sample: {ip: 0x1800000, period: 145}
  - sample: {ip: 0x1801fff, period: 146}
  - sample: {ip: 0x1802000, period: 147}
  - sample: {ip: 0x1803fff, period: 148}
  - sample: {ip: 0x1804000, period: 149}
