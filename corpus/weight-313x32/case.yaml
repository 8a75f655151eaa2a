format: 1
guards: >-
  Samples of one weight share one row. perf before 5.16 added each sample's weight to the key that
  it compared, and split these rows into many of 2 or 4 samples.
origin: Written, from scenario.yaml.
queries:
  - name: by-weight
    run: report -n -s +local_weight,weight -S lockref_get_not_zero
    rows: 8
    facts:
      - {overhead: 21.23%, samples: 313, local_weight: 32, weight: 10016, comm: dd, dso: "[kernel.vmlinux]"}
      - {overhead: 12.43%, samples: 183, local_weight: 35, weight: 6405}
      - {overhead: 11.97%, samples: 159, local_weight: 36, weight: 5724}
      - {overhead: 7.63%, samples: 113, local_weight: 33, weight: 3729}
      - {overhead: 6.37%, samples: 92, local_weight: 34, weight: 3128}
      - {overhead: 4.17%, samples: 59, local_weight: 37, weight: 2183}
      - {overhead: 0.08%, samples: 1, local_weight: 269, weight: 269}
      - {overhead: 0.08%, samples: 1, local_weight: 38, weight: 38}
  - name: all-symbols
    run: report -n -s sym,local_weight
    rows: 13
    facts:
      - {sym: lockref_get_not_zero, local_weight: 32, samples: 313, overhead: 21.23%}
      - {sym: lockref_put_return, local_weight: 32, samples: 141, overhead: 10.40%}
      - {sym: lockref_put_return, local_weight: 33, samples: 90, overhead: 6.15%}
  - name: weight-alone
    run: report -n -s weight
    rows: 11
    facts:
      - {samples: 454, weight: 14528} # (313 + 141) x 32
      - {samples: 203, weight: 6699} # (113 + 90) x 33
  - name: without-weight
    run: report -n -s sym
    rows: 4
    facts:
      - {sym: lockref_get_not_zero, samples: 921}
      - {sym: lockref_put_return, samples: 231}
