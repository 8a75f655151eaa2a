#include "analysis/report/thread_counts.h"

#include "base/text.h"
#include "format/decode.h"

struct thread_ids {
	s32 pid, tid;
};

struct widths {
	int pid, tid;
};

static u64 key_of(u32 thread, const struct event *event)
{
	return (u64)thread << 32 | event->index;
}

void thread_counts_add(void *context, const struct sample_context *thread,
		       const struct record *record)
{
	struct thread_counts *counts = context;
	const struct sample_layout *layout = &thread->event->layout;
	struct cursor body = record_body(record, layout->swapped);
	struct thread_ids ids;
	bool known = false;

	ids.pid = (s32)cursor_u32(&body);
	ids.tid = (s32)cursor_u32(&body);

	const u64 key = key_of(interner_add(&counts->threads, &ids, sizeof(ids)), thread->event);
	const u64 sum = add_saturating(wordmap_get(&counts->counts, key), cursor_u64(&body));

	if (sum)
		wordmap_set(&counts->counts, key, sum);
	vector_each(event, &counts->events)
		known |= *event == thread->event;
	if (!known)
		vector_push(&counts->events, thread->event);
}

static struct thread_ids ids_of(const struct thread_counts *counts, u32 thread)
{
	return *(const struct thread_ids *)interner_span(&counts->threads, thread).bytes;
}

static u64 count_of(const struct thread_counts *counts, u32 thread, const struct event *event)
{
	return wordmap_get(&counts->counts, key_of(thread, event));
}

static int digits_of(u64 number)
{
	return snprintf(NULL, 0, "%" PRIu64, number);
}

static int widest_count(const struct thread_counts *counts, const struct event *event)
{
	u64 most = 0;

	for (u32 thread = 1; thread <= counts->threads.entries.count; thread++)
		most = MAX(most, count_of(counts, thread, event));
	return digits_of(most);
}

static const char *name_of(const struct event *event, struct buffer *room)
{
	room->count = 0;
	text_append_printable(room, event->name);
	return buffer_text(room);
}

static void write_ids(struct thread_ids ids, struct widths widths, FILE *out)
{
	fprintf(out, "  %*d  %*d", widths.pid, ids.pid, widths.tid, ids.tid);
}

static void write_columns(const struct thread_counts *counts, struct widths widths, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer room = { 0 };
	CLEANUP(vector_destroy) struct VECTOR(int) columns = { 0 };

	vector_each(event, &counts->events) {
		const char *name = name_of(*event, &room);

		vector_push(&columns, MAX((int)strlen(name), widest_count(counts, *event)));
		fprintf(out, "  %*s", *vector_last(&columns), name);
	}
	fputs("\n", out);
	for (u32 thread = 1; thread <= counts->threads.entries.count; thread++) {
		write_ids(ids_of(counts, thread), widths, out);
		for (size_t i = 0; i < columns.count; i++)
			fprintf(out, "  %*" PRIu64, columns.items[i],
				count_of(counts, thread, counts->events.items[i]));
		fputs("\n", out);
	}
}

static void write_lines(const struct thread_counts *counts, struct widths widths, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer room = { 0 };
	int name = strlen("Name"), index = strlen("Raw"), count = strlen("Count");

	vector_each(event, &counts->events) {
		name = MAX(name, (int)strlen(name_of(*event, &room)));
		index = MAX(index, snprintf(NULL, 0, "%zx", (size_t)(*event)->index));
		count = MAX(count, widest_count(counts, *event));
	}
	fprintf(out, "  %*s  %*s  %*s\n", name, "Name", index, "Raw", count, "Count");
	for (u32 thread = 1; thread <= counts->threads.entries.count; thread++) {
		vector_each(event, &counts->events) {
			write_ids(ids_of(counts, thread), widths, out);
			fprintf(out, "  %*s  %*zx  %*" PRIu64 "\n", name, name_of(*event, &room),
				index, (size_t)(*event)->index, count,
				count_of(counts, thread, *event));
		}
	}
}

void thread_counts_write(const struct thread_counts *counts, bool raw, FILE *out)
{
	struct widths widths = { strlen("PID"), strlen("TID") };

	for (u32 thread = 1; thread <= counts->threads.entries.count; thread++) {
		widths.pid = MAX(widths.pid, snprintf(NULL, 0, "%d", ids_of(counts, thread).pid));
		widths.tid = MAX(widths.tid, snprintf(NULL, 0, "%d", ids_of(counts, thread).tid));
	}
	fprintf(out, "# %*s  %*s", widths.pid, "PID", widths.tid, "TID");
	(raw ? write_lines : write_columns)(counts, widths, out);
}

void thread_counts_destroy(struct thread_counts *counts)
{
	interner_destroy(&counts->threads);
	vector_destroy(&counts->events);
	wordmap_destroy(&counts->counts);
}
