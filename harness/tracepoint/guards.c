#include "tracepoint/guards.h"

#include <event-parse.h>

#include "tracepoint/characters.h"

#define DEPTH_LIMIT 512

/* A width may be larger than a small payload. */
#define LEAST_LENGTH_LIMIT 256

/* The library gives a registered function no context. */
static _Thread_local struct {
	size_t length_limit;
	bool failed;
} printing;

struct guards {
	struct tep_function_handler *divisor, *length, *character;
};

static unsigned long long check_divisor(UNUSED struct trace_seq *text, unsigned long long *values)
{
	printing.failed |= !*values;
	return *values ?: 1;
}

static unsigned long long check_length(UNUSED struct trace_seq *text, unsigned long long *values)
{
	printing.failed |= *values > printing.length_limit;
	return *values > printing.length_limit ? 0 : *values;
}

static unsigned long long print_character(struct trace_seq *text, unsigned long long *values)
{
	if ((u8)*values)
		trace_seq_putc(text, (u8)*values);
	return 0;
}

/* The only way to a function's handler is to parse a call of it. The id is no payload's. */
static struct guards register_guards(struct tep_handle *handle)
{
	static const char calls[] = "name: guards\nID: 2147483647\nformat:\n"
				    "\tfield:unsigned short common_type;\toffset:0;\tsize:2;\n\n\n"
				    "print fmt: \"%d %d %s\", check_divisor(1), check_length(1), "
				    "print_character(1)\n";
	struct tep_event *event = NULL;

	tep_register_print_function(handle, check_divisor, TEP_FUNC_ARG_LONG,
				    (char[]){ "check_divisor" }, TEP_FUNC_ARG_LONG,
				    TEP_FUNC_ARG_VOID);
	tep_register_print_function(handle, check_length, TEP_FUNC_ARG_LONG,
				    (char[]){ "check_length" }, TEP_FUNC_ARG_LONG,
				    TEP_FUNC_ARG_VOID);
	tep_register_print_function(handle, print_character, TEP_FUNC_ARG_VOID,
				    (char[]){ "print_character" }, TEP_FUNC_ARG_LONG,
				    TEP_FUNC_ARG_VOID);
	tep_parse_format(handle, &event, calls, strlen(calls), "guards");

	const struct tep_print_arg *call = memory_require(event ? event->print_fmt.args : NULL);
	return (struct guards){ call->func.func, call->next->func.func,
				call->next->next->func.func };
}

/* In place, since the library's cache points to the node. */
static bool wrap(struct tep_print_arg *node, struct tep_function_handler *guard)
{
	if (!node)
		return false;

	struct tep_print_arg *inner = memory_allocate(1, sizeof(*inner));
	*inner = *node;
	inner->next = NULL;
	node->type = TEP_PRINT_FUNC;
	node->func = (struct tep_print_arg_func){ guard, inner };
	return true;
}

/* Whether what is indexed is an array of numbers, if it is an array at all. */
static bool has_small_elements(struct tep_event *event, const struct tep_print_arg *array)
{
	while (array && array->type == TEP_PRINT_TYPE)
		array = array->typecast.item;
	if (!array)
		return false;

	const struct tep_format_field *field =
		array->type == TEP_PRINT_FIELD ? tep_find_any_field(event, array->field.name)
		: array->type == TEP_PRINT_DYNAMIC_ARRAY ? array->dynarray.field
							 : NULL;
	return !field || field->elementsize <= sizeof(u64);
}

static bool guard_node(const struct guards *guards, struct tep_event *event,
		       struct tep_print_arg *node, int depth)
{
#define GUARD(child) guard_node(guards, event, child, depth + 1)
	if (!node)
		return true;
	if (depth > DEPTH_LIMIT)
		return false;
	switch (node->type) {
	case TEP_PRINT_FLAGS:
		return GUARD(node->flags.field);
	case TEP_PRINT_SYMBOL:
		return GUARD(node->symbol.field);
	case TEP_PRINT_TYPE:
		return GUARD(node->typecast.item);
	case TEP_PRINT_HEX:
	case TEP_PRINT_HEX_STR:
		return GUARD(node->hex.size) && wrap(node->hex.size, guards->length);
	case TEP_PRINT_INT_ARRAY:
		return GUARD(node->int_array.count) && GUARD(node->int_array.el_size) &&
		       wrap(node->int_array.count, guards->length);
	case TEP_PRINT_OP:
		if (!node->op.op || !GUARD(node->op.left) || !GUARD(node->op.right))
			return false;
		if (*node->op.op == '[')
			return has_small_elements(event, node->op.left) &&
			       wrap(node->op.right, guards->length);
		return (*node->op.op != '/' && *node->op.op != '%') ||
		       wrap(node->op.right, guards->divisor);
	default:
		return true;
	}
#undef GUARD
}

/* A `*` in a conversion takes its width, or the length of a buffer, from an argument. */
static void guard_widths(const struct guards *guards, const struct tep_print_fmt *print)
{
	struct tep_print_arg *argument = print->args;

	for (const char *at = print->format; argument && (at = strchr(at, '%'));) {
		const char *end = conversion_end(at);

		for (; argument && at < end; at++)
			if (*at == '*' && wrap(argument, guards->length))
				argument = argument->next;
		if (argument && *end != '%')
			argument = argument->next;
		at = end + !!*end;
	}
}

static void wrap_characters(const struct guards *guards, struct tep_print_arg *argument,
			    const struct words *places)
{
	for (size_t place = 0, done = 0; argument && done < places->count;
	     argument = argument->next)
		if (place++ == places->items[done])
			done += wrap(argument, guards->character);
}

bool guards_insert(struct tep_event *event, const struct words *characters)
{
	/* Such an event takes its format from its payload. */
	if (event->flags & TEP_EVENT_FL_ISBPRINT || !event->print_fmt.format)
		return false;

	const struct guards guards = register_guards(event->tep);
	for (struct tep_print_arg *node = event->print_fmt.args; node; node = node->next)
		if (!guard_node(&guards, event, node, 0))
			return false;
	guard_widths(&guards, &event->print_fmt);
	wrap_characters(&guards, event->print_fmt.args, characters);
	return true;
}

void guards_begin(size_t payload_size)
{
	printing.length_limit = MAX(payload_size, LEAST_LENGTH_LIMIT);
	printing.failed = false;
}

bool guards_passed(void)
{
	return !printing.failed;
}
