# Loads by dd with few distinct weights. perf before 5.16 summed the weight into the key that it
# compared, and so split these rows. The periods add up to 10,000,000.
format: 1
events:
  - {name: "cpu/mem-loads,ldlat=30/P", label: loads, type: raw, config: 0x1cd, config1: 30}
objects:
  - kind: kernel
    path: /boot/vmlinux
    symbols: [lockref_get_not_zero, lockref_put_return, __fget_light, clear_user_erms]
threads:
  - {tid: 100, comm: dd}
records:
  - shuffle: 313
    records:
      - {sample: {ip: lockref_get_not_zero+8, weight: 32, period: 6783}, repeat: 313}
      - {sample: {ip: lockref_get_not_zero+8, weight: 35, period: 6792}, repeat: 183}
      - {sample: {ip: lockref_get_not_zero+8, weight: 36, period: 7528}, repeat: 159}
      - {sample: {ip: lockref_get_not_zero+8, weight: 33, period: 6752}, repeat: 113}
      - {sample: {ip: lockref_get_not_zero+8, weight: 34, period: 6924}, repeat: 92}
      - {sample: {ip: lockref_get_not_zero+8, weight: 37, period: 7068}, repeat: 59}
      - {sample: {ip: lockref_get_not_zero+8, weight: 269, period: 8000}, repeat: 1}
      - {sample: {ip: lockref_get_not_zero+8, weight: 38, period: 8000}, repeat: 1}
      - {sample: {ip: lockref_put_return+4, weight: 32, period: 7376}, repeat: 141}
      - {sample: {ip: lockref_put_return+4, weight: 33, period: 6833}, repeat: 90}
      - {sample: {ip: __fget_light+16, weight: 41, period: 7000}, repeat: 150}
      - {sample: {ip: clear_user_erms+2, weight: 57, period: 7000}, repeat: 127}
      - {sample: {ip: clear_user_erms+2, weight: 112, period: 10051}}
