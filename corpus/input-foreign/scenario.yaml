format: 1
objects:
  - {name: same, symbols: [main], build_id: "1111111111111111111111111111111111111111"}
  - name: rebuilt
    symbols: [wrong]
    build_id: "2222222222222222222222222222222222222222"
    file_build_id: "3333333333333333333333333333333333333333"
  - {kind: kernel, size: 0x1000000, build_id: "4444444444444444444444444444444444444444"}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main+8}, repeat: 1}
  - {sample: {ip: wrong+8}, repeat: 2}
  - {sample: {ip: kernel+0x200000}, repeat: 3}
