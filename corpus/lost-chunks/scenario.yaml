format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 50}
  - {lost: {lost: 1000}, repeat: 3}
  - {sample: {ip: main}, repeat: 45}
  # Exactly 5%, which is too few for a warning.
  - lost_samples: {lost: 5}
