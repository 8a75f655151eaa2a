# shellcheck shell=bash
# The faults that the corpus must catch. Each `mutant` is followed by the edits that make it:
# `edit FILE OLD NEW`, where OLD stands exactly once in harness/FILE.

mutant 'weight summed into its key'
edit analysis/report/contributions.c \
	'hist_key_value(hist, subject.row, key) };' \
	'hist_key_value(hist, subject.row, key) *
	(key->facet == SAMPLE_WEIGHT ? subject.row[hist->tally.rows.layout.keys + SUM_SAMPLES] : 1) };'

mutant 'iter counting deleted entries'
edit callchain/branches.c '.marked_cycles = cycles;' '.marked_cycles = cycles << 8 | length;'
edit callchain/annotation.h '!!(note & NOTE_MARKED)' '(figures.marked_cycles & 255)'
edit callchain/annotation.h '.marked_cycles;' '.marked_cycles / 256;'
edit callchain/annotation.c 'marks / divisor' 'marks'

mutant 'stores without a level dropped'
edit analysis/c2c/counters.c 'count[COUNT_STORE_NO_LEVEL] = has(' 'count[COUNT_STORE_NO_LEVEL] = 0 && has('

mutant 'futex min and max lost'
edit analysis/futex/waits.c '.sums = 2, .minimums = 2, .maximums = 1' '.sums = 3, .minimums = 2'

mutant 'latency not divided'
edit analysis/report/dimensions.c 'LATENCY_SCALE / source->batch->context[i]->parallelism' 'LATENCY_SCALE'

mutant 'lost samples charged to the wrong event'
edit analysis/report/stat.c 'capture_event_of(capture, record)),' 'capture_event_by_id(capture, 0)),'

mutant 'an AUX collision ignored'
edit replay/losses.c 'aux.collision' '0'

mutant 'time order ignored'
edit replay/decoder.c 'decoders->id = fixed' 'decoders->timed = false; decoders->id = fixed'

mutant 'maps not inherited on fork'
edit machine/threads.c 'if (fork->copy_maps &&' 'if (false &&'
