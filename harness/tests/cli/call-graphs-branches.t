#!/usr/bin/env bash
# Branch mode and branch history. The graphs are as perf 7.3 prints them.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

shows 'branch mode is the default for a capture with branches' branch-mode -n <<'END'
# Samples: 10  of event 'cycles'
# Event count (approx.): 40
# Overhead       Samples  Command  Source Shared Object  Source Symbol  Target Symbol  Basic Block Cycles
# ........  ............  .......  ....................  .............  .............  ..................
    40.00%            16  app      app                   [.] loop       [.] loop       3
    20.00%             8  app      app                   [.] loop       [.] sqrt       3
    20.00%             8  app      libm.so.6             [.] sqrt       [.] loop       20
    15.00%             6  app      app                   [.] main       [.] main       7
     5.00%             2  app      app                   [.] main       [.] far        -
# Branch Statistics:
COND_FWD:  15.0%
COND_BWD:  40.0%
CROSS_4K:   5.0%
CROSS_2M:  40.0%
    COND:  55.0%
  UNCOND:   5.0%
    CALL:  20.0%
     RET:  20.0%
END
check 'the statistics count what filters hide' prints '^ +COND: +55.0%$' report branch-mode -d libm.so.6
compile odd-branches <<'END'
format: 1
objects: [{name: app, symbols: [main]}, {kind: kernel, symbols: [entry]}]
threads: [{tid: 7, comm: app}]
records:
  - sample:
      ip: main
      branch_stack:
        - {repeat: 3, items: [{from: main, to: entry, cycles: 40000, mispred: 1, in_tx: 1, abort: 1}]}
        - {repeat: 2, items: [{from: entry, to: main, cycles: 1, predicted: 1}]}
        - {from: 0x99, to: main}
END
rows 'flags, and cycles as perf signs them' '3,Y,T,A,-25536 / 2,N,.,.,1 / 1,N/A,.,.,-' \
	odd-branches -b -F sample,mispredict,in_tx,abort,cycles
rows 'each end has its own mode' '3,[.] main,[k] entry / 2,[k] entry,[.] main / 1,[H] 0x0000000000000099,[.] main' \
	odd-branches -F sample,symbol_from,symbol_to
rows '-U drops a branch with an unknown end' '5' odd-branches -F sample -U
rows '--no-branch-stack gives samples' '8,[.] loop / 2,[.] far' branch-mode --no-branch-stack -F sample,sym

shows 'branch history, with loops' loop-nested --branch-history --no-children -s srcline <<'END'
# Samples: 40  of event 'cycles'
# Event count (approx.): 40
# Overhead  Source:Line
# ........  ...........
    75.00%  matrix+16
            |
            ---matrix +16 (COND_BWD)
               matrix +32 (cycles:2)
               matrix +16 (COND_BWD)
               matrix +32 (cycles:2 iter:1 avg_cycles:2)
               matrix +8 (COND_BWD predicted:0.0%)
               matrix +48 (cycles:10)
               matrix +16 (COND_BWD)
               matrix +32 (cycles:2)
               matrix +16 (COND_BWD)
               matrix +32 (cycles:2 iter:1 avg_cycles:16)
               matrix +16 (COND_BWD)
               matrix +32 (cycles:2)
               matrix +8 (COND_BWD predicted:0.0%)
               matrix +48 (cycles:10)
               matrix +0 (CALL)
               main +8 (cycles:5)
    25.00%  other+0
            |
            ---other +0
               clash +1 (cycles:3)
               other +4
               other +33 (cycles:4)
               other +4
               other +33 (cycles:4)
               other +4
               other +33 (cycles:4)
               other +4
               other +33 (cycles:4)
               clash +0
               main +16 (cycles:5)
