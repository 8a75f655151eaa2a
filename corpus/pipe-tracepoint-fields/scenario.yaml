format: 1
file: {pipe: true}
events: [{name: "test:tick", fields: {count: u32}}]
records:
  - {sample: {fields: {count: 7}}, repeat: 2}
  - sample: {fields: {count: 9}}
