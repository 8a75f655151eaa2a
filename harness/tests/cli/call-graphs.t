#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# Call chains and collapsed stacks. The graphs are as perf 7.3 prints them.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

shows 'by default, Children and a graph from the root' chain-recursion -s sym <<'END'
# Samples: 10  of event 'cycles'
# Event count (approx.): 1000
# Children      Self  Symbol
# ........  ........  .........
   100.00%    10.00%  [.] main
            |
            |--60.00%--walk
            |          walk
            |          |
            |           --40.00%--walk
            |                     visit
            |
             --30.00%--even
                       odd
                       even
                       odd
    60.00%    20.00%  [.] walk
            |
            |--40.00%--walk
            |          walk
            |          walk
            |          visit
            |
             --20.00%--main
                       walk
                       walk
    40.00%    40.00%  [.] visit
            |
            ---walk
               walk
               walk
               visit
    30.00%    30.00%  [.] odd
            |
            ---even
               odd
               even
               odd
    30.00%     0.00%  [.] even
            |
            ---odd
               even
               odd
END
check 'a graph, to the byte' same_text 's/$/$/' chain-lbr -q -s comm --no-children -G <<'END'
   100.00%  app$
            |$
            ---main$
               |          $
               |--70.00%--parse$
               |          |          $
               |           --50.00%--scan$
               |          $
                --30.00%--render$
                          scan$
$
$
$
END
shows '--no-children starts at the leaf' chain-kernel -q -s sym --no-children <<'END'
    70.00%  [k] copy_user
            |
            |--45.00%--vfs_write
            |          do_syscall
            |          write
            |          save
            |          main
            |
             --25.00%--vfs_read
                       do_syscall
                       read
                       load
                       main
    15.00%  [k] do_syscall
            |
            ---write
               save
               main
    10.00%  [.] save
            |
            ---main
     5.00%  [.] load
END
shows 'a bare -g starts at the root even then' chain-lbr -q -s dso --no-children -g <<'END'
   100.00%  app
            |
            ---main
               |
               |--70.00%--parse
               |          |
               |           --50.00%--scan
               |
                --30.00%--render
                          scan
END
shows '-G beats callee' chain-deferred -q -s dso -g callee -G --no-children <<'END'
    90.00%  [kernel.kallsyms]
            |
            ---main
               |
               |--40.00%--save
               |          vfs_write
               |
               |--30.00%--load
               |          vfs_read
               |
                --20.00%--vfs_read
    10.00%  app
            |
            ---main
               save
END
shows 'fractal, with a remainder' chain-kernel -q -s comm -g fractal,30 <<'END'
   100.00%   100.00%  app
            |
            |--95.00%--main
            |          |
            |          |--73.68%--save
            |          |          |
            |          |           --100.00%--write
            |          |                     do_syscall
            |          |                     |
            |          |                      --100.00%--vfs_write
            |          |                                copy_user
            |           --26.32%--[...]
             --5.00%--[...]
END
shows 'flat' chain-lbr -q -s dso -g flat <<'END'
   100.00%   100.00%  app
           50.00%
                main
                parse
                scan
           30.00%
                main
                render
                scan
           70.00%
                main
                parse
END
shows 'folded, with counts and a separator' chain-kernel -q -s dso --no-children -g folded,count -t : <<'END'
 85.00% :[kernel.kallsyms]
9 copy_user:vfs_write:do_syscall:write:save:main
5 copy_user:vfs_read:do_syscall:read:load:main
3 do_syscall:write:save:main
 15.00% :app
2 save:main
END
shows 'periods and addresses' chain-recursion -q -s dso -g graph,period,address <<'END'
   100.00%   100.00%  app
            |
            |--600--main +8
            |          walk +16
            |          |
            |          |--400--walk +16
            |          |          walk +8
            |          |          visit +0
            |          |
            |           --200--walk +0
            |
            |--300--main +16
            |          even +8
            |          odd +8
            |          even +8
            |          odd +0
            |
             --100--main +0
END
shows 'a print limit' chain-kernel -q -s dso --no-children -g folded,0.5,1 <<'END'
    85.00%  [kernel.kallsyms]
45.00% copy_user;vfs_write;do_syscall;write;save;main
    15.00%  app
10.00% save;main
END
shows '--percent-limit is the threshold too' chain-recursion -q -s dso --percent-limit 35 <<'END'
   100.00%   100.00%  app
            |
            ---main
               |
                --60.00%--walk
                          walk
                          |
                           --40.00%--walk
                                     visit
END
shows 'of --percent-limit and -g, the later sets the threshold' chain-recursion -q -s dso \
	-g graph,1 --percent-limit 50 <<'END'
   100.00%   100.00%  app
            |
            ---main
               |
                --60.00%--walk
                          walk
END
shows '--max-stack keeps the outer frames in caller order' chain-recursion -q -s dso --max-stack 2 <<'END'
   100.00%   100.00%  app
            |
            ---main
               |
               |--60.00%--walk
               |
                --30.00%--even
END
shows 'and the inner ones in callee order' chain-recursion -q -s dso --max-stack 2 -g folded,callee <<'END'
   100.00%   100.00%  app
40.00% visit;walk
30.00% odd;even
20.00% walk;walk
10.00% main
END
shows 'words may be cut short' chain-lbr -q -s dso -g fo,cou,callee <<'END'
   100.00%   100.00%  app
5 scan;parse;main
3 scan;render;main
2 parse;main
END
shows 'Children of kernel and user objects' chain-kernel -n -s dso --children -g none <<'END'
# Samples: 20  of event 'cycles'
# Event count (approx.): 20
# Children      Self       Samples  Shared Object
# ........  ........  ............  .................
   100.00%    15.00%             3  app
    85.00%    85.00%            17  [kernel.kallsyms]
    85.00%     0.00%             0  libc.so.6
