# Each group of samples has its own power of two, so a row's count says which groups it holds.
format: 1
objects:
  - name: wide
    start: 0x400000
    symbols: [{name: left, size: 0x1000}, {name: middle, size: 0x1000}, {name: right, size: 0x1000}]
  - {name: patch, start: 0x401000, size: 0x1000, symbols: [patched], mapped: false}
  - {name: tool, start: 0x400000, size: 0x1000, symbols: [start], mapped: false}
threads:
  - {tid: 100, comm: loader}
records:
  - {sample: {ip: 0x401010}, repeat: 1}
  # A map in the middle leaves a piece on either side.
  - mmap2: {object: patch}
  - {sample: {ip: 0x400fff}, repeat: 2}
  - {sample: {ip: 0x401000}, repeat: 4}
  - {sample: {ip: 0x402000}, repeat: 8}
  - {sample: {ip: 0x403000}, repeat: 16}
  # An exec clears no map: each lasts until another covers it.
  - comm: {name: tool, exec: true}
  - mmap2: {object: tool}
  - {sample: {ip: 0x400010}, repeat: 32}
  - {sample: {ip: 0x402010}, repeat: 64}
  # A data map covers code too.
  - mmap2: {start: 0x401000, size: 0x1000, path: "[heap]", prot: read|write, not_executable: true}
  - {sample: {ip: 0x401010}, repeat: 128}
