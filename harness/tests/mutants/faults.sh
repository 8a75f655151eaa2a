# shellcheck shell=bash
# The faults that the corpus must catch. Each `mutant` is followed by the edits that make it:
# `edit FILE OLD NEW`, where OLD stands exactly once in harness/FILE. An edited header
# counts in the files that are edited too, or named by `rebuild FILE`.

mutant 'weight summed into its key'
edit hist/children.c \
	'hist_key_value(hist, origin.row, key) };' \
	'hist_key_value(hist, origin.row, key) *
	(key->dimension == SAMPLE_WEIGHT ? origin.row[hist->raw.rows.layout.keys + SUM_SAMPLES] : 1) };'

mutant 'iter counting deleted entries'
edit callchain/branches.c '.loop_cycles = cycles;' '.loop_cycles = cycles << 8 | length;'
edit callchain/annotation.h '!!(info & INFO_AFTER_LOOP)' '(figures.loop_cycles & 255)'
edit callchain/annotation.h '.loop_cycles;' '.loop_cycles / 256;'
edit callchain/annotation.c 'loops / divisor' 'loops'
rebuild callchain/tree.c

mutant 'stores without a level dropped'
edit analysis/c2c/counters.c 'count[COUNT_STORE_NO_LEVEL] = has(' 'count[COUNT_STORE_NO_LEVEL] = 0 && has('

mutant 'futex min and max lost'
edit analysis/futex/waits.c '.sums = 2, .minimums = 2, .maximums = 1' '.sums = 3, .minimums = 2'

mutant 'latency not divided'
edit hist/dimensions.c 'LATENCY_SCALE / source->batch->context[i]->parallelism' 'LATENCY_SCALE'

mutant 'lost samples charged to the wrong event'
edit analysis/report/stat.c 'capture_event_of(capture, record)),' 'capture_event_by_id(capture, 0)),'

mutant 'an AUX collision ignored'
edit replay/losses.c 'aux.collision' '0'

mutant 'time order ignored'
edit replay/decoder.c 'decoders->id = fixed' 'decoders->timed = false; decoders->id = fixed'

mutant 'maps not inherited on fork'
edit machine/threads.c 'if (fork->copy_maps &&' 'if (false &&'

mutant 'samples dropped by the replay' conservation
edit replay/dispatcher.c 'QUEUED_RECORD ? 0 : count,' 'QUEUED_RECORD ? 0 : count - (count > 1),'
