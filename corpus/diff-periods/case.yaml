format: 1
guards: Each computation, order and filter of perf diff, with rows that only one capture has.
origin: Written, from the three scenarios.
queries:
  - name: delta-abs
    perf: diff new.data
    lines:
      - Event 'cycles'
      - 50.00% -30.00% app [.] shrinks
      - 25.00% +25.00% app [.] grows
      - +10.00% app [.] fresh
      - 15.00% +5.00% libm.so [.] steady
      - 10.00% app [.] gone
      - Event 'instructions'
      - 75.00% -62.50% app [.] shrinks
  - name: delta
    perf: diff -c delta new.data
    lines:
      - 25.00% +25.00% app [.] grows
      - +10.00% app [.] fresh
      - 15.00% +5.00% libm.so [.] steady
      - 50.00% -30.00% app [.] shrinks
      - 10.00% app [.] gone
  - name: ratio
    perf: diff -c ratio new.data
    lines:
      - 25.00% 4.000000 app [.] grows
      - 15.00% 2.666667 libm.so [.] steady
      - 50.00% 0.800000 app [.] shrinks
      - N/A app [.] fresh
      - 25.00% 7.000000 app [.] grows
  - name: weighted
    perf: diff -c wdiff:3,2 new.data
    # Twice the new period, less three times the old.
    lines:
      - 25.00% 1250 app [.] grows
      - 15.00% 350 libm.so [.] steady
      - 50.00% -700 app [.] shrinks
  - name: by-baseline
    perf: diff -o 0 -p new.data
    lines:
      - 50.00% 500 -30.00% 400 app [.] shrinks
      - 25.00% 250 +25.00% 1000 app [.] grows
      - 15.00% 150 +5.00% 400 libm.so [.] steady
      - 10.00% 100 app [.] gone
      - +10.00% 200 app [.] fresh
  - name: delta-formula
    perf: diff -F new.data
    lines:
      - (400 * 100 / 2000) - (500 * 100 / 1000)
  - name: ratio-formula
    perf: diff -F -c ratio new.data
    lines:
      - 1000 / 250
  - name: weighted-formula
    perf: diff -F -c wdiff:3,2 new.data
    lines:
      - (1000 * 2) - (250 * 3)
  - name: baseline-only
    perf: diff -b -c ratio new.data
    lines:
      - 4.000000 app [.] grows
    absent: ["fresh", "gone"]
  - name: by-command
    perf: diff -s comm new.data
    # app has 450 then 900, worker 300 then 700, other 250 then 400.
    lines:
      - 25.00% -5.00% other
      - 45.00% +0.00% app
  - name: by-object
    perf: diff -s dso -c delta -t ';' new.data
    lines:
      - +5.00%
      - -5.00%
  - name: symbols
    perf: diff -S grows,steady new.data
    lines:
      - 25.00% +25.00% app [.] grows
      - 15.00% +5.00% libm.so [.] steady
    absent: ["shrinks"]
  - name: relative
    perf: diff -S grows,steady --percentage relative -c delta new.data
    # Of 400, then of 1400.
    lines:
      - 62.50% +8.93% app [.] grows
      - 37.50% -8.93% libm.so [.] steady
  - name: objects
    perf: diff -d libm.so new.data
    lines:
      - 15.00% +5.00%
    absent: ["grows"]
  - name: commands
    perf: diff -C worker -s comm,sym new.data
    lines:
      - +15.00%
      - 30.00% -10.00%
    absent: ["steady"]
  - name: cpus
    perf: diff --cpu 1 -c ratio new.data
    lines:
      - 33.33% 2.666667 libm.so [.] steady
      - 66.67% 1.333333 app [.] shrinks
    absent: ["grows"]
  - name: processes
    perf: diff --pid 200 -c ratio new.data
    lines:
      - 2.666667 libm.so [.] steady
    absent: ["grows"]
  - name: threads
    perf: diff --tid 101 -s pid,sym -c ratio new.data
    lines:
      - 1.333333 101:worker [.] shrinks
    absent: ["steady", "100:app"]
  - name: times
    perf: diff --time 2,3:1,2 -c ratio new.data
    # 300 and 250 in the first capture's span; 400 and 700 in the second's.
    lines:
      - 45.45% 2.800000 app [.] grows
      - 54.55% 1.333333 app [.] shrinks
    absent: ["steady"]
  - name: three
    perf: diff -q -o 2 new.data third.data
    lines:
      - 15.00% +5.00% +45.00% libm.so [.] steady
      - 50.00% -30.00% -40.00% app [.] shrinks
      - 25.00% +25.00% +5.00% app [.] grows
    absent: ["Baseline"]
