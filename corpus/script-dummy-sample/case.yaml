format: 1
guards: A sample of the dummy event has its place printed like any other.
origin: Written, from scenario.yaml.
defects:
  dummy-samples: prints no address or symbol in `script` if the only software event is `dummy`
queries:
  - name: place
    perf: script
    lines: [400000 main+0x0]
    known: {dummy-samples: [5.10, 6.1, 6.12, 7.3]}
