format: 1
machine: {cpus: 2}
events:
  - name: "disk:request"
    fields: {device: text8, sector: u64, error: s32, flags: u32, state: u8, path: string}
    print: >-
      "%s sector=%llu bytes=%llu error=%d flags=%s state=%s %s path=%s", REC->device, REC->sector,
      REC->sector << 9, REC->error, __print_flags(REC->flags, "|", {1, "SYNC"}, {2, "META"}, {8, "FUA"}),
      __print_symbolic(REC->state, {0, "idle"}, {1, "busy"}), REC->flags & 2 ? "urgent" : "plain", __get_str(path)
  - name: "timer:expire"
    fields: {function: u64, delay: u16}
    print: '"function=%ps delay=%05u", REC->function, REC->delay'
  - cycles
objects:
  - {name: app, symbols: [main]}
  - {kind: kernel, symbols: [submit, tick, idle]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: submit, fields: {device: sda, sector: 0x100000000, error: -5, flags: 9, state: 1, path: /var/log}}
  - sample: {ip: submit, cpu: 1, fields: {device: nvme0n1, sector: 3, flags: 2, path: x}}
  - sample: {event: "timer:expire", ip: idle, fields: {function: tick, delay: 42}}
  - sample: {event: cycles, ip: main, period: 701}
