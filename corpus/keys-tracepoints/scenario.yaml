# Two tracepoints with a field `size` in common. The print format words `state` and pads `size`, so that
# the printed and the stored values differ. Each event has 20 samples.
format: 1
events:
  - name: "pool:grow"
    label: grow
    fields: {owner: text16, size: u64, state: u8, delta: s32, path: string}
    print: >-
      "owner=%s size=%04lu state=%s delta=%d path=%s", REC->owner, REC->size,
      __print_symbolic(REC->state, {0, "idle"}, {1, "busy"}), REC->delta, __get_str(path)
  - name: "pool:shrink"
    label: shrink
    fields: {size: u16, slot: u32}
    print: '"size=%u slot=%#x", REC->size, REC->slot'
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
  - {tid: 200, comm: other}
records:
  - {repeat: 10, sample: {event: grow, ip: main, fields: {owner: cache, size: 256, state: 1, delta: -5, path: /a/one}}}
  - {repeat: 6, sample: {event: grow, ip: main, fields: {owner: cache, size: 2, state: 0, delta: 7, path: /a/two}}}
  - {repeat: 3, sample: {event: grow, ip: main, tid: 200, fields: {owner: cachet, size: 256, state: 0, delta: 7, path: /a/one/more}}}
  - {repeat: 1, sample: {event: grow, ip: main, tid: 200, fields: {owner: arena, size: 0x1_0000_0100, state: 1, delta: 0, path: /a/one}}}
  - {repeat: 12, sample: {event: shrink, ip: main, fields: {size: 64, slot: 16}}}
  - {repeat: 5, sample: {event: shrink, ip: main, fields: {size: 8, slot: 16}}}
  - {repeat: 3, sample: {event: shrink, ip: main, tid: 200, fields: {size: 64, slot: 255}}}
