/*
 * Reads a capture: a file, a pipe-mode stream or a directory, plain or compressed, in either byte
 * order. Records come in file order.
 */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/notes.h"
#include "base/wordmap.h"
#include "format/build_id.h"
#include "format/features.h"
#include "format/sample.h"

#define CAPTURE_EVENT_LIMIT 16384
#define CAPTURE_ID_LIMIT (16 * MIB) /* of all events together */
#define CAPTURE_FEATURE_BYTES_LIMIT (512 * MIB)
#define CAPTURE_CPU_LIMIT 65536

enum {
	HEADER_SIZE_PIPE = 16,
	HEADER_SIZE_OLD = 72, /* without feature bits */
	HEADER_SIZE_FULL = 104,
};

/* Where the header keeps its fields. */
enum {
	HEADER_AT_SIZE = 8,
	HEADER_AT_ATTR_STRIDE = 16,
	HEADER_AT_ATTRS = 24,
	HEADER_AT_DATA = 40,
	HEADER_AT_EVENT_TYPES = 56,
	HEADER_AT_FEATURE_BITS = 72,
};

struct file_section {
	u64 offset, size;
};

/* As the file states it. */
struct file_header {
	bool old_magic; /* PERFFILE */
	u64 size, attr_stride;
	struct file_section attrs, data, event_types;
	u64 feature_bits[FEATURE_BIT_COUNT / 64];
};

struct event {
	struct sample_layout layout; /* which holds the attr */
	u32 index;
	const char *name;
	struct words ids;
	struct span attr_bytes; /* as stored, with what lies past the known fields */
	u64 attr_offset;
	struct file_section id_section; /* zeros in pipe mode */
	u32 leader;			/* its own index, unless it is a member of a group */
	u32 group_size;			/* for a leader, counting itself; else 0 */
	bool named;			/* by the capture; else the name is made from the attr */
	bool renamed;			/* by an EVENT_UPDATE record */
	bool synthesized;		/* from hardware trace: the file does not have it */
	const struct register_set *registers[AREA_COUNT]; /* NULL where none is declared */
	const char *group_name; /* for a leader: NULL if the group has none */
};

struct recorded_build_id {
	const char *path;
	enum cpu_mode mode;
	s32 pid; /* -1 for the host */
	struct build_id id;
};

enum capture_fault_kind {
	FAULT_MAGIC,
	FAULT_HEADER,
	FAULT_ATTR_SIZE,
	FAULT_ID_PLACE,
	FAULT_CUT,
	FAULT_KILLED,
	FAULT_FRAMING,
	FAULT_COMPRESSION,
	FAULT_FEATURE_LOST,
	FAULT_FEATURE_MALFORMED,
};

/* Something wrong with the file, which loses part of it or ends the reading. */
struct capture_fault {
	enum capture_fault_kind kind;
	u64 offset;
	const char *field; /* or NULL */
	bool in_record;	   /* in the one after the last that was given */
	bool fatal;	   /* it ends the reading */
	const char *path, *cause;
};

struct capture_options {
	const struct schema *schema; /* NULL for the built-in one */
	bool keep_payloads;	     /* load what follows an AUXTRACE record */
	struct notes *notes;	     /* or NULL */
	/* If set, is told of each fault that the reader finds. It borrows the fault. */
	void (*observe)(void *observer, const struct capture_fault *fault);
	void *observer;
};

/* In pipe mode, events and features grow as their records are read. */
struct capture {
	const char *path;      /* for messages: of the file being read now */
	const char *directory; /* or NULL if the capture is one file */
	struct capture_options options;
	struct file_header header;
	bool pipe, swapped, big_endian;
	bool seekable; /* capture_rewind() works */
	u64 size;      /* of all its files; 0 if not seekable */

	struct VECTOR(struct event *) events;
	struct feature_section features[FEATURE_BIT_COUNT];
	struct VECTOR(struct recorded_build_id) build_ids;
	const char *host, *release, *arch; /* or NULL */
	u32 cpus_present;		   /* or 0 */

	struct span payload; /* what follows the last TRACING_DATA or AUXTRACE record */
	bool inflated;	     /* the last record came out of a compressed one */

