format: 1
events:
  - name: "demo:transfer"
    config: 0x0123
    fields: {flags: u8, port: u16, status: s32, bytes: u64, device: text8, path: string}
    print: '"port=%u status=%d bytes=%llu flags=%x %s %s", REC->port, REC->status, REC->bytes, REC->flags, REC->device, __get_str(path)'
threads:
  - {tid: 300, comm: app}
records:
  - {sample: {fields: {flags: 0xa1, port: 258, status: -5, bytes: 0x0100000002, device: sda1, path: /srv/file}}, repeat: 2}
