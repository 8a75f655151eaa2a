#include <ctype.h>

#include "analysis/report/event_labels.h"
#include "analysis/report/output.h"
#include "callchain/typed.h"
#include "hist/entry_chains.h"
#include "hist/trace_keys.h"

/* What a column takes from a key. */
enum aspect {
	ASPECT_VALUE,
	ASPECT_SCALED,
	ASPECT_MODE,
	ASPECT_THREAD_NAME,
	ASPECT_LEVEL, /* of the row in a hierarchy, whatever the key */
};

struct source {
	struct field field;
	enum aspect aspect;
};

struct filler {
	struct hist *hist;
	struct table *table;
	struct VECTOR(struct source) sources; /* for the columns after the event's */
	struct tree_columns tree;
	struct entry_chains chains;
	struct buffer text;
};

static void filler_destroy(struct filler *filler)
{
	vector_destroy(&filler->sources);
	entry_chains_destroy(&filler->chains);
	buffer_destroy(&filler->text);
}

static size_t add_column(struct filler *filler, struct column column, struct source source)
{
	int known = table_find_column(filler->table, column.name);

	if (known >= 0)
		return known;
	vector_push(&filler->sources, source);
	return table_add_column(filler->table, column);
}

static size_t add_measure(struct filler *filler, const struct measure *measure)
{
	return add_column(filler, measure_column(measure), (struct source){ { measure } });
}

static void add_key(struct filler *filler, struct field field)
{
	static const char *const mode_names[] = { [PLACE_NONE] = "mode",
						  [PLACE_CODE] = "mode",
						  [PLACE_TARGET] = "mode_to",
						  [PLACE_SOURCE] = "mode_from",
						  [PLACE_DATA] = "mode" };
	const struct key *key = &filler->hist->plan.keys[field.key];
	const char *name = key->column ?: key->name;

	if (key->style == STYLE_SYMBOL)
		add_column(filler,
			   (struct column){ key->letter ? arena_format(&filler->table->arena,
								       "%s_mode", name)
							: mode_names[key->place],
					    COLUMN_TEXT, COLUMN_DERIVED },
			   (struct source){ field, ASPECT_MODE });
	add_column(filler, (struct column){ key->scales ?: name, key->type, COLUMN_KEY },
		   (struct source){ field, ASPECT_VALUE });
	if (key->scales)
		add_column(filler, (struct column){ name, key->type, COLUMN_DERIVED },
			   (struct source){ field, ASPECT_SCALED });
	if (key->style == STYLE_THREAD)
		add_column(filler,
			   (struct column){ arena_format(&filler->table->arena, "%s_comm", name),
					    COLUMN_TEXT, COLUMN_DERIVED },
			   (struct source){ field, ASPECT_THREAD_NAME });
}

/* Whatever the options show, the table has the overhead, the samples and the period. */
static void add_columns(struct filler *filler)
{
	const struct hist_plan *plan = &filler->hist->plan;

	table_add_column(filler->table, (struct column){ "event", COLUMN_TEXT, COLUMN_KEY });
	if (plan->hierarchy)
		add_column(filler, (struct column){ "level", COLUMN_UNSIGNED, COLUMN_KEY },
			   (struct source){ .aspect = ASPECT_LEVEL });
	filler->tree.overhead = add_measure(filler, &report_measures[MEASURE_OVERHEAD]);
	filler->tree.samples = add_measure(filler, &report_measures[MEASURE_SAMPLES]);
	filler->tree.period = add_measure(filler, &report_measures[MEASURE_PERIOD]);
	vector_each(field, &plan->columns)
		if (field->measure)
			add_measure(filler, field->measure);
	vector_each(field, &plan->columns)
		if (!field->measure)
			add_key(filler, *field);
	if (plan->trees)
		tree_add_columns(filler->table, &plan->chain, &filler->tree);
}

static struct cell key_cell(struct filler *filler, const struct entry *entry, struct origin origin,
			    struct source source, u64 samples)
{
	struct identity identity = entry_identity(filler->hist, entry, source.field.key);
	const size_t level = entry_level(filler->hist, entry);
	struct key_input input;

