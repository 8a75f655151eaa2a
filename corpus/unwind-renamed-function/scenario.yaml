format: 1
objects: [{name: app, path: /scenario/app, start: 0x400000, offset: 0, size: 0x3000}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample:
      ip: 0x401148
      callchain: []
      regs_user: {values: [0, 0, 0, 0, 0, 0, 0, 0x7ffc0000, 0x401148]}
      stack_user: {data: [0, 0x401148, 0]}
