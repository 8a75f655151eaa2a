format: 1
file: {compression: compressed}
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # A COMPRESSED record.
  - compress: false
  - raw: {type: 81, data: "00112233445566778899aabbccddeeff"}
  - {sample: {ip: work}, repeat: 3}
