/* NOLINTBEGIN(misc-no-recursion): no deeper than YAML_DEPTH_LIMIT */
#include "hunt/outline.h"

#include <ctype.h>

#include "scenario/printer.h"

static void copy(const struct yaml *from, struct arena *arena, struct outline *to)
{
	*to = (struct outline){ from->kind, from->key, from->text,
				arena_allocate(arena, from->count, sizeof(*to)), from->count };
	for (size_t i = 0; i < from->count; i++)
		copy(&from->items[i], arena, &to->items[i]);
}

struct error *outline_parse(const char *text, const char *name, struct arena *arena,
			    struct outline **root)
{
	const struct yaml *parsed;

	TRY(yaml_parse(span_of_text(text), name, arena, &parsed));
	*root = arena_allocate(arena, 1, sizeof(**root));
	copy(parsed, arena, *root);
	return NULL;
}

struct outline *outline_get(const struct outline *map, const char *key)
{
	outline_each(item, map)
		if (item->key && !strcmp(item->key, key))
			return item;
	return NULL;
}

void outline_list(const struct outline *node, struct outlines *below)
{
	outline_each(item, node) {
		vector_push(below, item);
		outline_list(item, below);
	}
}

static bool needs_quotes(const char *text)
{
	for (const char *at = text; *at; at++)
		if (!isalnum((u8)*at) && !strchr("_+-./", *at))
			return true;
	return !*text || !strcmp(text, "-");
}

void outline_print_text(const char *text, struct buffer *out)
{
	if (!needs_quotes(text)) {
		buffer_append_text(out, text);
		return;
	}
	buffer_append_text(out, "\"");
	for (; *text; text++) {
		if (iscntrl((u8)*text))
			buffer_format(out, "\\x%02x", *text);
		else
			buffer_format(out, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
	}
	buffer_append_text(out, "\"");
}

static void print_flow(const struct outline *node, struct buffer *out)
{
	const char *separator = "";

	if (node->kind == YAML_TEXT) {
		outline_print_text(node->text, out);
		return;
	}
	buffer_append_text(out, node->kind == YAML_MAP ? "{" : "[");
	outline_each(item, node) {
		buffer_append_text(out, separator);
		if (node->kind == YAML_MAP)
			buffer_format(out, "%s: ", item->key);
		print_flow(item, out);
		separator = ", ";
	}
	buffer_append_text(out, node->kind == YAML_MAP ? "}" : "]");
}

void outline_print(const char *key, const struct outline *value, struct buffer *out)
{
	size_t shown = 0;

	outline_each(item, value)
		shown++;
	if (!shown && (value->kind != YAML_TEXT || !*value->text))
		return;
	buffer_format(out, "%s:%s", key, value->kind == YAML_LIST ? "" : " ");
	if (value->kind != YAML_LIST) {
		print_flow(value, out);
	} else {
		outline_each(item, value) {
			buffer_append_text(out, "\n  - ");
			print_flow(item, out);
		}
	}
	buffer_append_text(out, "\n");
}
/* NOLINTEND(misc-no-recursion) */