	struct error *failure; /* why reading could not go on. Whoever takes it sets it to NULL */
	struct error *damage;  /* the first loss found */
	u64 damage_offset, damage_count;

	/* If set, is called before a record changes the events, the features or the build ids. */
	void (*before_change)(void *context);
	void *change_context;

	/* For this module alone. */
	const u8 *next,
		*end; /* records that are in memory and need no more than their header read */
	u64 next_offset;
	struct wordmap event_by_id;
	u64 feature_bytes, id_count;
	u64 renamings; /* by EVENT_UPDATE records, so far */
	u16 sample_id_offset;
	bool described; /* the features have been applied to the events */
	bool rewound;	/* so its records have had their effects already */
	struct stream *stream;
	struct arena arena;
};

/* The capture when none is named: as in perf, "-" if standard input is a pipe, else "perf.data". */
const char *capture_default_path(void);

/* "-" is standard input. On success there is at least one event, or this is pipe mode. */
struct error *capture_open(const char *path, const struct capture_options *options,
			   struct capture **capture);
void capture_destroy(struct capture *capture);
DEFINE_CLEANUP(capture)

/* Whether the path is a regular file that starts as a capture does. */
bool capture_has_magic(const char *path);

/* The general case of capture_next(). */
bool capture_read(struct capture *capture, struct record *record);

/*
 * Gives the next record, valid until the next call, or false at the end: then look at `failure`
 * and `damage`. A compressed record is given, and then those in it. A record has a whole header;
 * nothing else about it has been checked.
 */
static inline bool capture_next(struct capture *capture, struct record *record)
{
	size_t left = capture->end - capture->next;

	if (likely(left >= RECORD_HEADER_SIZE)) {
		*record = record_at(capture->next, capture->swapped, capture->next_offset);
		if (likely(record->type < RECORD_FIRST_OF_RECORDER &&
			   record->size >= RECORD_HEADER_SIZE && record->size <= left)) {
			capture->next += record->size;
			capture->next_offset += capture->inflated ? 0 : record->size;
			return true;
		}
	}
	return capture_read(capture, record);
}

/* How many bytes follow a record outside its own size. */
static inline u64 capture_payload_size(const struct capture *capture, const struct record *record)
{
	struct cursor body = record_body(record, capture->swapped);

	if (record->type == RECORD_TRACING_DATA)
		return record_holds_tracing_data(record, capture->swapped) ? 0 : cursor_u32(&body);
	return record->type == RECORD_AUXTRACE ? cursor_u64(&body) : 0;
}

/* Starts again at the first record. */
void capture_rewind(struct capture *capture);

/* Which of its files the last record came from. */
size_t capture_part(const struct capture *capture);

/* Reads bytes of a seekable capture's file once more, without moving on. */
struct error *capture_read_again(const struct capture *capture, size_t part, u64 offset, u8 *bytes,
				 size_t size);

/* How many of its `size` bytes have been read. */
u64 capture_progress(const struct capture *capture);

/* The size of the file that has the header. For a pipe, how much of it has been read. */
u64 capture_main_size(const struct capture *capture);

/* Where the header says that the feature table is. */
struct file_section capture_feature_table(const struct capture *capture);

/* Notes that something at this offset of the current file is lost. */
PRINTF(3, 4) void capture_add_damage(struct capture *capture, u64 offset, const char *format, ...);

/* The event that a kernel record belongs to. NULL if its id is missing or is no event's. */
const struct event *capture_event_of(const struct capture *capture, const struct record *record);
const struct event *capture_event_by_id(const struct capture *capture, u64 id);

/* For samples that are decoded from trace. It comes after the capture's own events. */
const struct event *capture_add_synthesized_event(struct capture *capture, const char *name,
						  const struct attr *attr);

/* The union of the events' sample types. */
u64 capture_sample_types(const struct capture *capture);

/* A cursor over a feature. An absent one is empty. */
static inline struct cursor capture_feature(const struct capture *capture, enum feature feature)
{
	return cursor_over(capture->features[feature].span, capture->swapped);
}
