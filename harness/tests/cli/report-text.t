#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# The text of flat reports. The tables are as perf 7.3 prints them.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

check 'the default report, whole' same_text '/Overhead/s/ +$//' filters <<'END'
# To display the perf.data header info, please use --header/--header-only options.
#
#
# Total Lost Samples: 0
#
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
#
# Overhead  Command  Shared Object      Symbol
# ........  .......  .................  ......................
#
    49.00%  client   [unknown]          [.] 0x0000000000001234
    26.00%  client   libc.so.6          [.] memcpy
    15.00%  worker   [kernel.kallsyms]  [k] schedule
     6.00%  worker   libc.so.6          [.] memcpy
     3.00%  server   libc.so.6          [.] memcpy
     1.00%  server   server             [.] serve


END
shows 'counts, ids and CPUs' filters -n --show-total-period -s pid,tgid,cpu <<'END'
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
# Overhead       Samples        Period      Pid:Command     Tgid:Command  CPU
# ........  ............  ............  ...............  ...............  ...
    49.00%            49            49      200:client       200:client   003
    26.00%            26            26      200:client       200:client   000
    15.00%            15            15      101:worker       100:server   002
     6.00%             6             6      101:worker       100:server   001
     3.00%             3             3      100:server       100:server   001
     1.00%             1             1      100:server       100:server   000
END
shows 'a separator' filters -t, -n -s comm,sym <<'END'
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
# Overhead,     Samples,Command,Symbol
 49.00% , 49         ,client ,[.] 0x0000000000001234
 26.00% , 26         ,client ,[.] memcpy
 15.00% , 15         ,worker ,[k] schedule
 6.00%  , 6          ,worker ,[.] memcpy
 3.00%  , 3          ,server ,[.] memcpy
 1.00%  , 1          ,server ,[.] serve
END
shows '-F chooses the columns, and their order sorts' filters -F comm,period <<'END'
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
# Command        Period
# .......  ............
  client             75
  server              4
  worker             21
END
shows '-F with a plus adds a column' filters -F +period -s comm <<'END'
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
# Overhead        Period  Command
# ........  ............  .......
    75.00%            75  client
    21.00%            21  worker
     4.00%             4  server
END
shows 'keys that -F lacks are appended' filters -F sample -s dso <<'END'
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
#      Samples  Shared Object
# ............  .................
            15  [kernel.kallsyms]
            35  libc.so.6
             1  server
            49  [unknown]
END
shows '-s with a plus adds a key' filters -s +cpu -C 1 <<'END'
# Samples: 9  of event 'cycles'
# Event count (approx.): 9
# Overhead  Command  Shared Object  Symbol      CPU
# ........  .......  .............  ..........  ...
    66.67%  worker   libc.so.6      [.] memcpy  001
    33.33%  server   libc.so.6      [.] memcpy  001
END
shows 'a filter with one entry takes its column away' filters -c server -d libc.so.6 <<'END'
# comm: server
# dso: libc.so.6
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
# Overhead  Symbol
# ........  ..........
     3.00%  [.] memcpy
END
shows 'places without line data' filters -s srcline <<'END'
# Samples: 100  of event 'cycles'
# Event count (approx.): 100
# Overhead  Source:Line
# ........  ...........
    49.00%  ??:0
    35.00%  memcpy+0
    15.00%  schedule+0
     1.00%  serve+0
END
shows '-q leaves only the rows' filters -q -s comm <<'END'
    75.00%  client
    21.00%  worker
     4.00%  server
END
shows 'thousands of samples are cut short in the heading' weight-313x32 -n -s local_weight,weight --percent-limit 10 <<'END'
# Samples: 1K of event 'cpu/mem-loads,ldlat=30/P'
# Event count (approx.): 10000000
# Overhead       Samples  Local Weight  Weight
# ........  ............  ............  ............
    31.63%           454  32            14528
    13.78%           203  33            6699
    12.43%           183  35            6405
    11.97%           159  36            5724
    10.50%           150  41            6150
END
shows 'weights as keys' weight-struct -s weight,ins_lat,p_stage_cyc,local_retire_lat <<'END'
# Samples: 50  of event 'cycles'
# Event count (approx.): 50
# Overhead  Weight        INSTR Latency  Retire Latency  Local Pipeline Stage Cycle
# ........  ............  .............  ..............  ..........................
    60.00%  300           210            60              2
    20.00%  500           70             40              4
    16.00%  8             0              16              2
     4.00%  8589934590    131070         131070          65535
