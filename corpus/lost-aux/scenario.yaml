# Flags: 1 truncated, 2 overwrite (no loss), 4 partial, 8 collision.
format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 10}
  - {aux: {size: 4096, flags: 0}, repeat: 16}
  - {aux: {size: 4096, flags: 2}, repeat: 32}
  - {aux: {size: 4096, flags: 1}, repeat: 2}
  - {aux: {size: 4096, flags: 4}, repeat: 4}
  - {aux: {size: 4096, flags: 8}, repeat: 8}
  - {aux: {size: 4096, flags: 13}, repeat: 1}
