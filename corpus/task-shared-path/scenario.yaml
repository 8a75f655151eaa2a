format: 1
threads: [{tid: 5000001, comm: app}]
records:
  - mmap2: {start: 0x400000, size: 0x1000, path: /scenario/app, major: 8, inode: 127}
  - mmap2: {start: 0x500000, size: 0x1000, path: /scenario/app, build_id: 0102030405060708090a0b0c0d0e0f1011121314}
