format: 1
events:
  - {name: cycles, period: 100}
objects:
  - {name: app, symbols: [main, walk, visit, even, odd]}
threads:
  - {tid: 100, comm: app}
records:
  - shuffle: 1
    records:
      - {sample: {stack: [visit, walk+8, walk+16, walk+16, main+8]}, repeat: 4}
      - {sample: {stack: [walk, walk+16, main+8]}, repeat: 2}
      - {sample: {stack: [odd, even+8, odd+8, even+8, main+16]}, repeat: 3}
      - {sample: {stack: [main]}, repeat: 1}
