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
  - name: code-page-size
    run: report -s code_page_size -F sample,period,code_page_size
    rows: 4
    facts:
      - {code_page_size: 4K, period: 500}
      - {code_page_size: 2M, period: 300}
      - {code_page_size: 1G, period: 180}
      - {code_page_size: N/A, period: 20}
  - name: srcline
    run: report -n -s srcline -U
    rows: 5
    facts:
      - {srcline: scan+4, period: 400}
      - {srcline: scan+32, period: 100}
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
