format: 1
base: ../compressed-mixed/scenario.yaml
file: {byte_order: big, compression: compressed, chunk_size: 200}
