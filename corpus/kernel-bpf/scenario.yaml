# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {kind: kernel, symbols: [schedule, tick]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: schedule, period: 101}
  # Before it is registered, then its first and last byte, then the one after.
  - sample: {ip: 0xffffffffa0000008, period: 102}
  - ksymbol: {start: 0xffffffffa0000000, size: 0x100, kind: 1, name: bpf_prog_6deef7357e7b4530_filter}
  - bpf_event: {kind: 1, program: 7, tag: 6deef7357e7b4530}
  - ksymbol: {start: 0xffffffffa0000200, size: 0x80, kind: 1, name: bpf_prog_a04f5eef06a7f555_probe}
  - sample: {ip: 0xffffffffa0000000, period: 103}
  - sample: {ip: 0xffffffffa00000ff, period: 104}
  - sample: {ip: 0xffffffffa0000100, period: 105}
  - sample: {ip: 0xffffffffa0000210, period: 106}
  # Flag 1 unregisters. Another program then takes the place.
  - ksymbol: {start: 0xffffffffa0000000, size: 0x100, kind: 1, flags: 1, name: bpf_prog_6deef7357e7b4530_filter}
  - bpf_event: {kind: 2, program: 7, tag: 6deef7357e7b4530}
  - sample: {ip: 0xffffffffa0000010, period: 107}
  - sample: {ip: 0xffffffffa0000220, period: 108}
  - ksymbol: {start: 0xffffffffa0000000, size: 0x40, kind: 1, name: bpf_prog_0123456789abcdef_reused}
  - sample: {ip: 0xffffffffa0000010, period: 109}
  - sample: {ip: 0xffffffffa0000040, period: 110}
  # Trampolines, of BPF and out of line.
  - ksymbol: {start: 0xffffffffa0001000, size: 0x100, kind: 1, name: bpf_trampoline_42}
  - ksymbol: {start: 0xffffffffa0002000, size: 0x100, kind: 2, name: ftrace_trampoline}
  - text_poke: {address: 0xffffffffa0002000, old_size: 0, new_size: 4, data: "90909090"}
  - sample: {ip: 0xffffffffa0001008, period: 111}
  - sample: {ip: 0xffffffffa0002008, period: 112}
  # Unregistering what lies in the kernel's own map leaves that map.
  - ksymbol: {start: tick, size: 0x100, kind: 2, flags: 1, name: tick}
  - sample: {ip: schedule+8, period: 113}
