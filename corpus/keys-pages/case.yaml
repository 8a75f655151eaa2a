format: 1
guards: The page sizes of code and of data stay apart, and are shown in the right unit.
origin: Written, from scenario.yaml.
queries:
  - name: code
    run: report -s code_page_size -F sample,period,code_page_size
    rows: 5
    facts:
      - {code_page_size: 4K, period: 500}
      - {code_page_size: 64K, period: 50}
      - {code_page_size: 2M, period: 250}
      - {code_page_size: 1024M, period: 180}
      - {code_page_size: N/A, period: 20}
  - name: data
    run: report --mem-mode -s data_page_size -F sample,data_page_size
    rows: 4
    facts:
      - {data_page_size: 4K, samples: 2}
      - {data_page_size: 2M, samples: 2}
      - {data_page_size: 16G, samples: 1}
      - {data_page_size: N/A, samples: 1}