	if (source.aspect == ASPECT_LEVEL)
		return cell_number(level + 1);
	if (filler->hist->plan.level_of[source.field.key] > level)
		return (struct cell){ 0 };
	hist_key_input(filler->hist, origin, source.field.key, &input);
	if (input.key->trace)
		return trace_field_cell(&input, filler->table);
	if (input.key->reader && identity.name && input.key->type != COLUMN_TEXT)
		return (struct cell){ 0 };
	if (source.aspect == ASPECT_MODE)
		return cell_text(filler->table, (char[]){ key_letter(&input), 0 });
	if (source.aspect == ASPECT_SCALED)
		return cell_number(identity.number * samples);
	if (source.aspect == ASPECT_VALUE && input.key->type == COLUMN_SIGNED)
		return cell_integer(key_signed_number(identity));
	if (source.aspect == ASPECT_VALUE && input.key->type != COLUMN_TEXT)
		return cell_number(identity.number);
	filler->text.count = 0;
	entry_append_key(&filler->text, &input, identity);
	/* perf's words for memory keys may start with a space. */
	const char *text = buffer_text(&filler->text);
	return cell_text(filler->table,
			 text + (input.key->memory && !input.key->place && *text == ' '));
}

static void add_row(struct filler *filler, const struct entry *entry, u32 event, const char *label,
		    const u64 *row)
{
	struct origin origin = entry_origin(filler->hist, entry);
	struct cell *cell = table_add_row(filler->table);

	*cell++ = (struct cell){ true, .text = label };
	vector_each(source, &filler->sources)
		*cell++ = source->field.measure
				  ? row_measure(filler->hist, row, event, source->field.measure)
				  : key_cell(filler, entry, origin, *source,
					     row_sum(filler->hist, row, SUM_SAMPLES));
}

static struct error *add_entry(struct filler *filler, const struct hist_section *section,
			       const struct entry *entry, const char **labels)
{
	vector_each(member, &section->members) {
		const u64 *row = entry_row(filler->hist, entry, *member);

		if (!row)
			continue;
		add_row(filler, entry, *member, labels[*member], row);
		if (member > section->members.items)
			continue;
		CLEANUP(tree_destroy)
		struct tree tree = entry_chains_tree(&filler->chains, section, entry);
		if (tree.count)
			TRY(tree_add_rows(&tree, filler->table, &filler->tree));
	}
	return NULL;
}

static void add_figure(struct table *table, const char *name, u64 figure)
{
	table_add_property(table, (struct column){ name, COLUMN_UNSIGNED, COLUMN_FOLDED },
			   cell_number(figure));
}

/* A case whose symbols are frozen has no binary to unwind with, and its snapshots have no counts.
 */
static void add_stack_counts(const struct replay *replay, struct table *table)
{
	const u64 *ends = replay->stacks.ends;

	if (replay->options.symbols.sealed &&
	    ends[STACK_NO_BINARY] == stack_counts_total(&replay->stacks))
		return;
	for (enum stack_end end = 0; end < STACK_END_COUNT; end++)
		if (ends[end])
			add_figure(table, stack_end_name(end), ends[end]);
}

static void add_summary(const struct hist *hist, struct table *table)
{
	struct replay_totals totals = { 0 };

	vector_each(section, &hist->sections) {
		totals.samples += section->samples;
		totals.period = add_saturating(totals.period, section->period);
	}
	add_figure(table, "samples", totals.samples);
	add_figure(table, "period", totals.period);
	add_stack_counts(hist->replay, table);
	for (enum branch_class class = 0; class < CLASS_COUNT; class ++) {
		if (!hist->branch_classes[class])
			continue;
		char *name = arena_format(&table->arena, "branches_%s", branch_class_name(class));
		for (char *c = name; *c; c++)
			*c = (char)tolower((u8)*c);
		add_figure(table, name, hist->branch_classes[class]);
	}
}

struct error *report_fill_table(struct hist *hist, struct table *table)
{
	CLEANUP(filler_destroy) struct filler filler = { hist, table };
	const char **labels = event_labels(hist->replay->capture, &table->arena);

	entry_chains_create(&filler.chains, hist);
	add_columns(&filler);
	vector_each(section, &hist->sections)
		for (size_t i = 0; section->members.count && i < section->entry_count; i++) {
			const struct entry *entry = &hist->entries.items[section->first_entry + i];

			entry_prefetch_ahead(hist, section, i, true);
			if (entry_is_shown(hist, section, entry))
				TRY(add_entry(&filler, section, entry, labels));
		}
	add_summary(hist, table);
	return NULL;
}
