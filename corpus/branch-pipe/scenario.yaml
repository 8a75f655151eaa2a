format: 1
base: ../branch-odd/scenario.yaml
file: {pipe: true}
