format: 1
guards: The bytes, waste and frees on another CPU that perf kmem sums for each site and pointer.
origin: Written, from scenario.yaml.
queries:
  - name: callers
    perf: kmem stat --caller --raw-ip
    lines:
      - 0x2200 | 1024/1024 | 520/520 | 1 | 0 | 49.219%
      - 0x1100 | 96/32 | 78/26 | 3 | 1 | 18.750%
      - 0x3300 | 384/192 | 384/192 | 2 | 2 | 0.000%
      - "Total bytes requested: 982"
      - "Total bytes allocated: 1504"
      - "Total bytes freed: 1472"
      - "Net total bytes allocated: 32"
      - "Total bytes wasted on internal fragmentation: 522"
      - "Internal fragmentation: 34.707447%"
  - name: by-bytes
    perf: kmem stat --caller -s bytes --raw-ip
    lines:
      - "0x2200"
      - "0x3300"
      - "0x1100"
  - name: by-hits
    perf: kmem stat --caller -s hit -l 1 --raw-ip
    lines:
      - "0x1100"
    absent: ["0x2200", "0x3300"]
  - name: by-pingpong
    perf: kmem stat --caller -s pingpong --raw-ip
    lines:
      - "0x3300"
      - "0x1100"
      - "0x2200"
  - name: pointers
    perf: kmem stat --alloc -s ptr
    lines:
      - 0xb000 | 32/32 | 24/24 | 1 | 1 | 25.000%
      - 0xa000 | 64/32 | 54/27 | 2 | 0 | 15.625%
  - name: window
    perf: kmem stat --time 5,8
    lines:
      - "Total bytes requested: 742"
      - "Total bytes allocated: 1248"
      - "Total bytes freed: 1024"
