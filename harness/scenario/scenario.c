#include "base/text.h"
#include "scenario/pmus.h"
#include "scenario/spe.h"
#include "scenario/symbol_folder.h"

enum {
	DEFAULT_START_TIME = 1000000000,
	DEFAULT_TIME_STEP = 1000,
	DEFAULT_TID = 1,
};

static void compiler_destroy(struct compiler *compiler)
{
	vector_each(object, &compiler->objects) {
		vector_destroy(&object->symbols);
		vector_destroy(&object->pids);
	}
	vector_each(event, &compiler->events) {
		vector_destroy(&event->ids);
		vector_destroy(&event->trace_fields);
	}
	vector_destroy(&compiler->objects);
	vector_destroy(&compiler->events);
	vector_destroy(&compiler->implied_steps);
	vector_destroy(&compiler->patches);
	interner_destroy(&compiler->object_names);
	interner_destroy(&compiler->event_labels);
	wordmap_destroy(&compiler->state.pid_by_tid);
	wordmap_destroy(&compiler->keys_by_type);
	encoder_destroy(&compiler->out);
	parser_destroy(&compiler->parser);
}

/* A map in which the overrides come first, and so are found first. */
static const struct yaml * override(struct arena *arena, const struct yaml *map,
				    const char *const *pairs)
{
	struct yaml *merged = arena_allocate(arena, 1, sizeof(*merged));
	size_t count = 0, own = map ? map->count : 0;

	while (pairs && pairs[2 * count])
		count++;
	*merged = (struct yaml){ YAML_MAP, .count = count + own };
	merged->items = arena_allocate(arena, merged->count, sizeof(*merged->items));
	for (size_t i = 0; i < merged->count; i++)
		merged->items[i] = i < count ? (struct yaml){ YAML_TEXT, 0, "the command line",
							      pairs[2 * i], pairs[2 * i + 1] }
					     : map->items[i - count];
	return merged;
}

static void read_overwrites(struct compiler *compiler, const struct yaml *map)
{
	struct parser *parser = &compiler->parser;
	struct writer_overwrite *overwrites =
		arena_allocate(parser->arena, map ? map->count : 0, sizeof(*overwrites));

	compiler->file.overwrites = overwrites;
	parser_each(item, parser, map) {
		struct yaml offset = parser_key(item);

		template_put_data(compiler, item);
		overwrites[compiler->file.overwrite_count++] =
			(struct writer_overwrite){ parser_word(parser, &offset, NUMBER(64), 0),
						   template_finish_constant(compiler, item) };
	}
}

static void read_file_options(struct compiler *compiler, const struct scenario_options *options)
{
	static const u32 wrappers[] = { 0, RECORD_COMPRESSED, RECORD_COMPRESSED2 };
	struct parser *parser = &compiler->parser;
	struct writer_options *file = &compiler->file;
	const struct yaml *map =
		parser_map(parser, parser_get(compiler->root, "file"),
			   KEYS("byte_order", "pipe", "compression", "level", "chunk_size",
				"shards", "round_every", "short_header", "old_magic", "narrow",
				"data_offset", "killed", "cut", "overwrite", "trace_index"));

	map = override(parser->arena, map, options->overrides);
	file->big_endian = parser_choice(parser, parser_get(map, "byte_order"), byte_order_names);
	file->pipe = parser_bool(parser, parser_get(map, "pipe"), false);
	file->rules = options->rules;
	file->compression =
		wrappers[parser_choice(parser, parser_get(map, "compression"), compression_names)];
	file->level = parser_number(parser, map, "level", 4, 0);
	file->chunk_size = parser_number(parser, map, "chunk_size", 32, 0);
	file->shards = parser_number(parser, map, "shards", 32, 0);
	file->short_header = parser_bool(parser, parser_get(map, "short_header"), false);
	file->old_magic = parser_bool(parser, parser_get(map, "old_magic"), false);
	file->narrow = parser_bool(parser, parser_get(map, "narrow"), false);
	file->data_offset = parser_number(parser, map, "data_offset", 64, 0);
	file->killed = parser_bool(parser, parser_get(map, "killed"), false);
	file->trace_index = parser_bool(parser, parser_get(map, "trace_index"), false);
	file->cut = parser_number(parser, map, "cut", 64, 0);
	compiler->round_every = parser_number(parser, map, "round_every", 64, 0);
	compiler->out.big_endian = file->big_endian;
	read_overwrites(compiler, parser_map(parser, parser_get(map, "overwrite"), NULL));
}

static void read_settings(struct compiler *compiler, const struct scenario_options *options)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *root = compiler->root;

	parser_check(parser, yaml_check_format(root, SCENARIO_FORMAT));
	parser_map(parser, root,
		   KEYS("format", "base", "file", "machine", "features", "clock", "seed", "implied",
			"events", "objects", "threads", "spe", "records"));
	read_file_options(compiler, options);

	const struct yaml *clock =
		parser_map(parser, parser_get(root, "clock"), KEYS("start", "step"));
	u64 seed = parser_number(parser, root, "seed", 64, 0);

	compiler->start_time = parser_number(parser, clock, "start", 64, DEFAULT_START_TIME);
	compiler->time_step = parser_number(parser, clock, "step", 64, DEFAULT_TIME_STEP);
	compiler->implied = parser_bool(parser, parser_get(root, "implied"), true);
	compiler->state.random.state = options->seed ? *options->seed : seed;
	compiler->bytes_limit = options->bytes_limit ?: SCENARIO_BYTES_LIMIT;
}

