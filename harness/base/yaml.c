#include "base/yaml.h"

#include <yaml.h>

#include "base/file.h"
#include "base/text.h"

#define NO_BREAK_SPACE "\xc2\xa0"

struct parser {
	yaml_parser_t library;
	yaml_event_t event; /* the one being looked at */
	struct span text;
	const char *path;
	struct arena *arena;
	struct VECTOR(struct yaml) pending; /* the items of every list and map that is still open */
};

static void parser_destroy(struct parser *parser)
{
	yaml_event_delete(&parser->event);
	yaml_parser_delete(&parser->library);
	vector_destroy(&parser->pending);
}

static size_t line_at(struct span text, size_t offset)
{
	size_t line = 1;

	for (size_t i = 0; i < MIN(offset, text.size); i++)
		line += text.bytes[i] == '\n';
	return line;
}

/*
 * Names a tab or a no-break space as the cause. Editors show neither, and libyaml's message does
 * not say.
 */
static struct error *explain(const struct parser *parser, size_t line)
{
	const yaml_parser_t *library = &parser->library;
	const struct span text = parser->text;
	const u8 *space = memmem(text.bytes, text.size, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE));
	size_t space_line = space ? line_at(text, space - text.bytes) : SIZE_MAX;
	CLEANUP(buffer_destroy) struct buffer message = { 0 };

	if (library->error == YAML_SCANNER_ERROR && library->unread &&
	    *library->buffer.pointer == '\t')
		buffer_append_text(&message, "YAML is indented with spaces, not tabs");
	else if (library->context)
		buffer_format(&message, "%s %s from line %zu", library->problem, library->context,
			      library->context_mark.line + 1);
	else
		buffer_append_text(&message, library->problem ?: "out of memory");
	if (space_line <= line)
		buffer_format(&message, " (line %zu has a no-break space)", space_line);
	return error_at_line(ERROR_INPUT, parser->path, line, "%s", buffer_text(&message));
}

static struct error *advance(struct parser *parser)
{
	const yaml_parser_t *library = &parser->library;

	yaml_event_delete(&parser->event);
	if (yaml_parser_parse(&parser->library, &parser->event))
		return NULL;
	return explain(parser, library->error == YAML_READER_ERROR
				       ? line_at(parser->text, library->problem_offset)
				       : library->problem_mark.line + 1);
}

static int compare_keys(const void *a, const void *b)
{
	const struct yaml *x = *(const struct yaml *const *)a, *y = *(const struct yaml *const *)b;

	return strcmp(x->key, y->key) ?: COMPARE(x, y);
}

static struct error *repeated_key(const struct yaml *first, const struct yaml *second)
{
	return yaml_error(second, "the key '%s' is repeated from line %u", second->key,
			  first->line);
}

static struct error *refuse_repeated_keys(const struct yaml *map)
{
	AUTO_FREE const struct yaml **sorted = memory_allocate(map->count, sizeof(*sorted));

	for (size_t i = 0; i < map->count; i++)
		sorted[i] = &map->items[i];
	qsort(sorted, map->count, sizeof(*sorted), compare_keys);
	for (size_t i = 1; i < map->count; i++)
		if (!strcmp(sorted[i - 1]->key, sorted[i]->key))
			return repeated_key(sorted[i - 1], sorted[i]);
	return NULL;
}

static struct error *read_node(struct parser *parser, unsigned depth, struct yaml *node);

static struct error *read_pair(struct parser *parser, unsigned depth, struct yaml *value)
{
	struct yaml key;

	TRY(read_node(parser, depth, &key));
	if (key.kind != YAML_TEXT)
		return yaml_error(&key, "a key must be text");
	TRY(read_node(parser, depth, value));
	value->key = key.text;
	value->line = key.line;
	return NULL;
}

static struct error *read_items(struct parser *parser, unsigned depth, struct yaml *node)
{
	bool map = node->kind == YAML_MAP;
	size_t first = parser->pending.count;

	if (depth > YAML_DEPTH_LIMIT)
		return error_at_line(ERROR_LIMIT, parser->path, node->line,
				     "nested deeper than the limit of %d levels", YAML_DEPTH_LIMIT);
	TRY(advance(parser));
	while (parser->event.type != (map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
		struct yaml item;

		TRY((map ? read_pair : read_node)(parser, depth, &item));
		vector_push(&parser->pending, item);
	}
	node->count = parser->pending.count - first;
	if (node->count)
		node->items = arena_copy(parser->arena, parser->pending.items + first,
					 node->count * sizeof(*node));
	parser->pending.count = first;
	return map ? refuse_repeated_keys(node) : NULL;
}

/* Starts at the node's first event, and ends at the one after its last. */
static struct error *read_node(struct parser *parser, unsigned depth, struct yaml *node)
{
	const yaml_event_t *event = &parser->event;

