format: 1
guards: Declared fields in raw data, in registers and in records are keys.
origin: Written, from scenario.yaml.
extend: extension.yaml
queries:
  - name: ports
    run: report -n -s port,cause,carry
    rows: 5
    facts:
      - {port: 3, cause: N/A, samples: 2}
      - {port: 27, cause: N/A, samples: 2}
      - {port: 27, cause: CREDIT, samples: 1}
      - {event: cycles, port: "", carry: 1, samples: 2}
      - {event: cycles, carry: 0, samples: 1}
  - name: records
    run: report -n -s comm,thermal.zone,celsius
    rows: 2
    facts:
      - {comm: app, thermal.zone: package, celsius: 71, samples: 2}
      - {comm: app, thermal.zone: inlet, celsius: -5, samples: 1}
