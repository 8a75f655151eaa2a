format: 1
objects:
  - {name: app, path: "/opt/my app/=a,b\"c", symbols: [{name: "operator<< [\"q\", \t]", label: odd}]}
threads:
  - {tid: 101, comm: "a b  c"}
  - {tid: 102, comm: "[x] (y)"}
  - {tid: 103, comm: "tab\there"}
  - {tid: 104, comm: "two\nlines"}
  - {tid: 105, comm: "say \"hi\", it's"}
  - {tid: 106, comm: "\e[31mred"}
  - {tid: 107, comm: x}
  - {tid: 108, comm: "=1+1"}
  - {tid: 109, comm: "# not ok <b>"}
  - {tid: 110, comm: {hex: 62ff64}}
records:
  - {sample: {tid: 101, ip: odd}, repeat: 1}
  - {sample: {tid: 102, ip: odd}, repeat: 2}
  - {sample: {tid: 103, ip: odd}, repeat: 3}
  - {sample: {tid: 104, ip: odd}, repeat: 4}
  - {sample: {tid: 105, ip: odd}, repeat: 5}
  - {sample: {tid: 106, ip: odd}, repeat: 6}
  - {sample: {tid: 107, ip: odd}, repeat: 7}
  - {sample: {tid: 108, ip: odd}, repeat: 8}
  - {sample: {tid: 109, ip: odd}, repeat: 9}
  - {sample: {tid: 110, ip: odd}, repeat: 10}
