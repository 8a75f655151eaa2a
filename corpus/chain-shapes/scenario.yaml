# The periods add up to 1000. Counts run against periods, two call sites lead from parse to scan, one chain
# ends where others go on, and `tidy` is exactly at the default threshold of 0.5%, with `trace` just below.
format: 1
objects:
  - {name: app, symbols: [start, main, parse, render, scan, fill, tidy, trace]}
  - {name: libc.so.6, path: /usr/lib/libc.so.6, symbols: [write]}
  - {kind: kernel, symbols: [sys_write, vfs_write, idle]}
threads:
  - {tid: 100, comm: app}
records:
  - {repeat: 3, sample: {period: 60, stack: [vfs_write+4, sys_write+8, write+8, render+16, main+16]}}
  - {repeat: 2, sample: {period: 150, stack: [scan+4, parse+8, main+8]}}
  - {repeat: 1, sample: {period: 110, stack: [scan+8, parse+16, main+8]}}
  - {repeat: 4, sample: {period: 25, stack: [parse+4, main+8]}}
  - {repeat: 5, sample: {period: 48, stack: [scan+4, render+8, main+16]}}
  - {repeat: 6, sample: {period: 10, stack: [fill+4, 0x999000, render+24, main+16]}}
  - {repeat: 1, sample: {period: 5, stack: [tidy+4, main+24]}}
  - {repeat: 1, sample: {period: 4, stack: [trace+4, main+32]}}
  - {repeat: 1, sample: {period: 1, stack: [start+4]}}
