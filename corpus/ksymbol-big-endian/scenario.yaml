format: 1
file: {byte_order: big}
records:
  - ksymbol: {start: 0xffffffffa0000000, size: 256, kind: 1, name: bpf_prog_1}
  - sample: {ip: 0xffffffffa0000010}
