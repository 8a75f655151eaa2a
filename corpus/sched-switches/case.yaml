format: 1
guards: The run times, delays and wakers that perf sched works out from switches and wake-ups.
origin: Written, from scenario.yaml.
queries:
  - name: latency
    perf: sched latency
    # The two threads named render share a row: 2, 5, 4 and 8 ms of delay.
    lines:
      - "4.750 ms |"
      - "TOTAL: | 32.000 ms | 7 |"
  - name: latency-by-thread
    perf: sched latency -p
    lines:
      - render:102 | 6.000 ms | 2 |
      - logger:300 | 8.000 ms | 2 |
      - render:101 | 13.000 ms | 2 |
      - audio:200 | 5.000 ms | 1 |
  - name: latency-by-runtime
    perf: sched latency -p -s runtime
    lines:
      - render:101
      - logger:300
      - render:102
      - audio:200
  - name: latency-by-max
    perf: sched latency -p -s max
    # The ends of each task's longest delay: 9, 8, 5 and 1 ms.
    lines:
      - 1.009000 s
      - 1.031000 s
      - 1.017000 s
      - 1.012000 s
  - name: latency-by-switches
    perf: sched latency -s switch
    lines:
      - render:(2)
      - logger:300
      - audio:200
  - name: timehist
    perf: sched timehist
    # The time off the CPU, the part of it after the wake-up, and the time on the CPU.
    lines:
      - 1.009000 [0001] render[102/100] 0.000 4.000 4.000 io_wait <- sys_read
      - 1.010000 [0001] logger[300] 0.000 9.000 1.000 pipe_read <- sys_read
      - 1.012000 [0000] render[101/100] 0.000 2.000 10.000 sys_read
      - 1.017000 [0000] audio[200] 0.000 1.000 5.000
      - 1.029000 [0001] logger[300] 12.000 1.000 7.000
      - 1.033000 [0000] render[102/100] 22.000 8.000 2.000
  - name: wakeups
    perf: sched timehist -w -n --state --no-call-graph
    lines:
      - "4.000 4.000 D next: logger[300]"
      - "1.011000 [0000] render[101/100] awakened: audio[200]"
      - "2.000 10.000 R next: audio[200]"
      - "1.000 5.000 S next: render[101]"
      - "1.023000 [0001] logger[300] awakened: render[102/100]"
    absent: ["sys_read"]
  - name: migrations
    perf: sched timehist -M -V -S --no-call-graph
    lines:
      - "1.024000 [0001] m logger[300] migrated: render[102/100] cpu 1 => 0"
      - render[102/100] -1 2 6.000 2.000 3.000 4.000 33.33 1
  - name: summary
    perf: sched timehist -s
    # The standard error of 10 and 3 is 3.5, which is 53.85% of their mean.
    lines:
      - render[101/100] -1 2 13.000 3.000 6.500 10.000 53.85 0
      - CPU 0 idle for 11.000 msec
      - CPU 1 idle for 12.000 msec
      - "Total number of unique tasks: 4"
      - "Total number of context switches: 11"
      - "Total run time (msec): 32.000"
      - "Total scheduling time (msec): 31.000 (x 2)"
  - name: idle
    perf: sched timehist -I -s
    # Idle time goes to the task that left the CPU idle.
    lines:
      - logger[300] -1 1 12.000 12.000 12.000 12.000
      - "Total run time (msec): 23.000"
    absent: ["audio"]
  - name: of-process
    perf: sched timehist -p 100
    lines:
      - render[102/100] 0.000 4.000 4.000
      - render[101/100] 0.000 2.000 10.000
    absent: ["logger", "audio", "<idle>"]
  - name: of-threads
    perf: sched timehist -t 102,300
    lines:
      - render[102/100] 0.000 4.000 4.000
      - logger[300] 12.000 1.000 7.000
    absent: ["101", "audio"]
  - name: of-cpu
    perf: sched timehist -C 1
    lines:
      - 1.009000 [0001] render[102/100]
      - 1.029000 [0001] logger[300]
    absent: ["[0000]"]
  - name: window
    perf: sched timehist --time 1.012,1.019
    lines:
      - audio[200] 0.000 1.000 5.000
      - 1.019000 [0000] render[101/100] 5.000
    absent: ["logger"]
  - name: priorities
    perf: sched timehist --show-prio --prio 100,130
    lines:
      - logger[300] 130 0.000 9.000 1.000
      - audio[200] 100 0.000 1.000 5.000
    absent: ["render"]
  - name: map
    perf: sched map
    lines:
      - "*A0 1.002000 secs A0 => render:101"
      - A0 *B0 1.005000 secs B0 => render:102
      - A0 *C0 1.009000 secs C0 => logger:300
      - "*D0 . 1.012000 secs D0 => audio:200"
      - . *C0 1.022000 secs
      - "*B0 . 1.031000 secs"
  - name: map-of-cpu
    perf: sched map --cpus 1 --compact
    lines:
      - 1.005000 secs
      - 1.029000 secs
    absent: ["1.002000", "1.031000"]
  - name: map-of-task
    perf: sched map --task-name audio
    lines:
      - "*A0 . 1.012000 secs A0 => audio:200"
      - "*- . 1.017000 secs"
    absent: ["render"]
  - name: script
    perf: sched script -G -F tid,cpu,time,event --time 1.023,1.024
    lines:
      - "300 [001] 1.023000: sched:sched_wakeup:"
      - "300 [001] 1.024000: sched:sched_migrate_task:"
