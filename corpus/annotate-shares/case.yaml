format: 1
guards: The share, count and period that perf annotate gives each instruction.
origin: Written, from scenario.yaml. The ELF file is built by `make -C sources`.
defects:
  no-global-hits: every instruction's share of all samples is 0
queries:
  - name: shares
    perf: annotate
    lines:
      - "62.50 : 401000: clc"
      - "0.00 : 401001: stc"
      - "18.75 : 401002: cld"
      - "18.75 : 401004: cmc"
      - "20.00 : 401005: sahf"
      - "80.00 : 401007: hlt"
  - name: samples
    perf: annotate -n work
    lines:
      - "1 : 401000: clc"
      - "3 : 401002: cld"
    absent: ["sahf"]
  - name: periods
    perf: annotate --show-total-period -s rest
    lines:
      - "40 : 401005: sahf"
      - "160 : 401007: hlt"
    absent: ["clc"]
  - name: local-hits
    perf: annotate --percent-type local-hits work
    lines:
      - "20.00 : 401000: clc"
      - "60.00 : 401002: cld"
  - name: global-period
    perf: annotate --percent-type global-period
    lines:
      - "4.00 : 401005: sahf"
      - "16.00 : 401007: hlt"
  - name: global-hits
    perf: annotate --percent-type global-hits
    known: {no-global-hits: [5.10, 6.1, 6.12, 7.3]}
    lines:
      - "12.50 : 401005: sahf"
      - "25.00 : 401007: hlt"
  - name: group
    perf: annotate --group work
    lines:
      - "18.75 75.00 : 401002: cld"
      - "18.75 25.00 : 401004: cmc"
  - name: of-cpu
    perf: annotate -C 1 work
    lines:
      - "0.00 : 401000: clc"
      - "100.00 : 401002: cld"
  - name: limit
    perf: annotate --percent-limit 50
    lines:
      - "62.50 : 401000: clc"
    absent: ["sahf"]
