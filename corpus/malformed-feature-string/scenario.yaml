# The length of the host name is 2 GiB.
format: 1
base: ../input-plain/scenario.yaml
features: {HOSTNAME: [u32: 0x7fffffff, text: builder]}
