format: 1
guards: The headers, samples and frames that perf data convert writes as JSON, and its escapes.
origin: Written, from scenario.yaml.
queries:
  - name: json
    perf: data convert --to-json
    lines:
      - '"hostname": "recorder",'
      - '"os-release": "6.0.0-test",'
      - '"cpu-desc": "A \"fast\" CPU",'
      - '"timestamp": 5000000001,'
      - '"ip": "0x400030"'
      - '"timestamp": 5000000002,'
      - '"pid": 100,'
      - '"tid": 101,'
      - '"cpu": 1,'
      - '"comm": "a\\b\"c\td",'
      - '"ip": "0x400110"'
      - '"symbol": "work",'
      - '"dso": "app"'
      - '"ip": "0x400020"'
      - '"symbol": "main",'
