format: 1
base: scenario.yaml
records:
  - sample: {ip: shrinks, period: 100}
  - sample: {ip: grows, period: 300}
  - sample: {ip: steady, period: 600}
  - sample: {event: instructions, ip: shrinks, period: 1}
  - sample: {event: instructions, ip: grows, period: 4}