END
shows 'weights as means' weight-struct -F weight1,weight2,weight3,sym <<'END'
# Samples: 50  of event 'cycles'
# Event count (approx.): 50
#  Weight1   Weight2   Weight3  Symbol
# ........  ........  ........  .........
   858993459.8   13107.0   13108.6  [.] store
      20.0       7.0       2.5  [.] load
END
shows 'a group is one table' group-events -n -s sym <<'END'
# Samples: 18  of events 'anon group { cycles, instructions }'
# Event count (approx.): 13000
#         Overhead                   Samples  Symbol
# ................  ........................  ...........
    75.00%   0.00%             6           0  [.] parse
    25.00%  90.00%             2           9  [.] compute
     0.00%  10.00%             0           1  [.] flush
# Samples: 5  of event 'page-faults'
# Event count (approx.): 5
# Overhead       Samples  Symbol
# ........  ............  .........
    60.00%             3  [.] parse
    40.00%             2  [.] flush
END
shows 'counters that were read' group-reads --show-total-period -s sym <<'END'
# Samples: 9  of events 'anon group { cycles, instructions }'
# Event count (approx.): 20000
#         Overhead                    Period  Symbol
# ................  ........................  ...........
    45.00%   0.00%          4500           0  [.] stall
    30.00%  80.00%          3000        8000  [.] compute
    25.00%  20.00%          2500        2000  [.] parse
END
shows '--group joins events that are no group' lost-samples --group -s sym <<'END'
# Samples: 75  of events 'cycles, instructions, branches'
# Event count (approx.): 75
#                 Overhead  Symbol
# ........................  ........
   100.00% 100.00% 100.00%  [.] main
END
shows 'latency follows overhead' latency-phases -s comm <<'END'
# Samples: 500  of event 'cpu-clock'
# Event count (approx.): 500000000
# Overhead   Latency  Command
# ........  ........  .......
    60.00%    37.50%  worker
    40.00%    62.50%  app
END
shows '--latency puts it first' latency-phases --latency -s parallelism,comm <<'END'
# Samples: 500  of event 'cpu-clock'
# Event count (approx.): 500000000
#  Latency  Overhead  Parallelism  Command
# ........  ........  ...........  .......
    50.00%    20.00%            1  app
    37.50%    60.00%            4  worker
    12.50%    20.00%            4  app
END
shows 'naming one share hides the other' latency-phases -s latency,comm <<'END'
# Samples: 500  of event 'cpu-clock'
# Event count (approx.): 500000000
#  Latency  Command
# ........  .......
    62.50%  app
    37.50%  worker
END
shows 'memory mode' mem-levels --mem-mode -n -s mem,snoop,tlb,locked,blocked <<'END'
# Samples: 36  of event 'cpu/mem-loads/P'
# Total weight : 1000
# Sort order   : mem,snoop,tlb,locked,blocked
# Overhead       Samples  Memory access                            Snoop         TLB access              Locked  Blocked
# ........  ............  .......................................  ............  ......................  ......  ..........
    40.00%             2  Remote socket, same board RAM hit        Hit           N/A                     N/A      Data Addr
    27.00%             1  CXL hit                                  N/A           N/A                     N/A      N/A
    15.00%             3  L3 hit                                   HitM          L2 miss                 Yes      N/A
    10.00%            28  L1 hit                                   None          L1 or L2 hit            No       N/A
     8.00%             2  L2 or L3 miss                            Miss          Walker hit              No       Data
END
shows 'records and losses' lost-samples --stat <<'END'
Aggregated stats:
               TOTAL events:         82
                COMM events:          1  ( 1.2%)
              SAMPLE events:         75  (91.5%)
               MMAP2 events:          1  ( 1.2%)
        LOST_SAMPLES events:          5  ( 6.1%)
cycles stats:
              SAMPLE events:         40
instructions stats:
              SAMPLE events:         25
        LOST_SAMPLES events:          7
branches stats:
              SAMPLE events:         10
        LOST_SAMPLES events:         12
  LOST_SAMPLES (BPF) events:        100
