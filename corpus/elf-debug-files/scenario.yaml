# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {path: /opt/lib/whole, offset: 0, build_id: "0101010101010101010101010101010101010101"}
  - {path: /opt/lib/stripped, offset: 0, build_id: "0202020202020202020202020202020202020202"}
  - {path: /opt/lib/beside, offset: 0, build_id: "0303030303030303030303030303030303030303"}
  - {path: /opt/lib/below, offset: 0, build_id: "0404040404040404040404040404040404040404"}
  - {path: /opt/lib/linked, offset: 0, build_id: "0505050505050505050505050505050505050505"}
  - {path: /opt/lib/suffixed, offset: 0, build_id: "0606060606060606060606060606060606060606"}
  - {path: /opt/lib/mirrored, offset: 0, build_id: "0707070707070707070707070707070707070707"}
  - {path: /opt/lib/by_id, offset: 0, build_id: "0808080808080808080808080808080808080808"}
  - {path: /opt/lib/embedded, offset: 0, build_id: "0909090909090909090909090909090909090909"}
  - {path: /opt/lib/cached, offset: 0, build_id: "0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a"}
  - {path: /opt/lib/cached_debug, offset: 0, build_id: "0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b"}
  - {path: /opt/lib/mini, offset: 0, build_id: "0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c"}
  - {path: /opt/lib/stale, offset: 0, build_id: "0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d"}
  - {path: /opt/lib/rebuilt, offset: 0, build_id: "0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e"}
  - {path: /opt/lib/short_id, offset: 0, build_id: "0f0f0f0f0f0f0f0f"}
  - {path: /opt/lib/padded_id, offset: 0, build_id: "1010101010101010101010101010101000000000"}
  - {path: /opt/lib/mapped_id, offset: 0, mapped: false}
  - {path: /opt/lib/mapped_other, offset: 0, mapped: false}
  - {path: /opt/lib/partial, offset: 0, build_id: "1313131313131313131313131313131313131313"}
  - {path: /opt/lib/truncated, offset: 0}
  - {path: /opt/lib/script, offset: 0}
  - {path: /opt/lib/empty, offset: 0}
threads:
  - {tid: 100, comm: app}
records:
  # It has its own symbol table.
  - sample: {ip: whole+0x404, period: 101}
  - sample: {ip: whole+0x444, period: 102}
  # Only the dynamic symbols are left.
  - sample: {ip: stripped+0x404, period: 103}
  - sample: {ip: stripped+0x444, period: 104}
  # A debug link: beside the file, in .debug below it, and under /usr/lib/debug.
  - sample: {ip: beside+0x404, period: 105}
  - sample: {ip: beside+0x444, period: 106}
  - sample: {ip: below+0x404, period: 107}
  - sample: {ip: below+0x444, period: 108}
  - sample: {ip: linked+0x404, period: 109}
  - sample: {ip: linked+0x444, period: 110}
  # Without a link: by path, with and without .debug; by build id; in .debug below it.
  - sample: {ip: suffixed+0x404, period: 111}
  - sample: {ip: suffixed+0x444, period: 112}
  - sample: {ip: mirrored+0x404, period: 113}
  - sample: {ip: mirrored+0x444, period: 114}
  - sample: {ip: by_id+0x404, period: 115}
  - sample: {ip: by_id+0x444, period: 116}
  - sample: {ip: embedded+0x404, period: 117}
  - sample: {ip: embedded+0x444, period: 118}
  # The build id cache has the file, which is gone; or its debug file.
  - sample: {ip: cached+0x404, period: 119}
  - sample: {ip: cached+0x444, period: 120}
  - sample: {ip: cached_debug+0x404, period: 121}
  - sample: {ip: cached_debug+0x444, period: 122}
  # Compressed, in .gnu_debugdata.
  - sample: {ip: mini+0x404, period: 123}
  - sample: {ip: mini+0x444, period: 124}
  # The debug file is of another build; the file itself is, by the last byte of its id.
  - sample: {ip: stale+0x404, period: 125}
  - sample: {ip: stale+0x444, period: 126}
  - sample: {ip: rebuilt+0x404, period: 127}
  - sample: {ip: rebuilt+0x444, period: 128}
  # Ids of 8 and 16 bytes. An old recorder pads the second with zeros.
  - sample: {ip: short_id+0x404, period: 129}
  - sample: {ip: short_id+0x444, period: 130}
  - sample: {ip: padded_id+0x404, period: 131}
  - sample: {ip: padded_id+0x444, period: 132}
  # The id is in the MMAP2 record.
  - mmap2: {object: mapped_id, build_id: "1111111111111111111111111111111111111111"}
  - sample: {ip: mapped_id+0x404, period: 133}
  - sample: {ip: mapped_id+0x444, period: 134}
  - mmap2: {object: mapped_other, build_id: "1212121212121212121212121212121212121212"}
  - sample: {ip: mapped_other+0x404, period: 135}
  - sample: {ip: mapped_other+0x444, period: 136}
  # What .symtab lacks comes from .dynsym.
  - sample: {ip: partial+0x404, period: 137}
  - sample: {ip: partial+0x444, period: 138}
  # These are no ELF files.
  - sample: {ip: truncated+0x404, period: 139}
  - sample: {ip: truncated+0x444, period: 140}
  - sample: {ip: script+0x404, period: 141}
  - sample: {ip: script+0x444, period: 142}
  - sample: {ip: empty+0x404, period: 143}
  - sample: {ip: empty+0x444, period: 144}
