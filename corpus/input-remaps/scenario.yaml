format: 1
objects:
  - name: app
    offset: 0x5000
    symbols: [{name: head, size: 0x1000}, {name: middle, size: 0x1000}, {name: tail, size: 0x1000}]
  - {name: code, kind: jit, size: 0x2000}
threads:
  - {tid: 5000000, comm: app}
records:
  - {mmap2: {object: app}, repeat: 40}
  - {sample: {ip: middle+8}, repeat: 1}
  # The middle of the text moves to huge pages.
  - mmap2: {start: middle, size: 0x1000, path: /anon_hugepage (deleted)}
  - {sample: {ip: head+8}, repeat: 2}
  - {sample: {ip: middle+8}, repeat: 3}
  - {sample: {ip: tail+8}, repeat: 4}
  # Half of the JIT code becomes plain memory.
  - mmap2: {start: code+0x1000, size: 0x1000, path: //anon, prot: read|write, not_executable: true}
  - {sample: {ip: code+8}, repeat: 5}
  - {sample: {ip: code+0x1008}, repeat: 6}
