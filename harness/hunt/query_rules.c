/*
 * What any family can be asked, and how any can be stored. The value of an option that the
 * generator adds comes from the rule COMMAND_OPTION, or else from value_OPTION.
 */
#include "hunt/families.h"

/* clang-format off */
const struct rule query_rules[] = {
	{ "storage",
	  "byte_order: big|byte_order: big|byte_order: big<|||||, pipe: true>|pipe: true|pipe: true$rounds|$zipped$rounds|$zipped, <pipe: true|byte_order: big>|"
	  "shards: <2..4><||, $zipped>|$zipped|<data_offset: 4096|short_header: true|narrow: true|old_magic: true|$harm>" },
	{ "zipped", "compression: <compressed|$newest_compression>, chunk_size: <64|200|512|32768><|, level: 1>" },
	{ "rounds", "|, round_every: <1..20>" },
	{ "harm", "cut: <1..600>|killed: true|overwrite: {<8|16|24|32|40|48|72|<104..600>>: [u8: <0|1|8|64|255>]}" },

	{ "any_query",
	  "$script_query|$script_query|$script_query|$report_query|$report_query|$report_query|$report_query|report -D|"
	  "report --header -I|report --stats|<report --tasks|report --mmaps|report -T>|<data convert|report --header-only>|"
	  "<evlist<| -v| -g| -F>|buildid-list<| -H>>|inject<|| -b| --buildid-all> then <$script_query|report --stats|evlist -v>" },
	{ "report_query",
	  "report -n -s $table_keys|report --show-total-period -s $table_keys|report -F $measure,$measure,$table_keys|"
	  "report --hierarchy -s $table_key,$table_keys|report<| --group> --show-cpu-utilization -s +$table_key" },
	{ "table_key", "$plain_key|$plain_key|<comm|pid|dso|sym>" },
	{ "table_keys", "$table_key<0..3*,$table_key>|$table_key<0..3*,$table_key>|$table_key<4..9*,$table_key>" },
	{ "law_keys", "comm|dso,sym|pid,dso|comm,dso,sym" },
	{ "script_query", "script|script -F $script_fields|script -F $script_fields --ns|script --header $shown_records" },
	{ "script_fields", "+pid,+misc<0..2*,+$script_field>|comm,pid,tid,time,event,ip,sym,symoff,dso<0..2*,$script_field>" },
	{ "script_field", "pid|misc|dsoff|symoff|<period|cpu|srcline|machine_pid|vcpu|flags>" },
	{ "shown_records",
	  "--show-task-events --show-mmap-events --show-switch-events --show-lost-events --show-namespace-events "
	  "--show-round-events --show-cgroup-events --show-bpf-events --show-text-poke-events" },

	{ "value_sort", "$table_keys" },
	{ "value_fields", "$measure,$table_keys" },
	{ "value_comms", "app|sh|app,cc1|other|ap" },
	{ "value_dsos", "app|libc.so.6|app,plugin|[kernel.kallsyms]|stripped,libc.so.6" },
	{ "value_symbols", "main|work|work,spin|malloc,parse,emit|0x400008" },
	{ "value_symbol", "main|work" },
	{ "value_symbol_filter", "ma|work|e" },
	{ "value_parent", "main|^parse|work" },
	{ "value_ignore_callees", "parse|work|^m" },
	{ "value_stop_bt", "parse|work,emit" },
	{ "value_graph_function", "main|work" },
	{ "value_pid", "5000001|5000010|5000020,5000010" },
	{ "value_tid", "5000002|5000001,5000010|5000003" },
	{ "value_cpu", "0|1-2|0,3|1|2-3" },
	{ "value_time",
	  "1.0000<0..2><0..9>,1.0000<3..9>|,1.0000<1..5>|1.0000<0..4>,|<10|20|50>%/<1..2>|<0..4>0%-<5..9>0%|"
	  "0%-20%,<5..8>0%-100%|'1,1.00001 1.00002,1.00004'" },
	{ "value_time_quantum", "1us|10us|<1..9>000ns|1ms" },
	{ "value_percentage", "relative|absolute" },
	{ "value_percent_limit", "<1..30>|<10|20|25|50>|<0..9>.5" },
	{ "value_percent_type", "<local|global>-<period|hits>" },
	{ "value_call_graph", "<graph|flat|fractal|folded>,<0|<1..30>><|,<1..3>>,<caller|callee><|,function|,address><|,period|,count|,percent>" },
	{ "value_max_stack", "<1..6>" },
	{ "value_column_widths", "<0|8|12>,<4..20>,<4..20>" },
	{ "value_field_separator", ",|';'|:" },
	{ "value_pretty", "normal|raw" },
	{ "value_stdio_color", "always|never" },
	{ "value_parallelism", "1|2-3|1,4" },
	{ "value_switch_on", "cycles|instructions" },
	{ "value_switch_off", "cycles|instructions" },
	{ "value_addr_range", "<1..300>" },
	{ "value_unwind_style", "libdw" },
	{ "value_display", "tot|lcl|rmt|peer" },
	{ "value_coalesce", "pid|tid|iaddr|dso|pid,iaddr|tid,iaddr,dso" },
	{ "value_known_build_ids", "'a1a2a3a4 /usr/bin/app'" },
	{ 0 },
};
/* clang-format on */
