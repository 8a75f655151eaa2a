# Mangled names, as compilers write them.

# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text

# C++: overloads, members, operators, templates, and what the compiler adds.
define "_Z5parsei", 0x0, 0x10
define "_Z5parsePKc", 0x10, 0x10
define "_ZNK5store5Table4findERKm", 0x20, 0x10
define "_ZN5store5TableC2Ev", 0x30, 0x10
define "_ZN5store5TableD1Ev", 0x40, 0x10
define "_ZN5store5TableixEm", 0x50, 0x10
define "_Z7largestIdET_S0_S0_", 0x60, 0x10
define "_ZN12_GLOBAL__N_16hiddenEv", 0x70, 0x10
define "_ZZ4mainENKUliE_clEi", 0x80, 0x10
define "_Z5parsei.cold", 0x90, 0x10
define "_ZThn8_N5store5Table5flushEv", 0xa0, 0x10
define "_Z4wideyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy", 0xb0, 0x10

# Rust: the hash goes, and the escapes become punctuation.
define "_ZN5store5table6insert17h5c1d9e07a3b35f21E", 0xc0, 0x10
define "_ZN49_$LT$store..Table$u20$as$u20$core..fmt..Debug$GT$3fmt17h88f0a2c41be7d302E", 0xd0, 0x10
define "_ZN5store4scan28_$u7b$$u7b$closure$u7d$$u7d$17h1f6e44b09d2a7c90E", 0xe0, 0x10

# OCaml.
define "camlStore__find_123", 0xf0, 0x10
define "camlStore__$3e$3e$3d_45", 0x100, 0x10

# Java, as an agent writes it into a file of compiled code.
define "Lstore/Table;find(IJ)Z", 0x110, 0x10

# These only look mangled.
define "_Z_axis", 0x120, 0x10
define "camel_case", 0x130, 0x10
define "Lookup", 0x140, 0x10
.org 0x150
