format: 1
guards: Each key of a thread or a place splits rows, shows its value and orders rows in its own way.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: report
    rows: 6
    facts:
      - {comm: zsh, dso: app, sym: scan, overhead: 40%}
      - {comm: worker 7, dso: app, sym: scan, overhead: 10%}
      - {comm: Zip, dso: "[kernel.kallsyms]", mode: k, sym: schedule, overhead: 18%}
  # With -F, rows go by the key of -s and not by overhead.
  - name: comm
    run: report -s comm -F sample,period,comm
    rows: 5
    facts:
      - {comm: zsh, samples: 11, period: 420}
      - {comm: zs, samples: 5, period: 50}
  - name: pid
    run: report -s pid -F sample,period,pid
    rows: 5
    facts:
      - {pid: 900, pid_comm: zsh, period: 420}
      - {pid: 1002, pid_comm: worker 7, period: 100}
  - name: tgid
    run: report -s tgid -F sample,period,tgid
    rows: 2
    facts:
      - {tgid: 900, tgid_comm: zsh, samples: 17, period: 770}
      - {tgid: 80, tgid_comm: Zip, samples: 8, period: 230}
  - name: dso
    run: report -s dso -F sample,period,dso
    rows: 4
    facts:
      - {dso: app, samples: 10, period: 550}
      - {dso: "[unknown]", samples: 10, period: 20}
  - name: sym
    run: report -s sym -F sample,period,sym
    rows: 5
    facts:
      - {sym: scan, samples: 5, period: 500}
      - {sym: "0x0000000000001234", period: 20}
  - name: cpu
    run: report -s cpu -F sample,period,cpu
    rows: 4
    facts:
      - {cpu: 0, samples: 13, period: 200}
      - {cpu: 2, samples: 6, period: 350}
      - {cpu: 10, samples: 1, period: 400}
  - name: srcline
    run: report -n -s srcline -U
    rows: 5
    facts:
      - {srcline: scan+4, period: 400}
      - {srcline: scan+32, period: 100}
    known: {no-line: [5.10, 6.1]}
  - name: by-samples
    run: report -F sample,overhead,sym
    rows: 5
    facts:
      - {sym: parse, samples: 5, overhead: 5%}
      - {sym: scan, samples: 5, overhead: 50%}
  - name: by-period
    run: report -F period,sample,cpu
    rows: 4
    facts:
      - {cpu: 3, period: 50, samples: 5}
  - name: by-key-then-overhead
    run: report -F dso,overhead,pid
    rows: 6
    facts:
      - {dso: app, pid: 900, overhead: 40%}
      - {dso: app, pid: 95, overhead: 5%}
  - name: sorted-by-samples
    run: report -n -s sample,comm
    rows: 5
    facts:
      - {comm: zsh, samples: 11, overhead: 42%}
  - name: key-appended-to-fields
    run: report -F overhead,comm -s cpu
    rows: 6
    facts:
      - {comm: zsh, cpu: 0, overhead: 2%}
  - name: added-key
    run: report -s +cpu --show-total-period
    rows: 6
    facts:
      - {comm: worker 12, dso: libz.so.1, sym: inflate, cpu: 2, period: 250}
  - name: added-fields
    run: report -F +period,sample
    rows: 6
    facts:
      - {comm: zs, sym: parse, period: 50, samples: 5}
  - name: full-word-symbol
    run: report -n -s symbol,dso --stdio -f
    rows: 5
    facts:
      - {sym: scan, dso: app, samples: 5, overhead: 50%}
  - name: separator
    run: report -n --show-total-period -s comm,cpu -t ;
    rows: 6
    facts:
      - {comm: worker 7, cpu: 2, samples: 4, period: 100}
  - name: wide-columns
    run: report -s comm,dso -w 0,20,30
    rows: 6
    facts:
      - {comm: worker 12, dso: libz.so.1, overhead: 25%}
  - name: addr
    perf: report -s addr -F addr,period
    lines: [0x1234 20, 0x400000 50, 0x400044 400, 0x400060 100, 0x500008 250]
  - name: symoff
    perf: report -s symoff -F symoff,period
    lines: [inflate+0x8 250, parse+0x0 50, scan+0x20 100, scan+0x4 400, "[k] schedule+0x10 180"]
  - name: symbol-size
    perf: report -F symbol_size,period
    lines: [unknown 20, 64 50, 128 250, 256 180, 1024 500]
  - name: dso-size
    perf: report -F dso_size,period
    lines: [unknown 20, 8192 550, 65536 250]
  - name: comm-nodigit
    perf: report -s comm_nodigit
    lines: [42.00% zsh, 35.00% worker <N>, 18.00% Zip, 5.00% zs]
  - name: socket
    perf: report -F socket,period
    lines: [000 450, 001 550]
  # This filter and the next act only where rows are merged by name, as under the key comm.
  - name: one-socket
    perf: report -s comm,cpu --socket-filter 1
    lines: [25.00% worker 12 002, 18.00% Zip 000, 10.00% worker 7 002, 2.00% zsh 000]
    absent: [zsh 010, zs 003]
  - name: socket-zero
    perf: report -s comm,cpu --socket-filter 0
    lines: [40.00% zsh 010, 5.00% zs 003]
    absent: [worker, Zip]
  - name: part-of-a-symbol
    perf: report -s comm,sym --symbol-filter sc
    lines: ["40.00% zsh [.] scan", "18.00% Zip [k] schedule", "10.00% worker 7 [.] scan"]
    absent: [inflate, parse, "1234"]
  - name: cpu-modes
    perf: report -s cpu --show-cpu-utilization
    lines: [Overhead sys usr CPU, 40.00% 0.00% 40.00% 010, 20.00% 18.00% 2.00% 000]
  - name: by-cpu-mode
    perf: report -F overhead_sys,overhead_us,overhead_guest_sys,overhead_guest_us,cpu
    lines: [18.00% 2.00% 0.00% 0.00% 000, 0.00% 40.00% 0.00% 0.00% 010, 0.00% 35.00% 0.00% 0.00% 002]
  - name: narrow-columns
    perf: report -s comm,dso -w 9,4,5
    lines: [25.00% work libz., "18.00% Zip [kern"]
    absent: [worker, libz.so]
  - name: quiet
    perf: report -q -n -s cpu
    lines: [40.00% 1 010, 35.00% 6 002, 20.00% 13 000, 5.00% 5 003]
    absent: ["#"]
  # The address is that of a row's first sample, in its file; each of these has only one.
  - name: verbose
    perf: report -v -s comm,dso,sym
    lines: [25.00% worker 12 /usr/lib/libz.so.1 0x1008, "0xffffffff81001010", 5.00% zs /usr/bin/app 0x1000]
  - name: no-ipc
    perf: report -F overhead,sym,ipc_null
    lines: ["IPC [IPC Coverage]", "50.00% [.] scan - -"]
  - name: options-of-other-views
    perf: report -s sym --samples 2 --percent-type global-hits --asm-raw
    lines: ["50.00% [.] scan", "25.00% [.] inflate", "18.00% [k] schedule", "5.00% [.] parse"]
  - name: header
    perf: report --header -s cpu
    departs: perfreplay words the attr and the lists of features in its own way
    lines: ["nrcpus avail : 12", "event : name = cycles,", 40.00% 010]
  - name: separator-in-a-name
    perf: report -s comm,dso -t k
    lines: [kwor.er 12klibz.so.1, "k[.ernel..allsyms]"]
