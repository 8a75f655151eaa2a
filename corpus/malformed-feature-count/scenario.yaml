# Four billion words of a command line.
format: 1
base: ../input-plain/scenario.yaml
features: {CMDLINE: [u32: 0xffffffff, string: perf]}
