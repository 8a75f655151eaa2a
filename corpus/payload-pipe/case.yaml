format: 1
guards: Every kind of field of a tracepoint is read from a pipe.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s comm
    facts:
      - {event: "demo:transfer", comm: app, samples: 2}
  - name: payload
    perf: script -F event,trace
    lines:
      - 'demo:transfer: port=258 status=-5 bytes=4294967298 flags=a1 sda1 /srv/file'
