# Each sample has a period of its own, so one in the wrong row changes two sums.
# The pid is above the kernel's limit, so that no JIT map of the reading host can be its own.
format: 1
objects:
  - {name: vdso, path: "[vdso]", start: 0x7ffff7fc0000, offset: 0x5000, mapped: false,
     build_id: 7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d}
threads:
  - {tid: 5000000, comm: app}
records:
  # Anonymous and executable: JIT code, at its run-time address.
  - mmap2: {start: 0x10100000, size: 0x1000, offset: 0x3000, path: //anon}
  - sample: {ip: 0x10100001, period: 101}
  - mmap2: {start: 0x10200000, size: 0x1000, offset: 0x3000, path: "/dev/zero (deleted)"}
  - sample: {ip: 0x10200002, period: 102}
  - mmap2: {start: 0x10300000, size: 0x1000, offset: 0x3000, path: "/anon_hugepage (deleted)"}
  - sample: {ip: 0x10300003, period: 103}
  - mmap2: {start: 0x10400000, size: 0x1000, offset: 0x3000, path: "[heap]"}
  - sample: {ip: 0x10400004, period: 104}
  - mmap2: {start: 0x10500000, size: 0x1000, offset: 0x3000, path: "[stack]"}
  - sample: {ip: 0x10500005, period: 105}
  - mmap2: {start: 0x10600000, size: 0x1000, offset: 0x3000, path: "[stack:5000001]"}
  - sample: {ip: 0x10600006, period: 106}
  - mmap2: {start: 0x10700000, size: 0x1000, offset: 0x3000, path: "/SYSV00000000 (deleted)"}
  - sample: {ip: 0x10700007, period: 107}
  - mmap2: {start: 0x10800000, size: 0x1000, offset: 0x3000, path: /mnt/huge/code, flags: 0x40002}
  - sample: {ip: 0x10800008, period: 108}
  - mmap: {start: 0x10900000, size: 0x1000, offset: 0x3000, path: //anon}
  - sample: {ip: 0x10900009, period: 109}
  # Anonymous data keeps its name.
  - mmap2: {start: 0x10a00000, size: 0x1000, offset: 0x3000, path: //anon, prot: read|write, not_executable: true}
  - sample: {ip: 0x10a0000a, period: 110}
  - mmap2: {start: 0x10b00000, size: 0x1000, offset: 0x3000, path: "[heap]", prot: read|write, not_executable: true}
  - sample: {ip: 0x10b0000b, period: 111}
  - mmap2: {start: 0x10c00000, size: 0x1000, offset: 0x3000, path: "[stack]", prot: read|write, not_executable: true}
  - sample: {ip: 0x10c0000c, period: 112}
  - mmap2: {start: 0x10d00000, size: 0x1000, offset: 0x3000, path: "/dev/zero (deleted)", prot: read|write, not_executable: true}
  - sample: {ip: 0x10d0000d, period: 113}
  - mmap: {start: 0x10e00000, size: 0x1000, offset: 0x3000, path: //anon, not_executable: true}
  - sample: {ip: 0x10e0000e, period: 114}
  # Anything else is a file, at its offset.
  - mmap2: {start: 0x10f00000, size: 0x1000, offset: 0x3000, path: "/usr/lib/gone.so (deleted)"}
  - sample: {ip: 0x10f0000f, period: 115}
  - mmap2: {start: 0x11000000, size: 0x1000, offset: 0x3000, path: "/memfd:jit (deleted)"}
  - sample: {ip: 0x11000010, period: 116}
  - mmap2: {start: 0x11100000, size: 0x1000, offset: 0x3000, path: "[vsyscall]"}
  - sample: {ip: 0x11100011, period: 117}
  - mmap2: {start: 0x11200000, size: 0x1000, offset: 0x3000, path: "[anon:scudo]"}
  - sample: {ip: 0x11200012, period: 118}
  - mmap: {start: 0x11300000, size: 0x1000, offset: 0x3000, path: /usr/lib/old.so}
  - sample: {ip: 0x11300013, period: 119}
  - mmap2: {start: 0x11400000, size: 0x1000, offset: 0x3000, path: /opt/user.ko}
  - sample: {ip: 0x11400014, period: 120}
  - mmap2: {start: 0x11500000, size: 0x1000, offset: 0x3000, path: /dev/null}
  - sample: {ip: 0x11500015, period: 121}
  # The vdso counts from its start, and its symbols are in the build id cache.
  - mmap2: {object: vdso}
  - sample: {ip: vdso+0x404, period: 122}
  - sample: {ip: vdso+0x484, period: 123}