branch-misses stats:
        LOST_SAMPLES events:          6
END

compile renamed <<'END'
format: 1
threads: [{tid: 1, comm: long-first-name}]
records:
  - {sample: {ip: 1, code_page_size: 4096, data_page_size: 0x200000}, repeat: 2}
  - comm: {name: sh}
  - sample: {ip: 1, code_page_size: 0x40000000}
END
shows 'an earlier name is cut to the width of the last' renamed -q -s comm,pid <<'END'
    66.67%  long-fi        1:sh
    33.33%  sh             1:sh
END
shows '-w widens it' renamed -q -s comm,pid -w 0,15 <<'END'
    66.67%  long-first-name        1:sh
    33.33%  sh                     1:sh
END
rows 'page sizes' '2,4K,2M / 1,1024M,N/A' renamed -F sample,code_page_size,data_page_size
shows 'a span of time is named in the heading' filters -s comm --time 1,2 <<'END'
# Samples: 4  of event 'cycles' (time slices: 1,2)
# Event count (approx.): 4
# Overhead  Command
# ........  .......
   100.00%  server
END
check 'a field that was not recorded gets a note' fails 0 'note: .*perf record --sample-cpu' report renamed -s cpu
no_leader() {
	compile leaderless <<<'{format: 1, events: [cycles, {name: branches, leader: cycles}],
  records: [sample: {event: branches, ip: 1}]}' &&
		fails 0 "group of 'cycles' is not shown" report leaderless && lacks out 100.00 &&
		prints '^branches' report leaderless --format tsv
}
check 'a group whose leader has no samples has only typed rows' no_leader

rows '--no-group gives a table for each event' \
	'6,[.] parse / 2,[.] compute / 9,[.] compute / 1,[.] flush / 3,[.] parse / 2,[.] flush' \
	group-events --no-group -F sample,sym
rows 'a key may be cut short, in any letter case' 'client / server / worker' filters -F COM
rows 'in -F, weight is the mean' '858993459.8,[.] store / 20.0,[.] load' weight-struct -F weight,sym
rows 'data symbols' '90.00%,[.] table+0x10 / 10.00%,[.] table+0x0' mem-unlike --mem-mode -s symbol_daddr

empty_events() {
	exits 0 report lost-samples --skip-empty && lacks out branch-misses &&
		prints "Samples: 0  of event 'branch-misses'" report lost-samples --no-skip-empty &&
		exits 0 report stat-16530 --stats && lacks out 'dummy|LOST' &&
		prints '^dummy.* stats:$' report stat-16530 --stat --no-skip-empty && has out ' LOST events: +0 '
}
check '--no-skip-empty shows what has no samples' empty_events

compile serial <<'END'
format: 1
machine: {cpus: 2, arch: aarch64}
events: [{name: cycles, flags: [context_switch]}]
records: [{sample: {ip: 1, p_stage_cyc: 5}, repeat: 99}, switch, {sample: {ip: 1}}]
END
hidden_latency() {
	exits 0 report serial && lacks out Latency && prints Latency report serial --latency
}
check 'latency is hidden if 99% of the samples ran alone' hidden_latency
stage_cycles() {
	exits 0 report serial -s comm,p_stage_cyc && has err "'p_stage_cyc' is left out: aarch64" &&
		sed s/aarch64/ppc64le/ serial/scenario.yaml | compile power &&
		prints 'Finish Cyc +Dispatch Cyc' report power -s local_ins_lat,local_p_stage_cyc
}
check 'the architecture decides on stage cycles' stage_cycles

compile future <<'END'
format: 1
records:
  - sample: {ip: 1, weight: 3, data_src: {lvl: HIT, lvl_num: L0}}
  - sample: {ip: 1, weight: 2, data_src: {lvl: MISS, lvl_num: RAM, remote: 1, hops: 6}}
  - sample: {ip: 1, weight: 1, data_src: {lvl: HIT}}
END
rows 'levels that perf has no name for' '50.00%,L0 hit / 33.33%,Remote 6 hops RAM miss / 16.67%,N/A' \
	future --mem-mode -s mem

