/* `records`: a list of records, and of blocks that repeat, shuffle or pick from lists of their own.
 */
#include <ctype.h>

#include "base/text.h"
#include "scenario/compiler.h"

/* One item of a list: its verb is the key that says what it is. */
struct entry {
	const char *verb;
	const struct yaml *body;	/* NULL for a bare word */
	const struct record_kind *kind; /* NULL unless the verb is a record type */
};

static bool is_verb(const struct entry *entry, const char *verb)
{
	return !strcasecmp(entry->verb, verb);
}

static bool is_block(const struct entry *entry)
{
	return is_verb(entry, "records") || is_verb(entry, "pick");
}

static void refuse_verb(struct compiler *compiler, const struct yaml *place, const char *verb)
{
	struct nearest nearest = { verb };

	for (const struct record_kind *kind = compiler->schema->record_kinds; kind->name; kind++) {
		char *name = arena_copy_text(compiler->source.arena, kind->name);

		for (char *letter = name; *letter; letter++)
			*letter = tolower((u8)*letter);
		nearest_offer(&nearest, name);
	}
	for (const char *const *known = script_verbs; *known; known++)
		nearest_offer(&nearest, *known);
	nearest_offer(&nearest, "repeat");
	nearest_offer(&nearest, "shuffle");
	source_check(&compiler->source, yaml_place(place, nearest_error(&nearest, "key")));
}

static bool take_verb(struct compiler *compiler, const struct yaml *place, const char *verb,
		      struct entry *entry)
{
	const struct record_kind *kind = compiler->schema->record_kinds;
	bool known = place->key && name_is_among(verb, script_verbs);

	while (kind->name && strcasecmp(kind->name, verb))
		kind++;
	if (!kind->name && !known)
		refuse_verb(compiler, place, verb);
	else if (entry->verb)
		source_fail(&compiler->source, place,
			    "'%s' and '%s' each need an item of their own", entry->verb, verb);
	*entry = (struct entry){ verb, place->key ? place : NULL, kind->name ? kind : NULL };
	return !compiler->source.error;
}

static bool read_entry(struct compiler *compiler, const struct yaml *node, struct entry *entry)
{
	struct source *source = &compiler->source;

	*entry = (struct entry){ 0 };
	if (node->kind == YAML_TEXT)
		return take_verb(compiler, node, node->text, entry);
	source_each(item, source,
		    source_map(source, node, NULL)) if (strcasecmp(item->key, "repeat") != 0 &&
							strcasecmp(item->key, "shuffle") != 0)
		take_verb(compiler, item, item->key, entry);
	if (!entry->verb)
		source_fail(source, node, "expected a record type, or 'records'");
	else if (source_get(node, "shuffle") && !is_verb(entry, "records"))
		source_fail(source, node, "'shuffle' needs 'records'");
	return entry->verb && !source->error;
}

static void survey(struct compiler *compiler, const struct yaml *list)
{
	struct source *source = &compiler->source;
	struct entry entry;

	source_each(node, source, source_list(source, list))
	{
		if (!read_entry(compiler, node, &entry))
			return;
		if (entry.kind)
			events_note_record(compiler, entry.kind->type,
					   source_map(source, entry.body, NULL));
		else if (is_block(&entry))
			survey(compiler, entry.body);
	}
}

void script_survey(struct compiler *compiler)
{
	if (compiler->implied)
		survey(compiler, source_get(compiler->root, "records"));
}

static struct step compile_steering(struct compiler *compiler, const struct entry *entry)
{
	struct source *source = &compiler->source;
	struct step step = { STEP_COMPRESS, .records = 1 };

	if (is_verb(entry, "compress")) {
		step.setting = source_bool(source, entry->body, false);
		return step;
	}
	step.kind = STEP_SHARD;
	if (strcasecmp(source_text(source, entry->body, ""), "main") != 0)
		step.setting = source_word(source, entry->body, NUMBER(32), 0) + 1;
	if (compiler->file.shards && step.setting > compiler->file.shards)
		source_fail(source, entry->body, "there are only %u shards", compiler->file.shards);
	return step;
}

static struct step compile_block(struct compiler *compiler, const struct yaml *list,
				 enum step_kind kind);

static struct step compile_entry(struct compiler *compiler, const struct yaml *node)
{
	struct source *source = &compiler->source;
	struct step step = { 0 };
	struct entry entry;

	if (!read_entry(compiler, node, &entry))
		return step;
	if (entry.kind) {
		step = records_compile(compiler, entry.kind, node, entry.body);
	} else if (is_verb(&entry, "raw")) {
		step = records_compile_raw(compiler, entry.body);
	} else if (is_block(&entry)) {
		step = compile_block(compiler, entry.body,
				     is_verb(&entry, "pick")	   ? STEP_PICK
				     : source_get(node, "shuffle") ? STEP_SHUFFLE
								   : STEP_SEQUENCE);
		step.setting = source_number(source, node, "shuffle", 64, 0);
	} else {
		step = compile_steering(compiler, &entry);
	}
	step.repeat = source_number(source, node, "repeat", 64, 1);
	source_within(source, node, step.repeat, SCENARIO_RECORD_LIMIT, "repeats");
	return step;
}

/* The limits keep the products here from overflowing. */
static struct step compile_block(struct compiler *compiler, const struct yaml *node,
				 enum step_kind kind)
{
	struct source *source = &compiler->source;
	const struct yaml *list = source_list(source, node);
	struct step block = { kind, .repeat = 1 };

	block.steps = arena_allocate(source->arena, list ? list->count : 0, sizeof(*block.steps));
	source_each(item, source, list)
	{
		struct step step = block.steps[block.count++] = compile_entry(compiler, item);
		u64 records = step.records * step.repeat, bytes;

		if (__builtin_mul_overflow(step.bytes, step.repeat, &bytes))
			bytes = UINT64_MAX;
		block.records =
			kind == STEP_PICK ? MAX(block.records, records) : block.records + records;
		block.bytes = kind == STEP_PICK ? MAX(block.bytes, bytes)
						: add_saturating(block.bytes, bytes);
		source_within(source, item, block.records, SCENARIO_RECORD_LIMIT, "records");
		source_within(source, item, block.bytes, compiler->bytes_limit, "bytes of records");
	}
	if (kind == STEP_PICK && !block.count)
		source_fail(source, node, "there is nothing to choose from");
	return block;
}

void script_compile(struct compiler *compiler)
{
	compiler->script =
		compile_block(compiler, source_get(compiler->root, "records"), STEP_SEQUENCE);
}
