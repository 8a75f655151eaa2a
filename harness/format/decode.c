#include "format/decode.h"

/* The values that Linux gives them, whatever this host does. */
enum {
	LINUX_MAP_SHARED = 1,
	LINUX_MAP_HUGETLB = 0x40000,
	LINUX_CGROUP_NS_INDEX = 6,
};

enum {
	PERF_RECORD_KSYMBOL_FLAGS_UNREGISTER = 1,
	PERF_AUX_FLAG_TRUNCATED = 1,
	PERF_AUX_FLAG_PARTIAL = 4,
	PERF_AUX_FLAG_COLLISION = 8,
};

/* Both MMAP2 and BUILD_ID give an id this much room, but put its size in different places. */
#define BUILD_ID_FIELD_SIZE 24

static s32 cursor_s32(struct cursor *cursor)
{
	return (s32)cursor_u32(cursor);
}

static struct span remaining_text(struct cursor *cursor)
{
	return cursor_text(cursor, cursor_left(cursor));
}

static struct build_id build_id_from(const u8 *bytes, size_t size)
{
	struct build_id id = { .size = MIN(size, BUILD_ID_BYTES) };

	memcpy(id.bytes, bytes, id.size);
	return id;
}

static void decode_mmap2_fields(struct mmap_record *mmap, u16 misc, struct cursor *body)
{
	mmap->has_build_id = misc & MISC_MMAP_BUILD_ID;
	if (mmap->has_build_id) {
		const u8 *field = cursor_take(body, 1, BUILD_ID_FIELD_SIZE);

		if (field)
			mmap->build_id = build_id_from(field + sizeof(u32), field[0]);
	} else {
		mmap->major = cursor_u32(body);
		mmap->minor = cursor_u32(body);
		mmap->inode = cursor_u64(body);
		mmap->generation = cursor_u64(body);
	}
	mmap->access = cursor_u32(body) & (ACCESS_READ | ACCESS_WRITE | ACCESS_EXECUTE);
	mmap->executable = mmap->access & ACCESS_EXECUTE;
	u32 flags = cursor_u32(body);
	mmap->shared = flags & LINUX_MAP_SHARED;
	mmap->huge = flags & LINUX_MAP_HUGETLB;
}

struct mmap_record decode_mmap(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct mmap_record mmap = { .mode = record->misc & MISC_MODE,
				    .executable = !(record->misc & MISC_MMAP_DATA) };

	mmap.access = mmap.executable ? ACCESS_EXECUTE : 0;
	mmap.pid = cursor_s32(&body);
	mmap.tid = cursor_s32(&body);
	mmap.start = cursor_u64(&body);
	mmap.size = cursor_u64(&body);
	mmap.file_offset = cursor_u64(&body);
	if (record->type == RECORD_MMAP2)
		decode_mmap2_fields(&mmap, record->misc, &body);
	mmap.has_inode = record->type == RECORD_MMAP2 && !mmap.has_build_id;
	mmap.path = remaining_text(&body);
	return mmap;
}

struct comm_record decode_comm(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct comm_record comm = { .exec = record->misc & MISC_COMM_EXEC };

	comm.pid = cursor_s32(&body);
	comm.tid = cursor_s32(&body);
	comm.name = remaining_text(&body);
	return comm;
}

struct task_record decode_task(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct task_record task = { .synthesized = record->misc & MISC_FORK_EXEC };

	task.pid = cursor_s32(&body);
	task.parent_pid = cursor_s32(&body);
	task.tid = cursor_s32(&body);
	task.parent_tid = cursor_s32(&body);
	task.time = cursor_u64(&body);
	return task;
}

#define KSYMBOL_OUT_OF_LINE 2

struct ksymbol_record decode_ksymbol(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct ksymbol_record ksymbol;

	ksymbol.start = cursor_u64(&body);
	ksymbol.size = cursor_u32(&body);
	ksymbol.out_of_line = cursor_u16(&body) == KSYMBOL_OUT_OF_LINE;
	ksymbol.unregister = cursor_u16(&body) & PERF_RECORD_KSYMBOL_FLAGS_UNREGISTER;
	ksymbol.name = remaining_text(&body);
	return ksymbol;
}

