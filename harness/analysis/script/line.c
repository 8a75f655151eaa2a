/* A sample's line, as perf lays it out. */
#include <ctype.h>

#include "analysis/script/printer.h"
#include "base/text.h"
#include "hist/filter.h"
#include "hist/memory_keys.h"

#define NANOSECONDS UINT64_C(1000000000)
#define WORD_WIDTH 16
#define DUMP_ROW_BYTES 8

/* perf has room for this much of a data_src field. */
#define DATA_SOURCE_LIMIT 99

static void format_start(struct script *script, struct stamp stamp, struct buffer *out)
{
	const struct event_view *view = script_view(script, stamp.event);

	if (view->fields & BIT(SHOW_COMM)) {
		CLEANUP(buffer_destroy) struct buffer comm = { 0 };

		text_append_printable_with_tabs(&comm, script_comm(script, stamp.thread));
		buffer_format(out,
			      script->settings->latency_format ? "%8.8s "
			      : view->chains		       ? "%s "
							       : "%16s ",
			      buffer_text(&comm));
	}
	if (view->fields & BIT(SHOW_PID) && view->fields & BIT(SHOW_TID))
		buffer_format(out, "%7d/%-7d ", stamp.pid, stamp.tid);
	else if (view->fields & (BIT(SHOW_PID) | BIT(SHOW_TID)))
		buffer_format(out, "%7d ", view->fields & BIT(SHOW_PID) ? stamp.pid : stamp.tid);
}

ALWAYS_INLINE struct span find_start(struct script *script, const struct stamp *stamp)
{
	struct line_start *start =
		&script->starts[((u32)stamp->tid + 61 * stamp->event->index) % LINE_STARTS];

	if (unlikely(start->event != stamp->event || start->comm != stamp->thread->comm ||
		     start->pid != stamp->pid || start->tid != stamp->tid ||
		     !stamp->thread->thread)) {
		*start = (struct line_start){ stamp->event, stamp->thread->comm, stamp->pid,
					      stamp->tid, start->text };
		start->text.count = 0;
		format_start(script, *stamp, &start->text);
		return pad_in_buffer(&start->text);
	}
	return buffer_span(&start->text);
}

static inline u8 *put_cpu(u8 *at, const struct script *script, s32 cpu)
{
	if (unlikely(cpu < 0 || script->settings->latency_format))
		return at + snprintf((char *)at, NUMBER_WIDTH_LIMIT,
				     script->settings->latency_format ? "%3d " : "[%03d] ", cpu);
	return put_literal(put_decimal(put_literal(at, "["), cpu, 3, '0'), "] ");
}

ALWAYS_INLINE u8 *put_time(u8 *at, struct script *script, u64 time)
{
	const u32 fraction = time % NANOSECONDS;

	at = put_steady(at, &script->seconds, time / NANOSECONDS, 5, ' ');
	at = put_digits(put_literal(at, "."), fraction / 1000, 6);
	if (script->settings->nanoseconds)
		at = put_digits(at, fraction % 1000, 3);
	return put_literal(at, ": ");
}

/* Leaves the text open, with room for more texts of this size. */
ALWAYS_INLINE u8 *put_stamp(struct script *script, const struct stamp *stamp, u64 fields,
			    size_t room)
{
	const struct span start = find_start(script, stamp);
	struct buffer *out = &script->text;
	u8 *at = put_padded(open_text(out, start.size + room), start);

	if (fields & BIT(SHOW_CPU))
		at = put_cpu(at, script, stamp->cpu);
	if (unlikely(fields & (BIT(SHOW_MISC) | BIT(SHOW_TOD)))) {
		close_text(out, at);
		if (fields & BIT(SHOW_MISC))
			buffer_format(out, "%-6s", stamp->misc);
		if (fields & BIT(SHOW_TOD)) {
			script_append_time_of_day(script, out, stamp->time);
			append_char(out, ' ');
		}
		at = open_text(out, room);
	}
	return fields & BIT(SHOW_TIME) ? put_time(at, script, script_time(script, stamp->time))
				       : at;
}

void script_print_stamp(struct script *script, const struct stamp *stamp)
{
	close_text(&script->text,
		   put_stamp(script, stamp, script_view(script, stamp->event)->fields, 0));
}

/* A print fmt may have several lines. */
static void print_payload(struct buffer *out, const char *payload)
{
	size_t length = strlen(payload);

	if (likely(text_is_plain((const u8 *)payload, length))) {
		buffer_append(out, payload, length);
		return;
	}
	AUTO_FREE char *copy = memory_copy_text(payload);
	for (char *rest = copy; rest; buffer_append_text(out, rest ? "\n" : ""))
		text_append_printable_with_tabs(out, strsep(&rest, "\n"));
}

