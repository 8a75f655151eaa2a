/* The lines of --show-task-events and its relatives. */
#include "analysis/script/printer.h"
#include "base/text.h"
#include "format/decode.h"

#define MISC_SWITCH_PREEMPTED (1 << 14)
#define NAMESPACES_IN_A_ROW 4
#define POKED_BYTES_IN_A_ROW 16

static void append_name(struct buffer *out, struct span name)
{
	AUTO_FREE char *text = memory_format("%.*s", (int)name.size, name.bytes);

	text_append_printable_with_tabs(out, text);
}

static void print_mmap(struct buffer *out, const struct record *record, bool swapped)
{
	const struct mmap_record mmap = decode_mmap(record, swapped);

	buffer_format(out, " %d/%d: [%#" PRIx64 "(%#" PRIx64 ") @ %#" PRIx64, mmap.pid, mmap.tid,
		      mmap.start, mmap.size, mmap.file_offset);
	if (record->type == RECORD_MMAP) {
		buffer_append_text(out, record->misc & MISC_MMAP_DATA ? "]: r " : "]: x ");
	} else {
		if (mmap.has_build_id) {
			buffer_append_text(out, " <");
			for (size_t i = 0; i < mmap.build_id.size; i++)
				buffer_append_hex(out, mmap.build_id.bytes[i], 2);
			buffer_append_text(out, ">");
		} else {
			buffer_format(out, " %02x:%02x %" PRIu64 " %" PRIu64, mmap.major,
				      mmap.minor, mmap.inode, mmap.generation);
		}
		buffer_format(out, "]: %c%c%c%c ", mmap.access & ACCESS_READ ? 'r' : '-',
			      mmap.access & ACCESS_WRITE ? 'w' : '-',
			      mmap.access & ACCESS_EXECUTE ? 'x' : '-', mmap.shared ? 's' : 'p');
	}
	append_name(out, mmap.path);
}

static void print_comm(struct buffer *out, struct comm_record comm)
{
	buffer_append_text(out, comm.exec ? " exec: " : ": ");
	append_name(out, comm.name);
	buffer_format(out, ":%d/%d", comm.pid, comm.tid);
}

static void print_task(struct buffer *out, struct task_record task)
{
	buffer_format(out, "(%d:%d):(%d:%d)", task.pid, task.tid, task.parent_pid, task.parent_tid);
}

static void print_switch(struct buffer *out, const struct record *record, struct cursor *body)
{
	const bool leaves = record->misc & MISC_SWITCH_OUT;
	const s32 pid = (s32)cursor_u32(body), tid = (s32)cursor_u32(body);

	buffer_format(out, " %-11s",
		      !leaves				     ? "IN"
		      : record->misc & MISC_SWITCH_PREEMPTED ? "OUT preempt"
							     : "OUT");
	if (record->type == RECORD_SWITCH_CPU_WIDE)
		buffer_format(out, "  %s pid/tid: %5d/%-5d", leaves ? "next" : "prev", pid, tid);
}

static void print_namespaces(struct buffer *out, struct cursor *body)
{
	static const char *const names[] = { "net", "uts", "ipc", "pid", "user", "mnt", "cgroup" };
	const s32 pid = (s32)cursor_u32(body), tid = (s32)cursor_u32(body);
	const u64 stated = cursor_u64(body);
	const u64 count = MIN(stated, cursor_left(body) / (2 * sizeof(u64)));

	buffer_format(out, " %d/%d - nr_namespaces: %" PRIu64 "\n\t\t[", pid, tid, stated);
	for (size_t i = 0; i < count; i++) {
		const u64 device = cursor_u64(body), inode = cursor_u64(body);

		buffer_format(out, "%s%s%zu/%s: %" PRIu64 "/%#" PRIx64, i ? ", " : "",
			      i && i % NAMESPACES_IN_A_ROW == 0 ? "\n\t\t " : "", i,
			      i < ARRAY_SIZE(names) ? names[i] : "UNKNOWN", device, inode);
	}
	buffer_append_text(out, "]");
}

static void print_ksymbol(struct buffer *out, struct cursor *body)
{
	const u64 start = cursor_u64(body);
	const u32 size = cursor_u32(body);
	const u16 type = cursor_u16(body), flags = cursor_u16(body);

	buffer_format(out, " addr %" PRIx64 " len %u type %u flags 0x%x name ", start, size, type,
		      flags);
	append_name(out, cursor_text(body, cursor_left(body)));
}

static void print_bpf_event(struct buffer *out, struct cursor *body)
{
	const u16 type = cursor_u16(body), flags = cursor_u16(body);

	buffer_format(out, " type %u, flags %u, id %u", type, flags, cursor_u32(body));
}

static void print_poked_bytes(struct buffer *out, const char *label, struct cursor *body, u16 size)
{
	for (size_t i = 0; i < size && cursor_left(body); i++) {
		if (i % POKED_BYTES_IN_A_ROW == 0)
			buffer_format(out, "\n%15s bytes:", label);
		buffer_format(out, " %02x", (u8)cursor_number(body, 1));
	}
}