mangled() {
	compile mangled <<<'{format: 1, objects: [{name: app, symbols: [_ZN2ns3runEi]}], threads: [{tid: 1}],
  records: [sample: {ip: _ZN2ns3runEi}]}' && prints '\] _ZN2ns3runEi$' report mangled --no-demangle
}
check '--no-demangle keeps a name as it is' mangled

# Warnings.
warns() {
	exits 0 report "$1" && diff -u - <(grep . err) && exits 0 report "$1" -q && lacks err .
}
check 'lost samples are warned of, but not under -q' warns lost-samples <<'END'
Warning:
Processed 100 samples and lost 25.00%!
END
check 'and counted in the preamble' prints '^# Total Lost Samples: 25$' report lost-samples
check 'lost chunks, but not 5% of the samples' warns lost-chunks <<'END'
Warning:
Processed 101 events and lost 3 chunks!
Check IO/CPU overload!
END
check 'AUX losses' warns lost-aux <<'END'
Warning:
AUX data lost 3 times out of 63!
Warning:
AUX data had gaps in it 5 times out of 63!
Are you running a KVM guest in the background?
Warning:
AUX data detected collision  9 times out of 63!
END
compile late <<'END'
format: 1
records:
  - sample: {ip: 1, time: 50}
  - {finished_round: {}, repeat: 2}
  - {sample: {ip: 1, time: 40}, repeat: 2}
END
check 'records that come two rounds late' warns late <<'END'
Warning:
2 out of order events recorded.
END
compile idle <<<'{format: 1, threads: [{tid: 1, comm: idle}]}'
check 'a capture without samples' warns idle <<<'The idle/perf.data data has no samples!'

# The header.
compile described --compression compressed <<'END'
format: 1
machine: {host: box, release: 6.1.0, cpus: 8, memory: 4096, cpuid: "Maker,1,2", cpu_description: Chip,
          perf_version: "6.1", command: [perf, record, -b]}
events: [cycles, {name: instructions, leader: cycles}]
records: [sample: {ip: 1, branch_stack: [{from: 1, to: 2}]}]
END
check '--header-only describes the machine' same_text \
	's/ +$//; /^# (host|os|perf|arch|nr|cpu|total|cmd|group|contains|Samples)/!d' described --header-only <<'END'
# hostname : box
# os release : 6.1.0
# perf version : 6.1
# arch : x86_64
# nrcpus online : 8
# nrcpus avail : 8
# cpudesc : Chip
# cpuid : Maker,1,2
# total memory : 4096 kB
# cmdline : perf record -b
# contains samples with branch stack
# group: {cycles,instructions}
END
check 'and the events' has out '^# event : name = instructions, .*id = \{ 2 \}.* sample_type = IP\|TID\|TIME'
check 'and the compression' has out '^# compressed : Zstd, level = 0'
header_first() {
	prints '^# pmu mappings: .*software = 1' report real-switches --header "$@" &&
		has out '^# sample duration : +[0-9.]+ ms' && has out 'Samples: 122|SAMPLE events: +122'
}
check '--header comes before the rows' header_first
check 'and before the counts' header_first --stat

# Typed output.
check 'TSV' same_text 's/\t/|/g' filters --format tsv -s pid,sym --tid 101 <<'END'
event|overhead|samples|period|pid|pid_comm|mode|sym
cycles|15.00|15|15|101|worker|k|schedule
cycles|6.00|6|6|101|worker|.|memcpy
END
check 'CSV' same_text 's/\r$//' mem-levels --format CSV --mem-mode -s mem,weight --percent-limit 20 <<'END'
event,overhead,samples,period,mem,local_weight,weight
cpu/mem-loads/P,40.00,2,400,"Remote socket, same board RAM hit",200,400
cpu/mem-loads/P,27.00,1,270,CXL hit,270,270
END
json() {
	prints '"lost_samples": ?25' report lost-samples --format json -s comm &&
		has out '"event": ?"branches", ?"overhead": ?100.00, ?"samples": ?10,'
}
check 'JSON has the summary too' json
check 'the header is a table too' prints $'^hostname\tbox$' report described --header-only --format tsv
compile twice <<<'{format: 1, events: [cycles, {name: cycles, label: again}],
  records: [sample: {ip: 1}, sample: {event: again, ip: 1}]}'
check 'a repeated event name is numbered' prints '^cycles#2' report twice --format tsv
finish
