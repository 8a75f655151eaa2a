#include "analysis/query.h"

#include "base/file.h"
#include "base/text.h"
#include "scenario/extension.h"
#include "table/export.h"

const struct analysis *const analyses[] = { &analysis_report,	 &analysis_script,
					    &analysis_futex,	 &analysis_c2c,
					    &analysis_mem,	 &analysis_evlist,
					    &analysis_build_ids, NULL };

#define AT(member) offsetof(struct query, member)

static const struct option_spec common_options[] = {
	{ "input", 'i', OPTION_TEXT, AT(input), "FILE",
	  "the capture; - is standard input (default: a pipe there, else perf.data)" },
	{ "engine", 0, OPTION_TEXT, AT(engine), "NAME",
	  "hash (default), rbtree, sorted, or the path of a plugin" },
	{ "format", 0, OPTION_TEXT, AT(format), "FORMAT",
	  "text (default), tsv, csv or json; for report also folded" },
	{ "symfs", 0, OPTION_TEXT, AT(symbols.symfs), "FOLDER[,flat]",
	  "look for files with symbols under this folder; flat: by base name" },
	{ "kallsyms", 0, OPTION_TEXT, AT(symbols.kallsyms), "FILE", "the kernel's symbols" },
	{ "vmlinux", 'k', OPTION_TEXT, AT(symbols.vmlinux), "FILE",
	  "the kernel's ELF file, for its symbols" },
	{ "ignore-vmlinux", 0, OPTION_FLAG, AT(symbols.ignore_vmlinux), NULL,
	  "look for no such file" },
	{ "demangle", 0, OPTION_ACCEPTED, 0, NULL,
	  "show symbols as their sources have them (default)", AT(symbols.keep_mangled), false },
	{ "no-demangle", 0, OPTION_FLAG, AT(symbols.keep_mangled), NULL,
	  "show symbols as their files have them" },
	{ "demangle-kernel", 0, OPTION_FLAG, AT(symbols.demangles_kernel), NULL,
	  "demangle those of the kernel and its modules too" },
	{ "modules", 'm', OPTION_ACCEPTED, 0, NULL, "accepted: modules get their symbols anyway" },
	{ "addr2line", 0, OPTION_TEXT, AT(unused_tool), "PATH",
	  "accepted, but libdw finds the lines" },
	{ "addr2line-style", 0, OPTION_TEXT, AT(unused_tool), "STYLE", "likewise" },
	{ "unwind-style", 0, OPTION_TEXT, AT(unused_tool), "STYLE",
	  "accepted, but libdw has the rules" },
	{ "extend", 0, OPTION_TEXT, AT(extension), "FILE",
	  "a declaration of what new hardware adds to the format" },
	{ "workers", 0, OPTION_NUMBER, AT(workers), "COUNT",
	  "threads for a large capture (default: one for each CPU, up to 8)" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "no headings, warnings or notes" },
	{ "stdio", 0, OPTION_ACCEPTED, 0, NULL, "accepted, as for perf" },
	{ "force", 'f', OPTION_ACCEPTED, 0, NULL, "accepted, as for perf" },
	{ "tui", 0, OPTION_REFUSED, .help = "it needs a terminal interface" },
	{ "gtk", 0, OPTION_REFUSED, .help = "it needs a graphical interface" },
	{ "help", 'h', OPTION_FLAG, AT(help), NULL, "show this help" },
	{ 0 },
};

static const struct output_format {
	const char *name;
	enum export_format export;
	bool folded;
} formats[] = {
	{ "text" },
	{ "tsv", EXPORT_TSV },
	{ "csv", EXPORT_CSV },
	{ "json", EXPORT_JSON },
	{ "folded", .folded = true },
};

/* How many of the words spell the analysis's name, or 0. */
static size_t name_length(const struct analysis *analysis, struct option_list words)
{
	const char *name = analysis->name;

	for (size_t i = 0; i < words.count; i++) {
		size_t length = strcspn(name, " ");

		if (strlen(words.items[i]) != length || strncmp(words.items[i], name, length) != 0)
			break;
		if (!name[length])
			return i + 1;
		name += length + 1;
	}
	return 0;
}

const struct analysis *query_find_analysis(struct option_list words)
{
	for (const struct analysis *const *analysis = analyses; *analysis; analysis++)
		if (name_length(*analysis, words))
			return *analysis;
	return NULL;
}

static struct error *find_format(const struct query *query, const struct output_format **format)
{
	struct nearest nearest = { query->format ?: formats[0].name };

	for (*format = formats; *format < formats + ARRAY_SIZE(formats); ++*format) {
		if ((*format)->folded && !query->analysis->folds_stacks)
			continue;
		if (!strcasecmp((*format)->name, nearest.typed))
			return NULL;
		nearest_offer(&nearest, (*format)->name);
	}
	return nearest_error(&nearest, "format");
}

/* FOLDER[,LAYOUT]. A folder may have any other comma in its name. */
static void read_symfs_layout(struct query *query)
{
	const char *symfs = query->symbols.symfs, *comma = symfs ? strrchr(symfs, ',') : NULL;

	query->symbols.flat_symfs = comma && !strcasecmp(comma, ",flat");
	if (query->symbols.flat_symfs || (comma && !strcasecmp(comma, ",hierarchy")))
		query->symbols.symfs = arena_copy(&query->arena, symfs, comma - symfs);
}

