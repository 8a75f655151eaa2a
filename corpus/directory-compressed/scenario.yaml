format: 1
base: ../directory-interleaved/scenario.yaml
file: {shards: 4, compression: compressed, chunk_size: 50}
