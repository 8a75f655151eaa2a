#   page   order  type         flags  then
#   0x100  0      unmovable    0xcc0  freed, and allocated again
#   0x200  2      movable      0xdc0  kept
#   0x300  1      reclaimable  0xcc0  freed
# One allocation of order 3 fails, and one free of order 0 has no allocation.
format: 1
events:
  - name: "kmem:mm_page_alloc"
    label: alloc
    fields: {pfn: u64, order: u32, gfp_flags: u32, migratetype: s32}
    print: >-
      "pfn=0x%lx order=%d migratetype=%d gfp_flags=%s", REC->pfn, REC->order, REC->migratetype,
      __print_flags(REC->gfp_flags, "|", {0xcc0, "GFP_KERNEL"}, {0x100, "__GFP_ZERO"})
  - {name: "kmem:mm_page_free", label: free, fields: {pfn: u64, order: u32}}
# perf kmem has no --kallsyms. With this build id it takes no names from the host.
objects: [{kind: kernel, build_id: 1112131415161718191a1b1c1d1e1f2021222324}]
threads: [{tid: 100, comm: app}]
records:
  - sample: {event: alloc, stack: [0x1100], fields: {pfn: 0x100, order: 0, gfp_flags: 0xcc0, migratetype: 0}}
  - sample: {event: alloc, stack: [0x2200], fields: {pfn: 0x200, order: 2, gfp_flags: 0xdc0, migratetype: 2}}
  - sample: {event: alloc, stack: [0x3300], fields: {pfn: 0x300, order: 1, gfp_flags: 0xcc0, migratetype: 1}}
  - sample: {event: free, fields: {pfn: 0x100, order: 0}}
  - sample: {event: free, fields: {pfn: 0x300, order: 1}}
  - sample: {event: alloc, stack: [0x1100], fields: {pfn: 0x100, order: 0, gfp_flags: 0xcc0, migratetype: 0}}
  - sample: {event: alloc, stack: [0x2200], fields: {pfn: 0xffffffffffffffff, order: 3, gfp_flags: 0xcc0}}
  - sample: {event: free, fields: {pfn: 0x900, order: 0}}
