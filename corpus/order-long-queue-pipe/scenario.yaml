format: 1
base: ../order-long-queue/scenario.yaml
file: {pipe: true}
