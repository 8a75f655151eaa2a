/* What may stay of tracing data, and of the payloads of tracepoints. */
#include "anonymize/filter.h"
#include "base/text.h"
#include "tracepoint/tracing_data.h"

#define FIELD_PREFIX "\tfield:"
#define KEPT_FIELD_LIMIT 128 /* of one tracepoint */
#define LOCATION_BITS 16     /* a __data_loc is an offset, and above it a size */

/* Whether a word is in a list such as " a b ". */
static bool is_listed(const char *word, const char *list)
{
	AUTO_FREE char *spaced = memory_format(" %s ", word);

	return strstr(list, spaced);
}

/*
 * A system call's arguments are registers, a probe's are registers or memory, and other systems
 * record the names of files or network addresses. Those listed describe the kernel's own work.
 */
static enum field_role role_of(const char *system, const char *name, bool is_array, bool is_located)
{
	if (is_listed(system, " block irq kmem lock power sched timer workqueue ")) {
		bool is_name = text_ends_with(name, "comm") || is_listed(name, " name rwbs ");

		if (is_located)
			return is_name ? ROLE_LOCATED_NAME : ROLE_LOCATION;
		return !is_array ? ROLE_NUMBER : is_name ? ROLE_NAME : ROLE_BLANKED;
	}
	if (is_array)
		return is_located ? ROLE_LOCATION : ROLE_BLANKED;
	if (is_listed(system, " syscalls raw_syscalls ") &&
	    is_listed(name, " __syscall_nr nr id ret uaddr op "))
		return ROLE_NUMBER;
	return is_listed(name, " common_type common_flags common_preempt_count common_pid ")
		       ? ROLE_NUMBER
		       : ROLE_BLANKED;
}

static u32 number_after(const char *text, const char *label)
{
	const char *found = strstr(text, label);
	u64 number = found ? strtoull(found + strlen(label), NULL, 10) : 0;

	return MIN(number, RECORD_SIZE_LIMIT);
}

/* From "char comm[16];\toffset:8;\tsize:16;" or "__data_loc char[] name;\toffset:8;\tsize:4;". */
static struct kept_field parse_field(const char *system, char *line)
{
	char *declaration = strsep(&line, ";");
	char *space = strrchr(declaration, ' ');

	if (!line || !space)
		return (struct kept_field){ 0 };
	struct kept_field field = { number_after(line, "offset:"), number_after(line, "size:") };
	bool is_located = text_starts_with(declaration, "__data_loc ") && field.size == sizeof(u32);
	bool is_array = strchr(declaration, '[') || field.size > sizeof(u64);
	char *name = space + 1 + strspn(space + 1, "*");

	name[strcspn(name, "[")] = 0;
	field.role = role_of(system, name, is_array, is_located);
	return field;
}

static bool learn_format(void *context, const char *system, struct span format)
{
	struct tracepoint_rules *rules = context;
	AUTO_FREE char *text = memory_format("%.*s", (int)format.size, (const char *)format.bytes);
	const char *id = strstr(text, "\nID: ");
	size_t first = rules->fields.count;

	if (!id)
		return true;
	wordmap_set(&rules->first_by_id, strtoull(id + strlen("\nID: "), NULL, 10), first + 1);
	for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
		if (!text_starts_with(line, FIELD_PREFIX))
			continue;
		struct kept_field field = parse_field(system, line + strlen(FIELD_PREFIX));

		if (field.role && field.size && rules->fields.count - first < KEPT_FIELD_LIMIT)
			vector_push(&rules->fields, field);
	}
	vector_push(&rules->fields, { 0 });
	return true;
}

void tracepoint_rules_learn(struct tracepoint_rules *rules, struct cursor tracing_data)
{
	tracing_visit_formats(&tracing_data, learn_format, rules);
}

void tracepoint_rules_destroy(struct tracepoint_rules *rules)
{
	vector_destroy(&rules->fields);
	wordmap_destroy(&rules->first_by_id);
}

/* Puts one field of a payload into its copy, which is all zeros to begin with. */
static void copy_field(const struct byte_filter *filter, struct span payload, u8 *copy,
		       struct kept_field field)
{
	if (field.offset + field.size > payload.size)
		return;
	const u8 *bytes = payload.bytes + field.offset;

	if (field.role == ROLE_NAME) {
		clean_name_into(&filter->anonymizer->redactor, copy + field.offset, bytes,
				field.size, NAME_RUNTIME);
		return;
	}
	/* sigreturn, for one, gives back a register of the program. */
	if (field.size != sizeof(u64) || !word_is_text(load_u64(bytes, false)))
		memcpy(copy + field.offset, bytes, field.size);
	if (field.role == ROLE_LOCATED_NAME) {
		u32 location = load_u32(bytes, filter->in.swapped);
		size_t offset = bits_get(location, 0, LOCATION_BITS);
		size_t size = location >> LOCATION_BITS;

		if (offset + size <= payload.size)
			clean_name_into(&filter->anonymizer->redactor, copy + offset,
					payload.bytes + offset, size, NAME_RUNTIME);
	}
}

void filter_tracepoint(struct byte_filter *filter, u64 id)
{
	const struct tracepoint_rules *rules = &filter->anonymizer->tracepoints;
	size_t first = wordmap_get(&rules->first_by_id, id), start = filter->out->bytes.count;
	struct span payload = filter_rest(filter);

	filter_finish(filter);
	for (size_t i = first; first && rules->fields.items[i - 1].size; i++)
		copy_field(filter, payload, filter->out->bytes.items + start,
			   rules->fields.items[i - 1]);
}

/* The visited bytes are those of the copy. */
static bool hide_in_format(void *context, const char *system, struct span format)
{
	redactor_hide(context, (u8 *)system, strlen(system), NAME_COMPILED);
	redactor_hide(context, (u8 *)format.bytes, format.size, NAME_COMPILED);
	return true;
}

/*
 * The formats stay. The three texts after them become empty lines: the kernel's symbols, its printk
 * formats, and the names of the host's processes. No size changes, since a stream states it twice.
 */
void filter_tracing_data(struct byte_filter *filter)
{
	static const size_t length_sizes[] = { sizeof(u32), sizeof(u32), sizeof(u64) };
	struct span data = filter_rest(filter);

	filter_keep(filter, data.size, 1);
	u8 *copy = filter->out->bytes.items + filter->out->bytes.count - data.size;
	struct cursor cursor = cursor_over((struct span){ copy, data.size }, false);

	if (!tracing_visit_formats(&cursor, hide_in_format, &filter->anonymizer->redactor)) {
		memset(copy, 0, data.size);
		return;
	}
	for (size_t i = 0; i < ARRAY_SIZE(length_sizes); i++) {
		u64 length = cursor_number(&cursor, length_sizes[i]);

		if (cursor_take(&cursor, length, 1))
			memset(copy + cursor.position - length, '\n', length);
	}
	memset(copy + cursor.position, 0, data.size - cursor.position);
}
