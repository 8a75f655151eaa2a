format: 1
base: ../compressed-mixed/scenario.yaml
file: {pipe: true, compression: compressed, chunk_size: 200}
