/* `records`: a list of records, and of blocks that repeat, shuffle or pick from lists of their own.
 */
#include "base/text.h"
#include "scenario/compiler.h"
#include "scenario/spe.h"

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

/* The word is not reserved, so a record type that an extension calls so comes first. */
static bool is_spe(const struct entry *entry)
{
	return !entry->kind && is_verb(entry, "spe");
}

static bool is_block(const struct entry *entry)
{
	return is_verb(entry, "records") || is_verb(entry, "pick");
}

static void refuse_verb(struct compiler *compiler, const struct yaml *place, const char *verb)
{
	struct nearest nearest = { verb };

	record_kinds_offer(compiler->schema, compiler->parser.arena, &nearest);
	for (const char *const *known = script_verbs; *known; known++)
		nearest_offer(&nearest, *known);
	nearest_offer(&nearest, "spe");
	nearest_offer(&nearest, "repeat");
	nearest_offer(&nearest, "shuffle");
	parser_check(&compiler->parser, yaml_place(place, nearest_error(&nearest, "key")));
}

static bool take_verb(struct compiler *compiler, const struct yaml *place, const char *verb,
		      struct entry *entry)
{
	const struct record_kind *kind = record_kind_named(compiler->schema, verb);

	if (!kind &&
	    !(place->key && (name_is_among(verb, script_verbs) || !strcasecmp(verb, "spe"))))
		refuse_verb(compiler, place, verb);
	else if (entry->verb)
		parser_fail(&compiler->parser, place,
			    "'%s' and '%s' each need an item of their own", entry->verb, verb);
	*entry = (struct entry){ verb, place->key ? place : NULL, kind };
	return !compiler->parser.error;
}

static bool read_entry(struct compiler *compiler, const struct yaml *node, struct entry *entry)
{
	struct parser *parser = &compiler->parser;

	*entry = (struct entry){ 0 };
	if (node->kind == YAML_TEXT)
		return take_verb(compiler, node, node->text, entry);
	parser_each(item, parser, parser_map(parser, node, NULL))
		if (strcasecmp(item->key, "repeat") != 0 && strcasecmp(item->key, "shuffle") != 0)
			take_verb(compiler, item, item->key, entry);
	if (!entry->verb)
		parser_fail(parser, node, "expected a record type, or 'records'");
	else if (parser_get(node, "shuffle") && !is_verb(entry, "records"))
		parser_fail(parser, node, "'shuffle' needs 'records'");
	return entry->verb && !parser->error;
}

static void scan(struct compiler *compiler, const struct yaml *list)
{
	struct parser *parser = &compiler->parser;
	struct entry entry;

	parser_each(node, parser, parser_list(parser, list)) {
		if (!read_entry(compiler, node, &entry))
			return;
		if (entry.kind) {
			const struct yaml *body = parser_map(parser, entry.body, NULL);

			scenario_events_note_record(compiler, entry.kind->type, body);
			scenario_spe_note_record(compiler, entry.kind->type, body);
		} else if (is_block(&entry)) {
			scan(compiler, entry.body);
		}
		compiler->spe.used |= is_spe(&entry);
	}
}

void script_scan(struct compiler *compiler)
{
	if (compiler->implied)
		scan(compiler, parser_get(compiler->root, "records"));
}

static struct step compile_steering(struct compiler *compiler, const struct entry *entry)
{
	struct parser *parser = &compiler->parser;
	struct step step = { STEP_COMPRESS, .records = 1 };

	if (is_verb(entry, "compress")) {
		step.setting = parser_bool(parser, entry->body, false);
		return step;
	}
	step.kind = STEP_SHARD;
	if (strcasecmp(parser_text(parser, entry->body, ""), "main") != 0)
		step.setting = parser_word(parser, entry->body, NUMBER(32), 0) + 1;
	if (compiler->file.shards && step.setting > compiler->file.shards)
		parser_fail(parser, entry->body, "there are only %u shards", compiler->file.shards);
	return step;
}

static struct step compile_block(struct compiler *compiler, const struct yaml *list,
				 enum step_kind kind);

static struct step compile_entry(struct compiler *compiler, const struct yaml *node)
{
	struct parser *parser = &compiler->parser;
	struct step step = { 0 };
	struct entry entry;

	if (!read_entry(compiler, node, &entry))
		return step;
	if (entry.kind) {
		step = scenario_records_compile(compiler, entry.kind, node, entry.body);
	} else if (is_spe(&entry)) {
		step = scenario_spe_compile(compiler, node, entry.body);
	} else if (is_verb(&entry, "raw")) {
		step = scenario_records_compile_raw(compiler, entry.body);
	} else if (is_block(&entry)) {
		step = compile_block(compiler, entry.body,
				     is_verb(&entry, "pick")	   ? STEP_PICK
				     : parser_get(node, "shuffle") ? STEP_SHUFFLE
								   : STEP_SEQUENCE);
		step.setting = parser_number(parser, node, "shuffle", 64, 0);
	} else {
		step = compile_steering(compiler, &entry);
	}
	step.repeat = parser_number(parser, node, "repeat", 64, 1);
	parser_within(parser, node, step.repeat, SCENARIO_RECORD_LIMIT, "repeats");
	return step;
}

/* The limits keep the products here from overflowing. */
static struct step compile_block(struct compiler *compiler, const struct yaml *node,
				 enum step_kind kind)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *list = parser_list(parser, node);
	struct step block = { kind, .repeat = 1 };

	block.steps = arena_allocate(parser->arena, list ? list->count : 0, sizeof(*block.steps));
	parser_each(item, parser, list) {
		struct step step = block.steps[block.count++] = compile_entry(compiler, item);
		u64 records = step.records * step.repeat, bytes;

		if (__builtin_mul_overflow(step.bytes, step.repeat, &bytes))
			bytes = UINT64_MAX;
		block.records =
			kind == STEP_PICK ? MAX(block.records, records) : block.records + records;
		block.bytes = kind == STEP_PICK ? MAX(block.bytes, bytes)
						: add_saturating(block.bytes, bytes);
		parser_within(parser, item, block.records, SCENARIO_RECORD_LIMIT, "records");
		parser_within(parser, item, block.bytes, compiler->bytes_limit, "bytes of records");
	}
	if (kind == STEP_PICK && !block.count)
		parser_fail(parser, node, "there is nothing to choose from");
	return block;
}

void script_compile(struct compiler *compiler)
{
	compiler->script =
		compile_block(compiler, parser_get(compiler->root, "records"), STEP_SEQUENCE);
}