	*node = (struct yaml){ .line = event->start_mark.line + 1, .path = parser->path };
	if (event->type == YAML_ALIAS_EVENT)
		return yaml_error(node, "aliases are not supported");
	if (event->type == YAML_SCALAR_EVENT) {
		node->text = arena_copy(parser->arena, event->data.scalar.value,
					event->data.scalar.length);
		if (strlen(node->text) != event->data.scalar.length)
			return yaml_error(node, "text cannot hold a NUL");
	} else {
		node->kind = event->type == YAML_MAPPING_START_EVENT ? YAML_MAP : YAML_LIST;
		TRY(read_items(parser, depth + 1, node));
	}
	return advance(parser);
}

struct error *yaml_parse(struct span text, const char *path, struct arena *arena,
			 const struct yaml **root)
{
	static const char tag_directive[] = "\n%TAG";
	CLEANUP(parser_destroy) struct parser parser = { .text = text, .arena = arena };
	struct yaml *node = arena_allocate(arena, 1, sizeof(*node));

	if (!text.size)
		return error_at_line(ERROR_INPUT, path, 1, "the file is empty");
	const u8 *directive = memmem(text.bytes, text.size, tag_directive, strlen(tag_directive));

	/* libyaml takes quadratic time over a run of these. */
	if (directive)
		return error_at_line(ERROR_INPUT, path, line_at(text, directive + 1 - text.bytes),
				     "tag directives are not supported");
	parser.path = arena_copy_text(arena, path);
	memory_require(yaml_parser_initialize(&parser.library) ? &parser : NULL);
	yaml_parser_set_input_string(&parser.library, text.bytes, text.size);
	TRY(advance(&parser));
	TRY(advance(&parser));
	if (parser.event.type != YAML_DOCUMENT_START_EVENT)
		return error_at_line(ERROR_INPUT, path, 1, "the file is empty");
	TRY(advance(&parser));
	TRY(read_node(&parser, 0, node));
	TRY(advance(&parser));
	if (parser.event.type != YAML_STREAM_END_EVENT)
		return error_at_line(ERROR_INPUT, path, parser.event.start_mark.line + 1,
				     "a second document is not supported");
	*root = node;
	return NULL;
}

struct error *yaml_load(const char *path, struct arena *arena, const struct yaml **root)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	TRY(file_read(path, YAML_SIZE_LIMIT, &text));
	return yaml_parse(buffer_span(&text), path, arena, root);
}

struct error *yaml_error(const struct yaml *node, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer message = { 0 };

	BUFFER_FORMAT_REST(&message, format);
	return error_at_line(ERROR_INPUT, node->path, node->line, "%s", buffer_text(&message));
}

struct error *yaml_place(const struct yaml *node, struct error *error)
{
	if (error && !node->line)
		return error_prefix(error, "%s", node->path);
	return error ? error_prefix(error, "%s:%u", node->path, node->line) : NULL;
}

const struct yaml *yaml_get(const struct yaml *map, const char *key)
{
	for (size_t i = 0; map && map->kind == YAML_MAP && i < map->count; i++)
		if (!strcasecmp(map->items[i].key, key))
			return &map->items[i];
	return NULL;
}

struct error *yaml_require(const struct yaml *map, const char *key, const struct yaml **value)
{
	TRY(yaml_expect(map, YAML_MAP));
	*value = yaml_get(map, key);
	return *value ? NULL : yaml_error(map, "the key '%s' is missing", key);
}

static struct error *unknown_key(const struct yaml *value, const char *const *keys)
{
	struct nearest nearest = { value->key };

	while (*keys)
		nearest_offer(&nearest, *keys++);
	return yaml_place(value, nearest_error(&nearest, "key"));
}

struct error *yaml_check_keys(const struct yaml *map, const char *const *keys)
{
	TRY(yaml_expect(map, YAML_MAP));
	for (size_t i = 0; map && i < map->count; i++) {
		const struct yaml *value = &map->items[i], *first = yaml_get(map, value->key);
		const char *const *key = keys;

		while (*key && strcasecmp(*key, value->key) != 0)
			key++;
		if (!*key)
			return unknown_key(value, keys);
		if (first != value)
			return repeated_key(first, value);
	}
	return NULL;
}

struct error *yaml_check_format(const struct yaml *root, u64 newest)
{
	const struct yaml *node = NULL;
	u64 format = 0;

	TRY(yaml_require(root, "format", &node));
	TRY(yaml_u64(node, &format));
	if (!format || format > newest)
		return yaml_error(node,
				  "format %" PRIu64 " is not known; the newest that this version "
				  "reads is %" PRIu64,
				  format, newest);
	return NULL;
}

static struct error *mismatch(const struct yaml *node, const char *wanted)
{
	AUTO_FREE char *subject =
		node->key ? memory_format("'%s'", node->key) : memory_copy_text("this");

	if (node->kind == YAML_TEXT)
		return yaml_error(node, "%s must be %s, not '%.80s'", subject, wanted, node->text);
	return yaml_error(node, "%s must be %s, not a %s", subject, wanted,
			  node->kind == YAML_MAP ? "map" : "list");
}

struct error *yaml_expect(const struct yaml *node, enum yaml_kind kind)
{
	static const char *const names[] = {
		[YAML_TEXT] = "text", [YAML_LIST] = "a list", [YAML_MAP] = "a map"
	};

	if (!node || node->kind == kind || (node->kind == YAML_TEXT && !*node->text))
		return NULL;
	return mismatch(node, names[kind]);
}

struct error *yaml_text(const struct yaml *node, const char **value)
{
	TRY(yaml_expect(node, YAML_TEXT));
	if (node)
		*value = node->text;
	return NULL;
}

struct error *yaml_u64(const struct yaml *node, u64 *value)
{
	if (!node || (node->kind == YAML_TEXT && text_to_u64(node->text, value)))
		return NULL;
	return mismatch(node, "a whole number from 0 to 2^64 - 1");
}

struct error *yaml_bool(const struct yaml *node, bool *value)
{
	static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };

	if (!node)
		return NULL;
	for (size_t i = 0; node->kind == YAML_TEXT && i < ARRAY_SIZE(words); i++)
		if (!strcasecmp(node->text, words[i])) {
			*value = i % 2;
			return NULL;
		}
	return mismatch(node, "true or false");
}
