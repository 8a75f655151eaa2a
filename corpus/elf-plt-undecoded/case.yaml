format: 1
guards: PLT slots whose instructions are not understood are counted off against .rela.plt.
origin: Written, from scenario.yaml and files.yaml.
queries:
  - name: slots
    run: report --show-total-period -s sym
    facts: [{sym: puts@plt, period: 1}, {sym: exit@plt, period: 2}]
