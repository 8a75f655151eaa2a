format: 1
base: ../spe-threads/scenario.yaml
file: {trace_index: false}
