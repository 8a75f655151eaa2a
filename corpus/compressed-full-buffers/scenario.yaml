# The feature gives a version, zstd, a level, a ratio, and the size of the buffer.
format: 1
base: ../order-long-queue/scenario.yaml
file: {compression: compressed, chunk_size: 4096}
features: {COMPRESSED: [u32: 1, u32: 1, u32: 1, u32: 1, u32: 4096]}