static void print_text_poke(struct script *script, const struct sample_context *context,
			    struct cursor *body)
{
	struct kernel_view kernel = { script->machine, context->kernel_space };
	struct buffer *out = &script->text;
	const u64 address = cursor_u64(body);
	const u16 old_size = cursor_u16(body), new_size = cursor_u16(body);
	u64 start = address;
	const char *function = kernel_view_function(&kernel, &start);

	buffer_format(out, " %" PRIx64 " ", address);
	if (function) {
		text_append_printable(out, function);
		buffer_format(out, "+0x%" PRIx64, address - start);
	}
	buffer_format(out, " old len %u new len %u", old_size, new_size);
	print_poked_bytes(out, "Old", body, old_size);
	print_poked_bytes(out, "New", body, new_size);
}

static void print_body(struct script *script, const struct sample_context *context,
		       const struct record *record)
{
	const bool swapped = script->capture->swapped;
	struct cursor body = record_body(record, swapped);
	struct buffer *out = &script->text;

	switch (record->type) {
	case RECORD_MMAP:
	case RECORD_MMAP2:
		print_mmap(out, record, swapped);
		break;
	case RECORD_COMM:
		print_comm(out, decode_comm(record, swapped));
		break;
	case RECORD_FORK:
	case RECORD_EXIT:
		print_task(out, decode_task(record, swapped));
		break;
	case RECORD_SWITCH:
	case RECORD_SWITCH_CPU_WIDE:
		print_switch(out, record, &body);
		break;
	case RECORD_NAMESPACES:
		print_namespaces(out, &body);
		break;
	case RECORD_CGROUP:
		buffer_format(out, " cgroup: %" PRIu64 " ", cursor_u64(&body));
		append_name(out, cursor_text(&body, cursor_left(&body)));
		break;
	case RECORD_LOST:
		cursor_u64(&body); /* the event's id */
		buffer_format(out, " lost %" PRIu64, cursor_u64(&body));
		break;
	case RECORD_KSYMBOL:
		print_ksymbol(out, &body);
		break;
	case RECORD_BPF_EVENT:
		print_bpf_event(out, &body);
		break;
	case RECORD_TEXT_POKE:
		print_text_poke(script, context, &body);
		break;
	default:
		break;
	}
}

/* One bit of `misc` has a letter for each of these types. */
static const char *name_misc_flag(const struct record *record)
{
	if (!(record->misc & MISC_SWITCH_OUT))
		return "";
	if (record->type == RECORD_SWITCH || record->type == RECORD_SWITCH_CPU_WIDE)
		return record->misc & MISC_SWITCH_PREEMPTED ? "Sp" : "S";
	if (record->type == RECORD_MMAP || record->type == RECORD_MMAP2)
		return "M";
	return record->type == RECORD_COMM ? "E" : "";
}

/* The first or second u32 of a word in the trailer. */
static s32 trailer_half(const struct sample_layout *layout, const struct record *record,
			u8 from_end, size_t half)
{
	if (!from_end || record->size < RECORD_HEADER_SIZE + from_end)
		return -1;
	return (s32)load_u32(record->bytes + record->size - from_end + half * sizeof(u32),
			     layout->swapped);
}

s32 script_record_cpu(const struct event *event, const struct record *record)
{
	const struct sample_layout *layout = &event->layout;

	return trailer_half(layout, record, layout->trailer_cpu, 0);
}

static void print_stamp(struct script *script, const struct sample_context *context,
			const struct record *record)
{
	const struct sample_layout *layout = &context->event->layout;
	const bool task = record->type == RECORD_FORK || record->type == RECORD_EXIT;
	char misc[4];
	struct stamp stamp = { context->event,
			       context,
			       context->pid,
			       context->tid,
			       .time = task ? decode_task(record, layout->swapped).time : 0,
			       .misc = misc };

	snprintf(misc, sizeof(misc), "%s%s", script_mode(record->misc & MISC_MODE),
		 name_misc_flag(record));
	if (attr_has(&layout->attr, ATTR_SAMPLE_ID_ALL)) {
		stamp.pid = trailer_half(layout, record, layout->trailer_tid, 0);
		stamp.tid = trailer_half(layout, record, layout->trailer_tid, 1);
		stamp.cpu = script_record_cpu(context->event, record);
		stamp.time = sample_trailer_word(layout, record, layout->trailer_time, UINT64_MAX);
	}
	script_print_stamp(script, &stamp);
}

void script_print_record(struct script *script, const struct sample_context *context,
			 const struct record *record)
{
	if (context)
		print_stamp(script, context, record);
	buffer_format(&script->text, "PERF_RECORD_%s",
		      schema_record_kind(&schema_builtin, record->type)->name);
	if (context)
		print_body(script, context, record);
	buffer_append_text(&script->text, "\n");
}
