format: 1
guards: Each part of data_src is a key of its own, and a memory region does not disturb the parts beside it.
origin: Written, from scenario.yaml.
queries:
  - name: regions
    run: report --mem-mode -n -s region
    rows: 4
    facts:
      - {region: MEM7, samples: 3, period: 900, overhead: 45}
      - {region: MMIO, samples: 1, period: 600, overhead: 30}
      - {region: MEM0, samples: 4, period: 400, overhead: 20}
      - {region: OTHER_SHARED, samples: 2, period: 100, overhead: 5}
  - name: parts
    run: report -n -s data_src.op,lvl,lvl_num,remote,hops,snoopx,blk
    rows: 4
    facts:
      - {data_src.op: LOAD, lvl: HIT|RAM, lvl_num: RAM, remote: 0, hops: NONE, samples: 4}
      - {data_src.op: LOAD, lvl: HIT|RAM1, lvl_num: RAM, remote: 1, hops: SOCKET, samples: 3}
      - {data_src.op: LOAD, lvl_num: L3, remote: 1, hops: NODE, snoopx: FWD, blk: DATA, samples: 2}
      - {data_src.op: STORE, lvl_num: IO, samples: 1}
  - name: words
    perf: script -F data_src
    lines: [2001a00001042, 3d83a00002042, "1526600008042", "1c01400020044"]
