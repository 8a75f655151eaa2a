format: 1
base: ../map-build-ids/scenario.yaml
file: {pipe: true}
