#include "analysis/report/stat.h"

#include "analysis/report/event_labels.h"
#include "base/text.h"
#include "format/bulk.h"
#include "format/decode.h"
#include "replay/read_groups.h"

/* What is counted for each event. */
enum count_kind {
	KIND_NONE,
	KIND_SAMPLES,
	KIND_LOST,
	KIND_DROPPED,
	KIND_COUNT,
};

static const char *const kind_names[] = { NULL, "SAMPLE", "LOST_SAMPLES", "LOST_SAMPLES (BPF)" };

/* A row's one key word is its type, kind and event. It counts records, and the kind's amount. */
enum {
	WORD_KEY,
	WORD_RECORDS,
	WORD_AMOUNT,
	TYPE_SHIFT = 32,
	KIND_SHIFT = 16,
};

struct record_counts {
	struct job *job;
	struct capture *capture;
	struct fold fold;
	struct counter_values counters;
	struct rows rows;
	bool skip_empty;
};

static void record_counts_destroy(struct record_counts *counts)
{
	fold_destroy(&counts->fold);
	counter_values_destroy(&counts->counters);
	rows_destroy(&counts->rows);
}

static inline u64 key_of(u64 type, enum count_kind kind, const struct event *event)
{
	return type << TYPE_SHIFT | (event ? kind << KIND_SHIFT | event->index : 0);
}

static inline void add_row(struct record_counts *counts, u64 key, u64 records, u64 amount)
{
	u64 *row = fold_row(&counts->fold);

	row[WORD_KEY] = key;
	row[WORD_RECORDS] = records;
	row[WORD_AMOUNT] = amount;
}

static inline void add_plain(struct record_counts *counts, u64 type)
{
	add_row(counts, key_of(type, KIND_NONE, NULL), 1, 0);
}

static void add_counters(struct record_counts *counts, const struct event *event,
			 const struct record *record)
{
	struct sample sample;

	add_plain(counts, RECORD_SAMPLE);
	if (sample_locate(&sample, &event->layout, record->bytes, record->size))
		return;
	const struct read_group group = { event, sample_half(&sample, SAMPLE_TID, 1),
					  sample_read_values(&sample) };
	for (size_t i = 0; i < sample_counter_count(&sample); i++) {
		struct counter_step step =
			counter_values_step(&counts->counters, counts->capture, &group, i);

		if (step.period)
			add_row(counts, key_of(RECORD_SAMPLE, KIND_SAMPLES, step.event), 0, 1);
	}
}

#define BLOCK_SAMPLES 8

/* Whether a word, but for the bits outside a mask, is as wanted in each sample of a block. */
static inline bool block_has(const u8 *word, size_t step, u64 wanted, u64 mask)
{
	u64 differing = 0;

#pragma GCC unroll 8
	for (size_t i = 0; i < BLOCK_SAMPLES; i++, word += step)
		differing |= load_u64(word, false) ^ wanted;
	return !(differing & mask);
}

/* Gives the place after the whole blocks of like samples that start at `at`. */
NEVER_INLINE size_t skip_blocks(const struct capture *capture, const u8 *first, size_t at)
{
	const struct span rest = capture_peek(capture);
	const struct sample_model model = sample_model_of(capture, first, 0);

	while (rest.size - at >= BLOCK_SAMPLES * model.size &&
	       block_has(rest.bytes + at, model.size, model.header, model.header_mask) &&
	       (!model.id_mask ||
		block_has(rest.bytes + at + model.id_at, model.size, model.id, model.id_mask)))
		at += BLOCK_SAMPLES * model.size;
	return at;
}

/* Passes over the samples of the same event and size that follow a first. Gives their number. */
static u64 skip_run(struct capture *capture, const struct record *first)
{
	const struct span rest = capture_peek(capture);
	const struct sample_model model = sample_model_of(capture, first->bytes, 0);
	size_t taken = 0;
	u64 count = 0;

	while (rest.size - taken >= model.size && sample_is_like(&model, rest.bytes + taken)) {
		taken += model.size;
		/* A run that has come this far is likely to be long. */
		if (unlikely(++count == BLOCK_SAMPLES)) {
			taken = skip_blocks(capture, first->bytes, taken);
			count = taken / model.size;
		}
	}
	capture_skip(capture, taken);
	return count;
}

static inline void add_record(struct record_counts *counts, const struct record *record)
{
	const struct capture *capture = counts->capture;

	if (likely(record->type == RECORD_SAMPLE)) {
		const struct event *event = capture->events.count == 1
						    ? capture->events.items[0]
						    : capture_event_of(capture, record);

		if (unlikely(!event)) {
			add_plain(counts, RECORD_SAMPLE);
		} else if (unlikely(event->layout.attr.sample_type & BIT(SAMPLE_READ))) {
			add_counters(counts, event, record);
		} else {
			u64 more = skip_run(counts->capture, record);

			add_row(counts, key_of(RECORD_SAMPLE, KIND_SAMPLES, event), 1 + more,
				1 + more);
			counts->job->totals.input.samples += more;
		}
	} else if (record->type == RECORD_LOST_SAMPLES) {
		struct lost_samples_record lost = decode_lost_samples(record, capture->swapped);

		add_row(counts,
			key_of(record->type, lost.by_bpf ? KIND_DROPPED : KIND_LOST,
			       capture_event_of(capture, record)),
			1, lost.count);
	} else {
		add_plain(counts, record->type);
	}
}

