# The records fill two payloads exactly, and the first ends in the middle of a sample: a COMM has
# 40 bytes, the MMAP2 104 and a sample 32.
format: 1
file: {compression: compressed, chunk_size: 4096}
# A version, zstd, a level, a ratio, and the size of the buffer.
features: {COMPRESSED: [u32: 1, u32: 1, u32: 1, u32: 1, u32: 4096]}
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: first}
records:
  - {sample: {ip: main}, repeat: 200}
  - comm: {name: second}
  - {sample: {ip: main}, repeat: 48}
  - comm: {name: third}
  - sample: {ip: main}