bool scenario_wrote(const char *path)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	CLEANUP(error_cleanup) struct error *error = capture_open(path, NULL, &capture);
	struct record record;

	if (error)
		return false;
	/* In pipe mode the features are the first records. */
	while (capture->pipe && capture_next(capture, &record) &&
	       record.type >= RECORD_FIRST_OF_RECORDER)
		continue;
	return !strcmp(capture->host ?: "", SCENARIO_HOST) ||
	       !strcmp(capture->release ?: "", SCENARIO_RELEASE);
}

/* One of the program's own folders has nothing to lose, and is written at once. */
static struct error *stage_symbols(struct compiler *compiler, const char *output,
				   struct symbol_folder *folder)
{
	if (!folder->rules)
		return scenario_objects_freeze(compiler, folder->path);

	const char *head =
		file_is_folder(output) ? arena_format(&folder->arena, "%s/data", output) : output;

	folder->beside_own_capture = capture_has_magic(head) && output_is_own(head, folder->rules);
	TRY(file_temporary_folder_create(&folder->staging));
	TRY(scenario_objects_freeze(compiler, folder->staging));
	return symbol_folder_check(folder);
}

static struct error *write_capture(struct compiler *compiler, const char *output,
				   const char *symbols)
{
	CLEANUP(writer_cleanup) struct writer *writer = NULL;
	bool stream = output_is_stream(output);
	const char *trimmed = text_trim_slashes(output, compiler->parser.arena);
	int folder_length = stream ? 0 : text_base_name(trimmed) - trimmed;
	const char *beside =
		arena_format(compiler->parser.arena, "%.*ssymbols", folder_length, output);
	CLEANUP(symbol_folder_destroy)
	struct symbol_folder folder = { symbols ?: beside, compiler->file.rules };

	TRY(writer_create(output, &compiler->file, &writer));
	/* A stream's ATTR records are implied like any other. */
	if (compiler->implied || !compiler->file.pipe)
		vector_each(event, &compiler->events)
			writer_add_event(writer, event->attr_bytes, event->ids.items,
					 event->ids.count);
	for (unsigned i = 0; i < FEATURE_BIT_COUNT; i++)
		if (compiler->features[i].present)
			writer_set_feature(writer, i, compiler->features[i].span);
	TRY(stage_symbols(compiler, output, &folder));
	/*
	 * A stream's reader may need the symbols at once. For a file they are committed last, in
	 * case writing the records fails.
	 */
	if (stream)
		TRY(symbol_folder_commit(&folder));
	TRY(emit_records(compiler, writer));
	if (!stream)
		TRY(symbol_folder_commit(&folder));
	return writer_commit(writer);
}

static struct error *compile(const struct yaml *root, struct arena *arena, const char *output,
			     const struct scenario_options *options)
{
	static void (*const stages[])(struct compiler *) = {
		scenario_objects_read,	 scenario_events_read,	   script_scan,
		scenario_spe_read,	 scenario_pmus_settle,	   scenario_events_settle,
		scenario_registers_bind, scenario_spe_imply,	   scenario_threads_compile,
		script_compile,		 scenario_machine_compile,
	};
	static const struct scenario_options defaults;
	CLEANUP(compiler_destroy)
	struct compiler compiler = {
		{ arena }, root, .time = { DRAW_TIME }, .first_tid = DEFAULT_TID
	};

	options = options ?: &defaults;
	compiler.schema = options->schema ?: &schema_builtin;
	read_settings(&compiler, options);
	for (size_t i = 0; i < ARRAY_SIZE(stages) && !compiler.parser.error; i++)
		stages[i](&compiler);
	return TAKE(compiler.parser.error) ?: write_capture(&compiler, output, options->symbols);
}

/* Gives the root the keys that it lacks, from the scenario that its `base` names. */
static struct error *add_base(const char *output, struct arena *arena, const struct yaml **root)
{
	const struct yaml *own = *root, *node = yaml_get(own, "base"), *base;
	const char *name = NULL;

	TRY(yaml_text(node, &name));
	if (!name)
		return NULL;
	int folder_length = *name == '/' ? 0 : text_base_name(own->path) - own->path;
	const char *path = arena_format(arena, "%.*s%s", folder_length, own->path, name);

	TRY(output_refuse_inputs(output, &(struct output_rules){ "synth", OUTPUT_INPUTS(path) }));
	TRY(yaml_place(node, yaml_load(path, arena, &base)));
	TRY(yaml_check_format(base, SCENARIO_FORMAT));
	if (yaml_get(base, "base"))
		return yaml_error(node, "%s has a base itself", path);

	struct yaml *merged = arena_copy(arena, own, sizeof(*own));

	merged->items = arena_allocate(arena, own->count + base->count, sizeof(*merged->items));
	memcpy(merged->items, own->items, own->count * sizeof(*own->items));
	for (size_t i = 0; i < base->count; i++)
		if (!yaml_get(own, base->items[i].key))
			merged->items[merged->count++] = base->items[i];
	*root = merged;
	return NULL;
}

struct error *scenario_compile_file(const char *path, const char *output,
				    const struct scenario_options *options)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct yaml *root;

	TRY(yaml_load(path, &arena, &root));
	TRY(add_base(output, &arena, &root));
	return compile(root, &arena, output, options);
}

struct error *scenario_compile_text(const char *text, const char *name, const char *output,
				    const struct scenario_options *options)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct yaml *root;

	TRY(yaml_parse((struct span){ (const u8 *)text, strlen(text) }, name, &arena, &root));
	if (yaml_get(root, "base"))
		return yaml_error(yaml_get(root, "base"),
				  "only a scenario in a file can have a base");
	return compile(root, &arena, output, options);
}
