format: 1
objects:
  - {name: app, symbols: [rare, often, free]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: often, period: 50_000_000}, repeat: 20}
  - sample: {ip: rare, period: 9_000_000_000}
  - sample: {ip: free, period: 0}