static void print_address(struct script *script, const struct sample_batch *batch, size_t index,
			  u64 fields)
{
	const u64 address = batch->field[SAMPLE_ADDR][index];

	append_hex(&script->text, address, WORD_WIDTH);
	if (event_addresses_symbols(batch->context[index]->event)) {
		const struct site site = sites_find_anywhere(&script->sites, batch, index, address);

		script_append_site(script, &script->text, &site, fields & ~BIT(SHOW_SRCLINE));
	}
}

/* The column is as wide as the widest so far. */
static void print_data_source(struct script *script, u64 source)
{
	struct buffer *out = &script->text;
	const size_t start = out->count;

	append_hex(out, source, WORD_WIDTH);
	append_char(out, ' ');
	buffer_append_text(out, script_data_source(script, source));
	out->count = MIN(out->count, start + DATA_SOURCE_LIMIT);
	script->source_width = MAX(script->source_width, out->count - start);
	buffer_repeat(out, ' ', start + script->source_width - out->count);
}

static void print_before_code(struct script *script, const struct sample_batch *batch, size_t index,
			      u64 fields)
{
	struct buffer *out = &script->text;

	if (fields & BIT(SHOW_TRACE))
		print_payload(out, script_payload(script, batch, index) ?: "");
	if (fields & BIT(SHOW_ADDR))
		print_address(script, batch, index, fields);
	if (fields & BIT(SHOW_DATA_SRC))
		print_data_source(script, batch->field[SAMPLE_DATA_SRC][index]);
	if (fields & BIT(SHOW_WEIGHT))
		append_decimal(out, batch->field[SAMPLE_WEIGHT][index], WORD_WIDTH);
	for (int part = 0; part < 2; part++)
		if (fields & BIT(SHOW_INS_LAT + part))
			append_decimal(out,
				       bit_field_get(&weight_fields[1 + part],
						     batch->field[SAMPLE_WEIGHT_STRUCT][index]),
				       WORD_WIDTH);
	if (fields & BIT(SHOW_CGROUP)) {
		append_char(out, ' ');
		text_append_printable(out,
				      script_cgroup(script, batch->field[SAMPLE_CGROUP][index]));
	}
}

static inline void print_code(struct script *script, const struct sample_batch *batch, size_t index,
			      const struct event_view *view, struct location code)
{
	struct buffer *out = &script->text;

	if (view->chains) {
		append_char(out, '\n');
		script_append_chain(script, out, batch, index, view->fields);
		return;
	}
	close_text(out, put_hex(put_literal(open_text(out, 0), " "), batch->ip[index], WORD_WIDTH));
	if (view->fields & (BIT(SHOW_SYM) | BIT(SHOW_DSO) | BIT(SHOW_SRCLINE))) {
		const struct site site = sites_find(&script->sites, code);

		script_append_site(script, out, &site, view->fields);
	}
}

/* Text, then only NULs. */
static bool is_string(struct span bytes)
{
	size_t length = 0, end = bytes.size;

	while (end && !bytes.bytes[end - 1])
		end--;
	while (length < end && isprint(bytes.bytes[length]))
		length++;
	return length == end && end < bytes.size;
}

static void print_bpf_output(struct buffer *out, struct span bytes)
{
	append_char(out, '\n');
	for (size_t row = 0; row < bytes.size; row += DUMP_ROW_BYTES) {
		const size_t end = MIN(row + DUMP_ROW_BYTES, bytes.size);

		buffer_format(out, "%17s %04zx:", row ? "" : "BPF output:", row);
		for (size_t i = row; i < end; i++)
			buffer_format(out, " %02x", bytes.bytes[i]);
		buffer_repeat(out, ' ', 2 + 3 * (row + DUMP_ROW_BYTES - end));
		for (size_t i = row; i < end; i++)
			append_char(out, isprint(bytes.bytes[i]) ? (char)bytes.bytes[i] : '.');
		buffer_repeat(out, ' ', row + DUMP_ROW_BYTES - end);
		append_char(out, '\n');
	}
	if (is_string(bytes))
		buffer_format(out, "%17s \"%s\"\n", "BPF string:", bytes.bytes);
}

