format: 1
guards: The fields of perf script that samples have gained since 5.10.
origin: Written, from scenario.yaml.
queries:
  - name: weights
    perf: script -F period,weight,ins_lat
    lines:
      - 11 31 41
      - 12 70000 65535
  - name: retire-latency
    perf: script -F period,retire_lat
    lines:
      - 11 51
      - 12 52
  - name: page-sizes
    perf: script -F period,data_page_size,code_page_size
    lines:
      - 11 4K 2M
      - 12 16G 64K
      - 13 N/A N/A
  - name: cgroup
    perf: script -F period,cgroup
    lines:
      - 11 /batch
      - 12 /web
      - 13 unknown
