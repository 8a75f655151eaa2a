format: 1
base: ../header/scenario.yaml
file: {pipe: true}
