#include <time.h>

#include "analysis/script/printer.h"
#include "base/text.h"
#include "hist/memory_keys.h"
#include "spe/sample.h"

#define NANOSECONDS UINT64_C(1000000000)

const char *script_comm(struct script *script, const struct sample_context *context)
{
	script->scratch.count = 0;

	char *placeholder = (char *)buffer_extend(&script->scratch, THREAD_PLACEHOLDER_SIZE);
	if (context->thread)
		return threads_comm_text(&script->machine->threads, context->comm, placeholder);
	snprintf(placeholder, THREAD_PLACEHOLDER_SIZE, ":%d", context->tid);
	return context->tid ? placeholder : "swapper";
}

const char *script_payload(struct script *script, const struct sample_batch *batch, size_t index)
{
	const struct sample_context *context = batch->context[index];
	const struct trace_format *format = script_view(script, context->event)->format;

	if (!format || !(context->event->layout.attr.sample_type & BIT(SAMPLE_RAW)))
		return NULL;
	script->kernel.space = context->kernel_space;
	return trace_print(script->tracer, format, batch->raw[index]);
}

static const char *name_operation(u64 source)
{
	static const char *const names[] = { "N/A", "LOAD", "STORE", "PFETCH", "EXEC" };
	u64 flags = data_source_get(source, SOURCE_OP);

	return flags ? names[__builtin_ctzll(flags)] : "No";
}

const char *script_data_source(struct script *script, u64 source)
{
	static const struct {
		const char *label;
		enum data_source_field field;
		void (*show)(struct buffer *out, const struct key_input *input,
			     struct identity identity);
	} parts[] = {
		{ "|LVL ", SOURCE_LEVEL, show_level },	   { "|SNP ", SOURCE_SNOOP, show_snoop },
		{ "|TLB ", SOURCE_TLB, show_tlb },	   { "|LCK ", SOURCE_LOCK, show_locked },
		{ "|BLK ", SOURCE_BLOCKED, show_blocked },
	};
	struct buffer *text = &script->scratch;

	text->count = 0;
	buffer_append_text(text, "|OP ");
	buffer_append_text(text, name_operation(source));
	for (size_t i = 0; i < ARRAY_SIZE(parts); i++) {
		buffer_append_text(text, parts[i].label);
		parts[i].show(
			text, &(struct key_input){ .value = source },
			(struct identity){ .number = data_source_get(source, parts[i].field) });
		/* perf has a blank between a level and "hit" or "miss", even if there is neither.
		 */
		if (parts[i].field == SOURCE_LEVEL &&
		    !(data_source_get(source, SOURCE_LEVEL) & (LEVEL_HIT | LEVEL_MISS)) &&
		    !text_ends_with(buffer_text(text), "N/A"))
			buffer_append_text(text, " ");
	}
	return buffer_text(text);
}

const char *script_cgroup(const struct script *script, u64 id)
{
	return cgroups_path(&script->machine->cgroups, id) ?: "unknown";
}

static const char *name_jump(u8 jump)
{
	const bool conditional = jump & JUMP_CONDITIONAL;

	if (jump & JUMP_CALL)
		return conditional ? "bco" : "call";
	if (jump & JUMP_RETURN)
		return conditional ? "bro" : "return";
	return !jump ? "" : conditional ? "jcc" : "jmp";
}

const char *script_flags(struct script *script, u8 jump)
{
	const bool missed = jump & JUMP_MISPREDICTED, passed = jump & JUMP_NOT_TAKEN;
	struct buffer *text = &script->scratch;

	text->count = 0;
	buffer_append_text(text, name_jump(jump));
	if (missed || passed)
		buffer_format(text, "/%s%s%s/", missed ? "miss" : "", missed && passed ? "," : "",
			      passed ? "not_taken" : "");
	if (jump & JUMP_IN_TRANSACTION)
		buffer_format(text, " %*s", MAX(FLAGS_WIDTH - 1 - (int)text->count, 0), "(x)");
	return buffer_text(text);
}

const char *script_mode(enum cpu_mode mode)
{
	/* perf takes the mode for flags, so a hypervisor's 3 has the letters of 1 and 2 as well. */
	static const char *const letters[MISC_MODE + 1] = { "", "K", "U", "KUH", "G", "g", "", "" };

	return letters[mode];
}

void script_append_time_of_day(const struct script *script, struct buffer *out, u64 time)
{
	const bool nanoseconds = script->settings->nanoseconds;
	const u64 wall = time + script->wall_clock_shift;
	const time_t seconds = (time_t)(wall / NANOSECONDS);
	struct tm parts = { 0 };
	char date[64];

	/* A case's answer must not depend on the host's time zone. */
	(script->job->replay->options.symbols.sealed ? gmtime_r : localtime_r)(&seconds, &parts);
	strftime(date, sizeof(date), "%F %T", &parts);
	buffer_format(out, "%s.%0*" PRIu64, date, nanoseconds ? 9 : 6,
		      wall % NANOSECONDS / (nanoseconds ? 1 : 1000));
}
