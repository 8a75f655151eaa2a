format: 1
objects:
  - {name: old, start: 0x400000, symbols: [old_main], mapped: false}
  - {name: new, start: 0x400000, symbols: [new_main], mapped: false}
records:
  - comm: {time: 0, tid: 100, name: before}
  - mmap2: {time: 0, tid: 100, object: old}
  - fork: {time: 0, tid: 200, ptid: 100}
  - comm: {time: 0, tid: 100, name: after}
  - mmap2: {time: 0, tid: 100, object: new}
  - fork: {time: 0, tid: 300, ptid: 100}
  - {sample: {tid: 200, ip: 0x400008}, repeat: 2}
  - {sample: {tid: 300, ip: 0x400008}, repeat: 3}