struct cgroup_record decode_cgroup(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct cgroup_record cgroup = { cursor_u64(&body) };

	cgroup.path = remaining_text(&body);
	return cgroup;
}

struct namespaces_record decode_namespaces(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct namespaces_record namespaces = { cursor_s32(&body) };

	namespaces.tid = cursor_s32(&body);
	if (cursor_u64(&body) <= LINUX_CGROUP_NS_INDEX)
		return namespaces;
	cursor_take(&body, LINUX_CGROUP_NS_INDEX, sizeof(struct namespace_id));
	namespaces.cgroup.device = cursor_u64(&body);
	namespaces.cgroup.inode = cursor_u64(&body);
	return namespaces;
}

struct lost_samples_record decode_lost_samples(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);

	return (struct lost_samples_record){ cursor_u64(&body), record->misc & MISC_LOST_BY_BPF };
}

struct aux_record decode_aux(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct aux_record aux;

	aux.offset = cursor_u64(&body);
	aux.size = cursor_u64(&body);
	u64 flags = cursor_u64(&body);
	aux.truncated = flags & PERF_AUX_FLAG_TRUNCATED;
	aux.partial = flags & PERF_AUX_FLAG_PARTIAL;
	aux.collision = flags & PERF_AUX_FLAG_COLLISION;
	return aux;
}

/* The first or second u32 of a word of the trailer, or -1. */
static s32 trailer_half(const struct record *record, const struct sample_layout *layout,
			u8 from_end, size_t half)
{
	if (!from_end || record->size < RECORD_HEADER_SIZE + from_end)
		return -1;
	return (s32)load_u32(record->bytes + record->size - from_end + half * sizeof(u32),
			     layout->swapped);
}

struct switch_record decode_switch(const struct record *record, const struct sample_layout *layout)
{
	struct cursor body = record_body(record, layout->swapped);
	struct switch_record change = { record->misc & MISC_SWITCH_OUT,
					trailer_half(record, layout, layout->trailer_cpu, 0),
					trailer_half(record, layout, layout->trailer_tid, 0),
					trailer_half(record, layout, layout->trailer_tid, 1) };

	if (record->type == RECORD_SWITCH_CPU_WIDE) {
		change.other_pid = (s32)cursor_u32(&body);
		change.other_tid = (s32)cursor_u32(&body);
	}
	return change;
}

struct deferred_chain_record decode_deferred_chain(const struct record *record,
						   const struct sample_layout *layout)
{
	struct cursor body = record_body(record, layout->swapped);
	struct deferred_chain_record chain = { .cookie = cursor_u64(&body), .tid = -1 };
	u64 count = cursor_u64(&body);
	const u8 *frames = cursor_take(&body, count, sizeof(u64));

	chain.frames = (struct word_array){ frames, frames ? count : 0, body.swapped };
	if (layout->trailer_tid && cursor_left(&body) >= layout->trailer_tid) {
		const u8 *pid = record->bytes + record->size - layout->trailer_tid;

		chain.tid = (s32)load_u32(pid + sizeof(s32), body.swapped);
	}
	return chain;
}

bool decode_build_id(const struct record *record, bool swapped, struct build_id_record *decoded)
{
	struct cursor body = record_body(record, swapped);
	s32 pid = cursor_s32(&body);
	const u8 *field = cursor_take(&body, 1, BUILD_ID_FIELD_SIZE);

	if (!field)
		return false;
	size_t size = record->misc & MISC_BUILD_ID_SIZE ? field[BUILD_ID_BYTES] : BUILD_ID_BYTES;
	*decoded = (struct build_id_record){ record->misc & MISC_MODE, pid,
					     build_id_from(field, size), remaining_text(&body) };
	return true;
}

bool decode_next_build_id_entry(struct cursor *feature, struct record *entry)
{
	const u8 *header =
		cursor_left(feature) ? cursor_take(feature, 1, RECORD_HEADER_SIZE) : NULL;

	if (!header)
		return false;
	*entry = record_at(header, feature->swapped, 0);
	entry->type = RECORD_BUILD_ID; /* perf leaves it 0 here */
	return cursor_take(feature, (u64)entry->size - RECORD_HEADER_SIZE, 1);
}
