/* `buildid-list`: the binaries of a capture, with their build ids. */
#include "analysis/analysis.h"
#include "base/text.h"
#include "callchain/addresses.h"
#include "callchain/options.h"

struct build_id_settings {
	bool with_hits;
};

static const struct option_spec options[] = {
	{ "with-hits", 'H', OPTION_FLAG, offsetof(struct build_id_settings, with_hits), NULL,
	  "only those that a sample or a frame lies in" },
	{ 0 },
};

struct binary_entry {
	const char *path;
	struct build_id id;
};

struct lister {
	struct wordmap hit; /* objects */
	struct chain_addresses chain;
	struct VECTOR(struct binary_entry) entries;
};

static void lister_destroy(struct lister *lister)
{
	wordmap_destroy(&lister->hit);
	vector_destroy(&lister->chain);
	vector_destroy(&lister->entries);
}

static void mark(struct lister *lister, const struct sample_batch *batch, size_t index,
		 struct chain_address at)
{
	u32 object = resolver_locate(batch->resolver, sample_space(batch->context[index], at.mode),
				     at.address)
			     .object;

	if (object && !wordmap_get(&lister->hit, object))
		wordmap_set(&lister->hit, object, true);
}

static void take_batch(void *context, const struct sample_batch *batch)
{
	struct lister *lister = context;

	for (size_t i = 0; i < batch->count; i++) {
		mark(lister, batch, i, (struct chain_address){ batch->ip[i], batch->mode[i] });
		chain_addresses_list(&lister->chain, batch, i, CHAIN_DEFAULT_DEPTH);
		vector_each(frame, &lister->chain)
			mark(lister, batch, i, *frame);
	}
}

static void add_recorded(struct lister *lister, const struct capture *capture)
{
	vector_each(recorded, &capture->build_ids)
		vector_push(&lister->entries, { recorded->path, recorded->id });
}

/* An object has the build id of its map, or else the one that the capture lists for its path. */
static struct error *add_hit(struct lister *lister, struct job *job)
{
	const struct capture *capture = job->replay->capture;
	const struct objects *objects = &job->replay->machine.objects;
	/* As in perf, hardware trace is not decoded for this, and may have hit anything. */
	const bool has_trace = capture->features[FEATURE_AUXTRACE].present;
	CLEANUP(interner_destroy) struct interner paths = { 0 };
	CLEANUP(vector_destroy) struct VECTOR(struct build_id) ids = { 0 };

	TRY(replay_run(job->replay, &(struct replay_request){ .fields = BIT(SAMPLE_CALLCHAIN) |
									BIT(SAMPLE_BRANCH_STACK),
							      .forget_exited = true,
							      .batch = take_batch,
							      .context = lister }));
	job->totals.input = job->totals.filtered = job->replay->given;
	vector_each(recorded, &capture->build_ids)
		if (interner_add_text(&paths, recorded->path) > ids.count)
			vector_push(&ids, recorded->id);
	for (u32 number = 1; number < objects->list.count; number++) {
		const struct object *object = objects_get(objects, number);
		struct build_id id = number == objects->kernel ? objects->kernel_identity.build_id
							       : object->build_id;
		u32 listed = interner_find_text(&paths, object->path);

		if ((has_trace || wordmap_get(&lister->hit, number)) &&
		    object->kind != OBJECT_KSYMBOL)
			vector_push(&lister->entries,
				    { object->path, !id.size && listed - 1 < ids.count
							    ? ids.items[listed - 1]
							    : id });
	}
	return NULL;
}

static int compare_entries(const void *first, const void *second)
{
	const struct binary_entry *a = first, *b = second;

	return strcmp(a->path, b->path) ?: memcmp(a->id.bytes, b->id.bytes, BUILD_ID_BYTES);
}

static void show(struct job *job, const struct binary_entry *entry)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (size_t i = 0; i < entry->id.size; i++)
		buffer_append_hex(&text, entry->id.bytes[i], 2);
	if (job->table) {
		struct cell *row = table_add_row(job->table);

		row[0] = cell_text(job->table, buffer_text(&text));
		row[1] = cell_text(job->table, entry->path);
		return;
	}
	buffer_repeat(&text, ' ', 2 * BUILD_ID_BYTES + 1 - text.count);
	text_append_printable(&text, entry->path);
	fprintf(job->text, "%s\n", buffer_text(&text));
}

static struct error *run(struct job *job)
{
	const struct build_id_settings *settings = job->settings;
	const struct capture *capture = job->replay->capture;
	CLEANUP(lister_destroy) struct lister lister = { 0 };

	/* Without a table, as in a pipe, the records have to tell. */
	if (settings->with_hits || capture->pipe || !capture->features[FEATURE_BUILD_ID].present)
		TRY(add_hit(&lister, job));
	else
		add_recorded(&lister, capture);
	vector_sort(&lister.entries, compare_entries);
	if (job->table) {
		table_add_column(job->table,
				 (struct column){ "build_id", COLUMN_TEXT, COLUMN_KEY });
		table_add_column(job->table, (struct column){ "path", COLUMN_TEXT, COLUMN_KEY });
	}
	vector_each(entry, &lister.entries)
		if (entry == lister.entries.items || compare_entries(entry - 1, entry))
			show(job, entry);
	return NULL;
}

const struct analysis analysis_build_ids = {
	.name = "buildid-list",
	.summary = "List a capture's binaries, with their build ids",
	.example = "perfreplay buildid-list -i perf.data -H",
	.options = options,
	.settings_size = sizeof(struct build_id_settings),
	.comparison = COMPARE_TEXT,
	.run = run,
};
