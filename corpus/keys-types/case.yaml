format: 1
guards: A sampled access is booked on the type, the member and the cache line that its instruction touches.
origin: Written, from scenario.yaml. The ELF file is built by `make -C sources`.
queries:
  - name: type
    perf: report -s type
    needs: [dwarf]
    lines: [60.00% struct queue, 40.00% struct item]
  - name: typeoff
    perf: report -s type,typeoff
    needs: [dwarf]
    lines: [40.00% struct item, (head), (tail), (length)]
  - name: typecln
    perf: report -s type,typecln
    needs: [dwarf]
    lines:
      - "40.00% struct item struct item: cache-line 0"
      - "38.00% struct queue struct queue: cache-line 0"
      - "22.00% struct queue struct queue: cache-line 1"