END
shows 'a real recording' real-call-graph -q -s comm -g graph,25 --no-inline <<'END'
   100.00%   100.00%  phases
            |
            |--71.22%--__libc_start_call_main
            |          |
            |           --70.50%--main
            |                     |
            |                      --51.80%--clock_gettime@@GLIBC_2.17
            |                                |
            |                                 --50.36%--__vdso_clock_gettime
            |                                           |
            |                                            --46.04%--entry_SYSCALL_64_after_hwframe
            |                                                      do_syscall_64
            |                                                      |
            |                                                       --36.69%--__x64_sys_clock_gettime
            |                                                                 |
            |                                                                  --28.78%--thread_cpu_clock_get
            |                                                                            |
            |                                                                             --25.90%--task_sched_runtime
            |
             --27.34%--start_thread
                       work
END
shows 'relative shares leave the graph as it is' chain-kernel -q -s comm,dso -d app --percentage relative <<'END'
# dso: app
   100.00%   100.00%  app
            |
             --10.00%--main
                       save
END
shows 'words after none are not read' chain-recursion -q -s sym -g none,callee --max-stack 2 <<'END'
   100.00%    10.00%  [.] main
    60.00%    20.00%  [.] walk
    40.00%    40.00%  [.] visit
    30.00%    30.00%  [.] odd
    30.00%     0.00%  [.] even
END
rows '-g none needs no chains' '75.00%,client' filters -s comm -g none --tid 200

compile gaps <<'END'
format: 1
machine: {cpus: 2}
events: [{name: cycles, period: 10, flags: [context_switch]}]
objects: [{name: app, symbols: [main, "a;b"]}]
threads: [{tid: 7, comm: app}]
records:
  - {sample: {stack: ["a;b", 0x1234, 0, main+8]}, repeat: 2}
  - switch
  - sample: {callchain: [HYPERVISOR, main, USER, main], ip: main}
END
shows 'frames without a symbol are addresses' gaps -q -F overhead,dso --no-children -g folded,caller <<'END'
   100.00%  app
66.67% main;0;0x1234;a;b
33.33% main;0x400000
END
shows '-U drops them' gaps -q -F overhead,dso --no-children -g folded,caller -U <<'END'
   100.00%  app
66.67% main;a;b
33.33% main
END
shows 'Children have a latency too' gaps -s sym -g none --latency -U <<'END'
# Samples: 3  of event 'cycles'
# Event count (approx.): 30
# Latency  Children   Latency      Self  Symbol
# .......  ........  ........  ........  ........
   100.00%   100.00%    20.00%    33.33%  [.] main
   80.00%    66.67%    80.00%    66.67%  [.] a;b
END

# Collapsed stacks.
shows '--format folded gives one line for each stack' chain-recursion --format folded <<'END'
app;main;walk;walk;walk;visit 400
app;main;even;odd;even;odd 300
app;main;walk;walk 200
app;main 100
END
shows 'with keys, counts and no stray semicolon' gaps --format folded -s pid -g count -U <<'END'
app-7;main;a:b 2
app-7;main 1
END
shows 'with no chains the sample is the stack, under its event' group-reads --format folded -S parse <<'END'
cycles;app;parse 2500
instructions;app;parse 2000
END
check 'a tree is rows of the typed table' same_text 's/\t/|/g' chain-lbr -s dso -g fractal,50 --format tsv <<'END'
event|overhead|samples|period|children|dso|path|frame|depth|own_samples|own_period
cycles|100.00|10|10|100.00|app|||||
cycles|100.00|10|10||app|main|main|1|0|0
cycles|70.00|7|7||app|main;parse|parse|2|2|2
cycles|100.00|5|5||app|main;parse;scan|scan|3|5|5
cycles|30.00|3|3||app|main;[...]|[...]|2|0|0
END

refuses "nearest is 'fractal'" chain-kernel -g fractol
refuses "'1.5' is no threshold or print limit" chain-kernel -g 1,1.5
refuses "--max-stack needs a number, not 'deep'" chain-kernel --max-stack deep

# Deep and wide trees, on a small stack. Chain n has n frames, so every level of the tree forks.
{
	echo 'format: 1
objects: [{name: app, symbols: [down, leaf]}]
threads: [{tid: 7, comm: app}]
records:'
	for depth in {1..1000} 8000; do
		echo "  - sample: {stack: [leaf, {repeat: $depth, items: [down]}]}"
	done
} | compile deep
compile wide <<'END'
format: 1
objects: [{name: app, symbols: [main, {name: f, count: 20000, size: 16, label: all}]}]
threads: [{tid: 7, comm: app}]
records: [{sample: {stack: [{cycle: all, step: 16}, main]}, repeat: 40000}]
END
# counts COUNT PATTERN CASE OPTION...
counts() (
	set -o pipefail
	ulimit -s 256
	found=$(report "${@:3}" | grep -cE -- "$2") && echo "found $found" && [[ $found == "$1" ]]
)
deep=(deep -s comm --no-children --max-stack 9000)
check 'a deep graph has every leaf' counts 1001 'leaf$' "${deep[@]}" -g graph,0,caller
check 'so has its table' counts 1000 $'\tleaf\t' "${deep[@]}" -g graph,0,caller --max-stack 1001 --format tsv
never_cut() {
	[[ $(report deep --format folded | awk -F';' 'NF > 8000 { print NF }') == 8002 ]]
}
check 'collapsed stacks are never cut' never_cut
check 'a wide graph has every branch' counts 20000 '--2--f[0-9]+$' wide -s comm -g graph,0,count
check 'and every row its tree' counts 20001 '^ +[0-9.]+% ' wide -s sym
finish
