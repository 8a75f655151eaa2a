format: 1
file: {compression: compressed, chunk_size: 200}
objects:
  - {name: app, symbols: [main, walk, leaf]}
threads:
  - {tid: 100, comm: first}
records:
  - compress: false
  - sample: {stack: [leaf, main], period: 1}
  - compress: true
  # At 1 KiB it lies in six payloads.
  - sample: {stack: [leaf, {repeat: 120, items: [walk]}, main], period: 2}
  - comm: {name: second}
  - sample: {stack: [walk, main], period: 4}
  - compress: false
  - finished_round
  - comm: {name: third}
  - compress: true
  - sample: {stack: [main], period: 8}
