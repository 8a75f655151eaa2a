# Chains of 126, 127 and 128 frames, around the default limit of 127. Each has a leaf and a root of its own.
format: 1
objects:
  - {name: app, symbols: [walk, leaf126, leaf127, leaf128, root126, root127, root128]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 50, stack: [leaf126, {repeat: 124, items: [walk+8]}, root126+8]}
  - sample: {period: 30, stack: [leaf127, {repeat: 125, items: [walk+8]}, root127+8]}
  - sample: {period: 20, stack: [leaf128, {repeat: 126, items: [walk+8]}, root128+8]}
