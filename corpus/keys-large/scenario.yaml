# Periods and weights that 32 bits cannot hold. Cut to 32 bits, the periods would come in another order
# and the weights would be equal. `next` is one short of `first`, which no percentage shows.
format: 1
objects:
  - {name: app, symbols: [small, next, first, third, nothing]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: small, period: 0xffff_ffff, weight: 5}}
  - {sample: {ip: next, period: 0x6_0000_0000, weight: 0x1_0000_0005}}
  - {sample: {ip: first, period: 0x3_0000_0000, weight: 0x2_0000_0005}}
  - {sample: {ip: first, period: 0x3_0000_0001, weight: 0x2_0000_0005}}
  - {sample: {ip: third, period: 0x8000_0000, weight: 5}, repeat: 6}
  - {sample: {ip: nothing, period: 0, weight: 5}}