static struct error *count_records(struct record_counts *counts)
{
	const struct replay *replay = counts->job->replay;
	struct record record = replay->ahead;
	u64 records = replay->types_before.count;

	fold_create(&counts->fold, counts->job->aggregator, "records",
		    (struct engine_layout){ 1, 2 });
	vector_each(type, &replay->types_before)
		add_plain(counts, *type);
	for (bool more = record.bytes || capture_next(counts->capture, &record); more;
	     more = capture_next(counts->capture, &record), records++)
		add_record(counts, &record);
	counts->job->totals.input.samples += records;
	TRY(TAKE(counts->capture->failure));
	return fold_finish(&counts->fold, &counts->rows);
}

/* With NULL for the event, the line is about all records. */
static void put_line(struct record_counts *counts, const char *event, const char *name, u64 count,
		     const u64 *total)
{
	struct table *table = counts->job->table;

	if (!table) {
		CLEANUP(buffer_destroy) struct buffer shown = { 0 };

		text_append_printable(&shown, name);
		fprintf(counts->job->text, "%20s events: %10" PRIu64, buffer_text(&shown), count);
		if (total && *total)
			fprintf(counts->job->text, "  (%4.1f%%)", percent_of(count, *total));
		fputc('\n', counts->job->text);
		return;
	}
	struct cell *row = table_add_row(table);
	if (event)
		row[0] = (struct cell){ true, .text = event };
	row[1] = cell_text(table, name);
	row[2] = cell_number(count);
	if (total)
		row[3] = cell_real(percent_of(count, *total));
}

static void put_heading(const struct record_counts *counts, const char *name)
{
	CLEANUP(buffer_destroy) struct buffer shown = { 0 };

	text_append_printable(&shown, name);
	if (counts->job->text)
		fprintf(counts->job->text, "%s stats:\n", buffer_text(&shown));
}

static u64 records_of_type(const struct rows *rows, u32 type)
{
	u64 count = 0;

	for (size_t i = 0; i < rows->count; i++)
		if (rows_at(rows, i)[WORD_KEY] >> TYPE_SHIFT == type)
			count += rows_at(rows, i)[WORD_RECORDS];
	return count;
}

/* Like perf, this leaves the types that it does not know out of the total. */
static void put_types(struct record_counts *counts)
{
	const struct schema *schema = counts->capture->options.schema;
	struct control_totals *totals = &counts->job->totals;

	for (size_t i = 0; i < counts->rows.count; i++) {
		const u64 *row = rows_at(&counts->rows, i);
		bool known = schema_record_kind(schema, row[WORD_KEY] >> TYPE_SHIFT);

		(known ? &totals->rows : &totals->filtered)->samples += row[WORD_RECORDS];
	}
	if (totals->filtered.samples)
		notes_add(counts->job->notes,
			  "%" PRIu64 " records of unknown types are not counted",
			  totals->filtered.samples);
	if (counts->job->text)
		fprintf(counts->job->text, "\nAggregated stats:%s\n",
			counts->capture->features[FEATURE_AUXTRACE].present
				? " (excludes AUX area (e.g. instruction trace) decoded / "
				  "synthesized events)"
				: "");
	put_line(counts, NULL, "TOTAL", totals->rows.samples, NULL);
	for (const struct record_kind *kind = schema->record_kinds; kind->name; kind++) {
		u64 count = records_of_type(&counts->rows, kind->type);

		if (count || !counts->skip_empty)
			put_line(counts, NULL, kind->name, count, &totals->rows.samples);
	}
}

static void put_event(struct record_counts *counts, const struct event *event, const char *label)
{
	u64 amounts[KIND_COUNT] = { 0 }, any = 0;

	for (u64 kind = KIND_SAMPLES; kind < KIND_COUNT; kind++) {
		u64 type = kind == KIND_SAMPLES ? RECORD_SAMPLE : RECORD_LOST_SAMPLES;
		const u64 *row = rows_find(&counts->rows, &(u64){ key_of(type, kind, event) });

		any |= amounts[kind] = row ? row[WORD_AMOUNT] : 0;
	}
	if (!any && counts->skip_empty)
		return;
	put_heading(counts, event->name);
	/* In a table, an event without a row could not be told from one that was skipped. */
	for (u64 kind = KIND_SAMPLES; kind < KIND_COUNT; kind++)
		if (amounts[kind] || (!any && kind == KIND_SAMPLES && counts->job->table))
			put_line(counts, label, kind_names[kind], amounts[kind], NULL);
}

struct error *stat_run(struct job *job, bool skip_empty)
{
	static const struct column columns[] = {
		{ "event", COLUMN_TEXT, COLUMN_KEY },
		{ "type", COLUMN_TEXT, COLUMN_KEY },
		{ "count", COLUMN_UNSIGNED, COLUMN_FOLDED },
		{ "percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	};
	CLEANUP(record_counts_destroy)
	struct record_counts counts = { job, job->replay->capture, .skip_empty = skip_empty };
	const char **labels = NULL;

	TRY(count_records(&counts));
	for (size_t i = 0; job->table && i < ARRAY_SIZE(columns); i++)
		table_add_column(job->table, columns[i]);
	if (job->table)
		labels = event_labels(counts.capture, &job->table->arena);
	put_types(&counts);
	vector_each(event, &counts.capture->events)
		put_event(&counts, *event, labels ? labels[(*event)->index] : NULL);
	return NULL;
}
