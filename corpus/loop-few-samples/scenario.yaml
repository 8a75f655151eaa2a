# The same loop of two turns in three functions, which have one, two and three samples.
format: 1
objects:
  - {name: app, start: 0x401000, symbols: [main, once, twice, thrice]}
threads:
  - {tid: 100, comm: app}
records:
  - repeat: 1
    sample:
      ip: once+4
      branch_stack:
        - {from: once+20, to: once+4, cycles: 3, predicted: 1}
        - {from: once+20, to: once+4, cycles: 9, predicted: 1}
        - {from: main+8, to: once, cycles: 1, predicted: 1}
  - repeat: 2
    sample:
      ip: twice+4
      branch_stack:
        - {from: twice+20, to: twice+4, cycles: 3, predicted: 1}
        - {from: twice+20, to: twice+4, cycles: 9, predicted: 1}
        - {from: main+8, to: twice, cycles: 1, predicted: 1}
  - repeat: 3
    sample:
      ip: thrice+4
      branch_stack:
        - {from: thrice+20, to: thrice+4, cycles: 3, predicted: 1}
        - {from: thrice+20, to: thrice+4, cycles: 9, predicted: 1}
        - {from: main+8, to: thrice, cycles: 1, predicted: 1}
