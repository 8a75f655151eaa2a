format: 1
records: [lost_samples: {lost: 7}]
