format: 1
guards: Every field of a sample is read from a pipe.
origin: Written, from scenario.yaml.
defects:
  no-page-sizes: does not know page sizes or the three-part weight
  weight-parts: dumps two of the three parts of a weight
queries:
  - name: rows
    run: report --no-branch-stack --no-children -g none --show-total-period -s pid,cpu,sym,local_weight,local_ins_lat,code_page_size
    rows: 3
    facts:
      - {event: cycles, pid: 66051, cpu: 258, sym: work, period: 70001, local_weight: 16909060, code_page_size: 4K}
      - {event: page-faults, cpu: 3, period: 40003, local_weight: 65538, local_ins_lat: 772, code_page_size: 2M}
      - {event: page-faults, period: 7, local_weight: 77}
  - name: script
    perf: script -F hw:comm,pid,tid,cpu,time,period,event,addr,data_src,weight,brstack,phys_addr,data_page_size,code_page_size -F sw:period,event,addr,ip,sym,symoff,weight,ins_lat,uregs,phys_addr --ns
    departs: in a pipe, perf adds ip and sym to the fields that -F names
    lines:
      - 'worker 65794/66051 [258] 12.345678901: 70001 cycles: 600010'
      - '40003 page-faults: 600020 slots+0x20 65538 772 40000c main+0xc ABI:2 AX:0xd4 BX:0xe5 abcdef0123'
      - '7 page-faults:'
  - name: registers
    perf: script -F hw:iregs -F sw:uregs
    departs: in a pipe, perf adds ip and sym to the fields that -F names
    known: {no-page-sizes: [5.10]}
    lines:
      - 'ABI:2 AX:0xa1 BX:0xb2 CX:0xc3'
      - 'ABI:2 AX:0xd4 BX:0xe5'
  - name: dump
    perf: report -D --no-branch-stack --no-children -g none
    known: {no-page-sizes: [5.10], weight-parts: [6.1]}
    lines:
      - 'PERF_RECORD_SAMPLE(IP, 0x2): 65794/66051: 0x400104 period: 9 addr: 0x600010'
      - '..... 2: 0000000000400008'
      - '0000000000400008 -> 0000000000400100 259 cycles M'
      - '.... CX 0x00000000000000c3'
      - '... weight: 16909060'
      - '.. phys_addr: 0x123456789a'
      - '.. data page size: 2M'
      - '.. code page size: 4K'
      - '... transaction: 5600000012'
      - '...... time enabled 0000000000000300'
      - '...... time running 0000000000000201'
      - '..... id 0000000000000012, value 0000000000011171, lost 5'
      - '.... BX 0x00000000000000e5'
      - '... ustack: size 16'
      - '... weight: 65538,0x304,0x506'
