format: 1
guards: A function that is on a stack several times gets the sample once among its Children.
origin: Written, from scenario.yaml.
queries:
  - name: children
    run: report -n -s sym -g none
    rows: 5
    facts:
      - {sym: main, children: 100%, overhead: 10%, samples: 1}
      - {sym: walk, children: 60%, overhead: 20%, samples: 2}
      - {sym: visit, children: 40%, overhead: 40%, samples: 4}
      - {sym: even, children: 30%, overhead: 0%, samples: 0}
      - {sym: odd, children: 30%, overhead: 30%, samples: 3}
  # A caller's tree starts at its outermost frame; a sample's own row gets the whole chain.
  - name: callees
    run: report -s comm,sym
    facts:
      - {sym: main, path: main;walk;walk, overhead: 60%, own_samples: 2}
      - {sym: main, path: main;walk;walk;walk;visit, overhead: 40%}
      - {sym: walk, path: walk;walk;walk;visit, overhead: 40%}
      - {sym: walk, path: main;walk;walk, overhead: 20%}
      - {sym: even, path: even;odd;even;odd, overhead: 30%}
  - name: callers
    run: report -s comm,sym --no-children
    facts:
      - {sym: visit, path: visit;walk;walk;walk;main, overhead: 40%}
      - {sym: odd, path: odd;even;odd;even;main, overhead: 30%}
    absent:
      - {sym: even}
  - name: fractal
    run: report -s comm --no-children -g fractal,caller
    facts:
      - {path: main;walk, overhead: 60%}
      - {path: main;even, overhead: 30%}
  - name: addresses
    run: report -s comm --no-children -g folded,caller,address,count
    rows: 5
    facts:
      - {path: main +8;walk +16;walk +16;walk +8;visit +0, own_samples: 4}
      - {path: main +0, own_samples: 1}
  - name: two-frames
    run: report -s sym -g callee,none --max-stack 2
    facts:
      - {sym: main, children: 10%}
      - {sym: walk, children: 60%}