static void print_after_code(struct script *script, const struct sample_batch *batch, size_t index,
			     u64 fields)
{
	const struct sample_layout *layout = &batch->context[index]->event->layout;
	struct buffer *out = &script->text;

	if (fields & BIT(SHOW_IREGS))
		script_append_registers(out, script->capture->arch,
					batch->interrupt_registers[index],
					layout->attr.sample_regs_intr, layout->swapped);
	if (fields & BIT(SHOW_UREGS))
		script_append_registers(out, script->capture->arch, batch->user_registers[index],
					layout->attr.sample_regs_user, layout->swapped);
	if (fields & SHOW_BRANCHES)
		script_append_branches(script, out, batch, index, fields);
	if (fields & BIT(SHOW_BPF_OUTPUT))
		print_bpf_output(out, batch->raw[index]);
	if (fields & BIT(SHOW_PHYS_ADDR))
		append_hex(out, batch->field[SAMPLE_PHYS_ADDR][index], WORD_WIDTH);
	for (int code = 0; code < 2; code++) {
		if (!(fields & BIT(SHOW_DATA_PAGE_SIZE + code)))
			continue;
		append_char(out, ' ');
		show_size(out, NULL,
			  (struct identity){
				  .number = batch->field[SAMPLE_DATA_PAGE_SIZE + code][index] });
	}
}

static void print_source_code(struct buffer *out, struct source_code code)
{
	if (!code.text)
		return;
	buffer_format(out, "|%-8u ", code.number);
	text_append_printable_with_tabs(out, code.text);
	append_char(out, '\n');
}

/* From the command to the event's label. It leaves the text open, as put_stamp() does. */
ALWAYS_INLINE u8 *put_head(struct script *script, const struct sample_batch *batch, size_t index,
			   const struct event_view *view, u64 fields, size_t room)
{
	const struct sample_context *context = batch->context[index];
	const struct stamp stamp = { context->event,
				     context,
				     context->pid,
				     context->tid,
				     (s32)batch->field[SAMPLE_CPU][index],
				     batch->field[SAMPLE_TIME][index],
				     fields & BIT(SHOW_MISC) && !context->event->synthesized
					     ? script_mode(batch->mode[index])
					     : "" };
	u8 *at = put_stamp(script, &stamp, fields, view->label.size + room);

	if (fields & BIT(SHOW_PERIOD))
		at = put_literal(put_steady(at, &script->period, batch->period[index], 10, ' '),
				 " ");
	return fields & BIT(SHOW_EVENT) ? put_padded(at, view->label) : at;
}

NEVER_INLINE void print_any_line(struct script *script, const struct sample_batch *batch,
				 size_t index, const struct event_view *view, struct location code)
{
	const u64 fields = view->fields;
	struct buffer *out = &script->text;

	close_text(out, put_head(script, batch, index, view, fields, 0));
	if (unlikely(fields & BIT(SHOW_FLAGS)))
		buffer_format(out, "  %-*s ", FLAGS_WIDTH,
			      script_flags(script, batch->jump[index]));
	if (fields & (BIT(SHOW_IP) - BIT(SHOW_TRACE)) && !view->traces_branches)
		print_before_code(script, batch, index, fields);
	if (fields & BIT(SHOW_IP))
		print_code(script, batch, index, view, code);
	if (unlikely(view->traces_branches)) {
		if (fields & BIT(SHOW_ADDR)) {
			buffer_append_text(out, " => ");
			print_address(script, batch, index, fields);
		}
	} else if (fields >= BIT(SHOW_IREGS)) {
		print_after_code(script, batch, index, fields);
	}
	append_char(out, '\n');
	if (unlikely(fields & BIT(SHOW_SRCCODE)))
		print_source_code(out, script_source_code(script, batch->context[index], code));
}

/* What print_any_line() makes of the default fields, with a quarter fewer instructions. */
static inline void print_usual_line(struct script *script, const struct sample_batch *batch,
				    size_t index, const struct event_view *view,
				    struct location code)
{
	const struct site site = sites_find(&script->sites, code);
	const struct span path =
		sites_path(&script->sites, code.object, script->settings->show_kernel_path);
	u8 *at = put_head(script, batch, index, view, USUAL_FIELDS | (view->fields & BIT(SHOW_CPU)),
			  site.symbol.size + path.size);

	at = put_hex(put_literal(at, " "), batch->ip[index], WORD_WIDTH);
	at = put_symbol(put_literal(at, " "), &site, true);
	close_text(&script->text, put_literal(put_padded(put_literal(at, " ("), path), ")\n"));
}

void script_print_samples(struct script *script, const struct sample_batch *batch,
			  const struct location_columns *code, const u8 *actions)
{
	for (size_t i = 0; i < batch->count; i++)
		sites_prefetch(&script->sites,
			       (struct location){ code->object[i], code->address[i] });
	for (size_t i = 0; i < batch->count; i++) {
		const struct event_view *view = script_view(script, batch->context[i]->event);
		const struct location location = { code->object[i], code->address[i] };

		if (actions[i] != FILTER_KEEP)
			continue;
		if (likely(view->is_usual))
			print_usual_line(script, batch, i, view, location);
		else
			print_any_line(script, batch, i, view, location);
	}
}
