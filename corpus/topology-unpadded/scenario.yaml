format: 1
machine: {cpus: 2}
features:
  CPU_TOPOLOGY: [u32: 2, u32: 8, text: "0", u32: 8, text: "1", u32: 2, u32: 8, text: "0", u32: 8, text: "1",
                 u32: 0, u32: 0, u32: 0, u32: 1]
records:
  - sample: {ip: 0x1000, cpu: 0, period: 1}
  - sample: {ip: 0x1000, cpu: 1, period: 2}
