# Each function has one sample, of period 600, named after what comes before it in time.
format: 1
machine: {cpus: 3}
events:
  - {name: cpu-clock, period: 600, flags: [context_switch]}
objects:
  - {name: app, symbols: [at_start, after_fork, after_switch, past_cpus, after_preempt, after_exit, below_one]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: at_start, time: 1000}
  - fork: {tid: 101, pid: 100, time: 2000}
  - sample: {ip: after_fork, time: 3000}
  # One CPU's samples come first in the file, then another's switches.
  - sample: {ip: after_switch, time: 5000}
  - sample: {ip: past_cpus, time: 7000}
  - sample: {ip: after_preempt, time: 9000}
  - sample: {ip: after_exit, time: 11000}
  - sample: {ip: below_one, time: 13000}
  - switch: {tid: 101, time: 4000} # 2 running
  - {switch: {tid: {cycle: 102..103}, pid: 100, time: 6000}, repeat: 2} # 4
  - switch: {tid: 103, pid: 100, out: true, preempt: true, time: 8000} # 3
  - exit: {tid: 102, pid: 100, time: 10000} # 2
  - {switch: {tid: {cycle: 100..101}, out: true, time: 12000}, repeat: 2} # 0
