# A record header of size 0, then the rest of an entry.
format: 1
base: ../input-plain/scenario.yaml
features: {BUILD_ID: [u32: 0, u16: 2, u16: 0, u32: -1, {repeat: 3, items: [0]}, text: /usr/bin/app]}
