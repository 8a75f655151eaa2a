format: 1
events:
  - name: "net:segment"
    fields: {letter: u8, fin: u8, size: u32}
    print: "\"100%% <%c|%3c|%-3c> [%c%c] size=%d\", REC->letter, REC->letter, REC->letter, REC->fin ? 'F' : '.', ',', REC->size"
threads:
  - {tid: 100, comm: app}
records:
  - sample: {fields: {letter: 65, fin: 1, size: 7}}
  - sample: {fields: {letter: 122, fin: 0, size: 9}}
