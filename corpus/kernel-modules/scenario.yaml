# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {kind: kernel, size: 0x2000}
  - {kind: module, name: ext4, path: /lib/modules/6.1.0-9/kernel/fs/ext4.ko, start: 0xffffffffc0000000, size: 0x4000}
  - {kind: module, name: snd, path: /lib/modules/snd-hda-intel.ko.xz, start: 0xffffffffc0010000}
  - {kind: module, name: nft, path: /lib/modules/nf_tables.ko.gz, start: 0xffffffffc0020000}
  - {kind: module, name: bracketed, path: "[bracketed]", start: 0xffffffffc0040000}
  - {kind: module, name: nameless, start: 0xffffffffc0060000}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: kernel+0x1000, period: 101}
  # The lines of a module need not be together. Its last symbol ends a page after its own page.
  - sample: {ip: ext4+0, period: 102}
  - sample: {ip: ext4+0x1ff, period: 103}
  - sample: {ip: ext4+0x200, period: 104}
  - sample: {ip: ext4+0x1fff, period: 105}
  - sample: {ip: ext4+0x2000, period: 106}
  # A name loses its folder and its endings, and dashes become underscores.
  - sample: {ip: snd+8, period: 107}
  - sample: {ip: snd+0x108, period: 108}
  - sample: {ip: nft+8, period: 109}
  - sample: {ip: nft+0x88, period: 110}
  - sample: {ip: bracketed+8, period: 111}
  # One that kallsyms lacks; one that the capture lacks.
  - sample: {ip: nameless+0x48, period: 112}
  - sample: {ip: 0xffffffffc0050008, period: 113}
