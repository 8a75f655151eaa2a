# Two CPUs' buffers, written one after the other, so that the file is not in time order.
# Each group of samples has its own power of two, so a row's count says which groups it holds.
format: 1
objects:
  - {name: old, start: 0x400000, symbols: [before]}
  - {name: new, start: 0x400000, symbols: [after], mapped: false}
threads:
  - {tid: 100, comm: first}
records:
  - {sample: {cpu: 0, time: 1000, ip: 0x400010}, repeat: 1}
  - {sample: {cpu: 0, time: 3000, ip: 0x400010}, repeat: 2}
  - {sample: {cpu: 0, time: 5000, ip: 0x400010}, repeat: 4}
  - comm: {cpu: 1, time: 2000, name: second}
  - {sample: {cpu: 1, time: 1500, ip: 0x400010}, repeat: 8}
  - finished_round
  # One round late is still in time.
  - mmap2: {cpu: 1, time: 4000, object: new}
  # Equal times go in file order.
  - {sample: {cpu: 1, time: 6000, ip: 0x400010}, repeat: 16}
  - comm: {cpu: 1, time: 6000, name: third}
  - {sample: {cpu: 1, time: 6000, ip: 0x400010}, repeat: 32}
  - finished_round
