format: 1
guards: >-
  Names of C++, Rust, OCaml and Java are demangled, others are left alone, and --no-demangle leaves
  all.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
defects:
  no-ocaml: does not demangle OCaml
  rust-escapes: leaves a Rust name mangled if it holds a brace
queries:
  - name: demangled
    run: report -n --show-total-period -s sym
    known: {cxx-parameters: [5.10, 6.1], no-ocaml: [5.10], rust-escapes: [6.12]}
    rows: 21
    facts:
      - {sym: "parse(int)", samples: 1, period: 101}
      - {sym: "parse(char const*)", samples: 1, period: 102}
      - {sym: "store::Table::find(unsigned long const&) const", samples: 1, period: 103}
      - {sym: "store::Table::Table()", samples: 1, period: 104}
      - {sym: "store::Table::~Table()", samples: 1, period: 105}
      - {sym: "store::Table::operator[](unsigned long)", samples: 1, period: 106}
      - {sym: "double largest<double>(double, double)", samples: 1, period: 107}
      - {sym: "(anonymous namespace)::hidden()", samples: 1, period: 108}
      - {sym: "main::{lambda(int)#1}::operator()(int) const", samples: 1, period: 109}
      - {sym: "parse(int) [clone .cold]", samples: 1, period: 110}
      - {sym: "non-virtual thunk to store::Table::flush()", samples: 1, period: 111}
      - {sym: "wide(unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long)", samples: 1, period: 112}
      - {sym: "store::table::insert", samples: 1, period: 113}
      - {sym: "<store::Table as core::fmt::Debug>::fmt", samples: 1, period: 114}
      - {sym: "store::scan::{{closure}}", samples: 1, period: 115}
      - {sym: Store.find_123, samples: 1, period: 116}
      - {sym: "Store.>>=_45", samples: 1, period: 117}
      - {sym: "store.Table.find(int, long)", samples: 1, period: 118}
      - {sym: _Z_axis, samples: 1, period: 119}
      - {sym: camel_case, samples: 1, period: 120}
      - {sym: Lookup, samples: 1, period: 121}
  - name: mangled
    run: report -n --show-total-period -s sym --no-demangle
    rows: 21
    facts:
      - {sym: _Z5parsei, samples: 1, period: 101}
      - {sym: _Z5parsePKc, samples: 1, period: 102}
      - {sym: _ZNK5store5Table4findERKm, samples: 1, period: 103}
      - {sym: _ZN5store5TableC2Ev, samples: 1, period: 104}
      - {sym: _ZN5store5TableD1Ev, samples: 1, period: 105}
      - {sym: _ZN5store5TableixEm, samples: 1, period: 106}
      - {sym: _Z7largestIdET_S0_S0_, samples: 1, period: 107}
      - {sym: _ZN12_GLOBAL__N_16hiddenEv, samples: 1, period: 108}
      - {sym: _ZZ4mainENKUliE_clEi, samples: 1, period: 109}
      - {sym: _Z5parsei.cold, samples: 1, period: 110}
      - {sym: _ZThn8_N5store5Table5flushEv, samples: 1, period: 111}
      - {sym: _Z4wideyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy, samples: 1, period: 112}
      - {sym: _ZN5store5table6insert17h5c1d9e07a3b35f21E, samples: 1, period: 113}
      - {sym: "_ZN49_$LT$store..Table$u20$as$u20$core..fmt..Debug$GT$3fmt17h88f0a2c41be7d302E", samples: 1, period: 114}
      - {sym: "_ZN5store4scan28_$u7b$$u7b$closure$u7d$$u7d$17h1f6e44b09d2a7c90E", samples: 1, period: 115}
      - {sym: camlStore__find_123, samples: 1, period: 116}
      - {sym: "camlStore__$3e$3e$3d_45", samples: 1, period: 117}
      - {sym: "Lstore/Table;find(IJ)Z", samples: 1, period: 118}
      - {sym: _Z_axis, samples: 1, period: 119}
      - {sym: camel_case, samples: 1, period: 120}
      - {sym: Lookup, samples: 1, period: 121}
