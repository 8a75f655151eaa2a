format: 1
objects:
  - {kind: kernel, symbols: [spin]}
  - {name: snd, kind: module, symbols: [probe]}
records:
  - sample: {ip: spin}
  - sample: {ip: probe+2}
  - ksymbol: {start: 0xffffffffa0000000, size: 16, kind: 1, name: bpf_prog_1}
  - ksymbol: {start: 0xffffffffa0000100, size: 16, kind: 2, name: trampoline}
  - sample: {ip: 0xffffffffa0000004}
  - sample: {ip: 0xffffffffa0000104}
  - sample: {ip: 0x1000, mode: hypervisor}
