#   site    pointer  asked  given  CPU  freed on
#   0x1100  0xa000   24     32     0    0
#   0x1100  0xb000   24     32     0    1
#   0x1100  0xa000   30     32     1    -
#   0x2200  0xc000   520    1024   1    1
#   0x3300  0xd000   192    192    0    1
#   0x3300  0xe000   192    192    0    1
# perf kmem has no --kallsyms, so the sites lie in no kernel, and have no names.
format: 1
machine: {cpus: 2}
events:
  - {name: "kmem:kmalloc", label: malloc, fields: {call_site: u64, ptr: u64, bytes_req: u64, bytes_alloc: u64, gfp_flags: u64}}
  - {name: "kmem:kmem_cache_alloc", label: cache, fields: {call_site: u64, ptr: u64, bytes_req: u64, bytes_alloc: u64, gfp_flags: u64}}
  - {name: "kmem:kfree", label: free, fields: {call_site: u64, ptr: u64}}
  - {name: "kmem:kmem_cache_free", label: uncache, fields: {call_site: u64, ptr: u64}}
threads: [{tid: 100, comm: app}]
clock: {start: 0, step: 1_000_000_000}
records:
  - sample: {event: malloc, cpu: 0, fields: {call_site: 0x1100, ptr: 0xa000, bytes_req: 24, bytes_alloc: 32}}
  - sample: {event: malloc, cpu: 0, fields: {call_site: 0x1100, ptr: 0xb000, bytes_req: 24, bytes_alloc: 32}}
  - sample: {event: free, cpu: 0, fields: {ptr: 0xa000}}
  - sample: {event: free, cpu: 1, fields: {ptr: 0xb000}}
  - sample: {event: malloc, cpu: 1, fields: {call_site: 0x1100, ptr: 0xa000, bytes_req: 30, bytes_alloc: 32}}
  - sample: {event: malloc, cpu: 1, fields: {call_site: 0x2200, ptr: 0xc000, bytes_req: 520, bytes_alloc: 1024}}
  - sample: {event: free, cpu: 1, fields: {ptr: 0xc000}}
  - sample: {event: cache, cpu: 0, fields: {call_site: 0x3300, ptr: 0xd000, bytes_req: 192, bytes_alloc: 192}}
  - sample: {event: cache, cpu: 0, fields: {call_site: 0x3300, ptr: 0xe000, bytes_req: 192, bytes_alloc: 192}}
  - sample: {event: uncache, cpu: 1, fields: {ptr: 0xd000}}
  - sample: {event: uncache, cpu: 1, fields: {ptr: 0xe000}}
  - sample: {event: free, cpu: 0, fields: {ptr: 0xf000}}  # never allocated