struct error *query_parse(struct query *query, struct option_list words)
{
	struct option_list operands;

	*query = (struct query){ query_find_analysis(words) };
	if (!query->analysis) {
		struct nearest nearest = { words.count ? words.items[0] : "" };

		for (const struct analysis *const *analysis = analyses; *analysis; analysis++)
			nearest_offer(&nearest, (*analysis)->name);
		return nearest_error(&nearest, "analysis");
	}
	query->settings = arena_allocate(&query->arena, 1, query->analysis->settings_size);

	const struct option_group groups[] = { { query->analysis->options, query->settings },
					       { common_options, query } };
	size_t skipped = name_length(query->analysis, words);
	TRY(options_parse(groups, ARRAY_SIZE(groups),
			  (struct option_list){ words.items + skipped, words.count - skipped },
			  &query->arena, &operands));
	if (operands.count)
		return error_create(ERROR_USAGE, "%s takes no operand '%s'; name a capture with -i",
				    query->analysis->name, operands.items[0]);
	read_symfs_layout(query);
	return NULL;
}

struct error *query_parse_line(struct query *query, const char *line)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct option_list words;

	*query = (struct query){ 0 };
	TRY(options_split(line, &arena, &words));
	return query_parse(query, words);
}

void query_destroy(struct query *query)
{
	arena_destroy(&query->arena);
}

void query_write_options(const struct analysis *analysis, const char *usage, FILE *out)
{
	const struct option_group groups[] = { { analysis->options }, { common_options } };

	options_write_help(groups, ARRAY_SIZE(groups), usage, out);
	if (analysis->write_help)
		analysis->write_help(out);
}

static struct error *open_replay(const struct query *query, const struct aggregator *aggregator,
				 struct answer *answer)
{
	const char *path = query->input ?: capture_default_path();
	struct replay_options options = { { .notes = &answer->notes },
					  query->symbols,
					  query->progress,
					  query->progress_context };

	if (query->workers > REPLAY_WORKER_LIMIT)
		return error_create(ERROR_USAGE, "more workers than the limit of %d",
				    REPLAY_WORKER_LIMIT);
	options.workers = aggregator_is_thread_safe(aggregator) ? query->workers : 1;
	options.tiny_buffers = query->tiny_buffers;
	options.symbols.notes = &answer->notes;
	TRY(extension_load(query->extension, &answer->arena, &options.capture.schema));
	/* A user may name a FIFO. A case must not be able to make us wait on one. */
	if (query->symbols.sealed && !file_is_folder(path)) {
		CLEANUP(file_close) int descriptor = -1;

		TRY(file_open_regular(path, &descriptor));
	}
	return replay_open(path, &options, &answer->replay);
}

static void add_losses(struct table *table, const struct replay_losses *losses)
{
	const struct {
		const char *name;
		u64 count;
	} figures[] = {
		{ "lost_chunks", losses->lost_chunks },
		{ "lost_samples", losses->lost_samples },
		{ "aux_records", losses->aux },
		{ "aux_truncated", losses->aux_truncated },
		{ "aux_partial", losses->aux_partial },
		{ "aux_collisions", losses->aux_collisions },
		{ "out_of_order", losses->out_of_order },
	};

	for (size_t i = 0; i < ARRAY_SIZE(figures); i++)
		table_add_property(
			table, (struct column){ figures[i].name, COLUMN_UNSIGNED, COLUMN_FOLDED },
			cell_number(figures[i].count));
}

static void take_damage(struct capture *capture, struct answer *answer)
{
	answer->damage = TAKE(capture->damage);
	if (answer->damage && capture->damage_count > 1) {
		AUTO_FREE char *first = answer->damage->message;

		answer->damage->message = memory_format("%s (and %" PRIu64 " more losses)", first,
							capture->damage_count - 1);
	}
}

struct error *query_run(const struct query *query, struct aggregator *aggregator, FILE *out,
			struct answer *answer)
{
	const struct output_format *format;

	TRY(find_format(query, &format));
	TRY(open_replay(query, aggregator, answer));

	struct job job = { answer->replay,	    aggregator,
			   query->settings,	    query->quiet,
			   .notes = &answer->notes, .warnings = &answer->warnings };
	struct export export = { format->export, out };

	if (out && format->export)
		job.export = &export;
	if (!out || format->export)
		job.table = &answer->table;
	else if (format->folded)
		job.folded = out;
	else
		job.text = out;
	TRY(query->analysis->run(&job));

	answer->totals = job.totals;
	take_damage(answer->replay->capture, answer);
	if (aggregator_usage(aggregator).saturated)
		notes_add(&answer->notes, "a sum passed 2^64 - 1 and was held there");
	/* An analysis that reads the records itself has no replay to count losses. */
	if (answer->replay->losses.records) {
		losses_append_warnings(&answer->warnings, &answer->replay->losses);
		if (job.table)
			add_losses(job.table, &answer->replay->losses);
	}
	if (job.export)
		export_finish(job.export, job.table);
	return NULL;
}

void answer_destroy(struct answer *answer)
{
	table_destroy(&answer->table);
	replay_destroy(answer->replay);
	notes_destroy(&answer->notes);
	buffer_destroy(&answer->warnings);
	error_destroy(answer->damage);
	arena_destroy(&answer->arena);
	*answer = (struct answer){ 0 };
}
