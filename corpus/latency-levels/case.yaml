format: 1
guards: >-
  The number of running threads follows switches and exits in time order, not forks. A sample's
  level is that number held between 1 and the number of CPUs; the number itself is not held.
origin: Written, from scenario.yaml.
queries:
  - name: by-level
    run: report --latency -s sym,parallelism
    rows: 7
    facts: # of 3 x 600 + 2 x 300 + 2 x 200 = 2800
      - {sym: at_start, parallelism: 1, latency: 21.43%, overhead: 14.29%}
      - {sym: after_fork, parallelism: 1}
      - {sym: after_switch, parallelism: 2, latency: 10.71%}
      - {sym: past_cpus, parallelism: 3, latency: 7.14%}
      - {sym: after_preempt, parallelism: 3}
      - {sym: after_exit, parallelism: 2}
      - {sym: below_one, parallelism: 1}