END
shows 'in caller order, with aborts' branch-mode --branch-history -s sym -q <<'END'
    80.00%  [.] loop
            |
            ---loop +16 (cycles:3)
               loop +24 (RET CROSS_2M)
               sqrt +16 (cycles:20)
               loop +0 (COND_BWD)
               loop +32 (cycles:3)
    20.00%  [.] far
            |
            ---main +8 (cycles:7)
               main +40 (COND_FWD predicted:0.0%)
               main +8 (cycles:7 iter:2 avg_cycles:7)
               far +0 (UNCOND CROSS_4K predicted:0.0% abort:100.0%)
               main +64
END
check 'loop-iter-1 ends in three loops of 23 cycles' same_text \
	'/33.62%/,/30.85%/!d; /iter/!d; s/^[ |]+//' loop-iter-1 --branch-history --no-children <<'END'
f1 +9 (cycles:1 iter:1 avg_cycles:23)
main +22 (cycles:1 iter:1 avg_cycles:23)
main +38 (cycles:1 iter:1 avg_cycles:23)
END
rows 'the rows of branch history have three more columns' \
	'50.00%,thrice+4,[.] thrice,app,50.0%,0,1' \
	loop-few-samples --branch-history --no-children --percent-limit 40 -g graph,101
compile spliced <<'END'
format: 1
objects: [{name: app, symbols: [start, init, main, work, leaf]}]
threads: [{tid: 7, comm: app}]
records:
  - sample:
      stack: [leaf+4, work+12, main+8, init+8, start+8]
      branch_stack: [{from: work+8, to: leaf, cycles: 2, predicted: 1, type: EXTEND_ABI, new_type: 1}]
  - sample: {stack: [work+4, main+8], branch_stack: [{repeat: 128, items: [{from: main, to: work}]}]}
END
shows 'the stored chain follows the branches' spliced -q --branch-history --no-children -s dso <<'END'
   100.00%  app
            |
            |--50.00%--leaf +0 (FAULT_DATA)
            |          work +8 (cycles:2)
            |          leaf +4 (calltrace)
            |          work +12 (calltrace)
            |          main +8 (calltrace)
            |          init +8 (calltrace)
            |
             --50.00%--work +4 (calltrace)
                       main +8 (calltrace)
END
shows '-g branch splices without annotations' spliced -q --no-branch-stack --no-children -g branch -s dso <<'END'
   100.00%  app
            |
            |--50.00%--leaf
            |          work
            |          leaf
            |          work
            |          main
            |          init
            |
             --50.00%--work
                       main
END
compile slow <<'END'
format: 1
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 7, comm: app}]
records:
  - sample:
      ip: work
      branch_stack:
        - {repeat: 2, items: [{from: work+8, to: work+4, cycles: 65535}, {from: work+2, to: work, cycles: 65535}]}
        - {from: main+8, to: work, cycles: 65534}
    repeat: 2
END
check 'the cycles of a loop may pass 16 bits' prints 'main \+8 \(cycles:65534 iter:2 avg_cycles:131070\)' \
	report slow -q --branch-history --no-children
compile moved <<'END'
format: 1
objects: [{name: app, symbols: [first, second]}]
threads: [{tid: 7, comm: app, maps: []}]
records:
  - mmap2: {tid: 7, object: app, start: 0x10000, size: 0x100, offset: 0x1000}
  - {sample: {stack: [0x10008], branch_stack: [{from: 0x10008, to: 0x10004}]}, repeat: 300}
  - mmap2: {tid: 7, object: app, start: 0x10000, size: 0x100, offset: 0x1100}
  - {sample: {stack: [0x10008], branch_stack: [{from: 0x10008, to: 0x10004}]}, repeat: 100}
END
rows 'a branch to one address of two maps has two symbols' '300,[.] first / 100,[.] second' moved -b -F sample,sym
check 'and so has a frame' same_text '' moved --format folded -g count <<'END'
app;first 300
app;second 100
END
check 'a stack of over 127 branches is passed over aloud' fails 0 '127|corrupted' report spliced --branch-history
finish
