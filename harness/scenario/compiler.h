/*
 * The state that the parts of the scenario compiler share.
 *
 * Objects, threads and events are read first. A pass over the records then finds which fields each
 * event needs. A second turns each record into a template: its bytes, and patches for the numbers
 * that vary. Writing is then only copying and patching, however often a record repeats.
 */
#pragma once

#include "format/writer.h"
#include "format/writer_encode.h"
#include "scenario/names.h"
#include "scenario/scenario.h"
#include "scenario/value.h"
#include "symbols/freeze.h"

#define SCENARIO_NAME_LIMIT 1000000 /* for symbols, and for threads */
#define SCENARIO_MEMORY_LIMIT (512 * MIB)

enum scenario_object_kind {
	SCENARIO_CODE,
	SCENARIO_DATA,
	SCENARIO_JIT,
	SCENARIO_KERNEL,
	SCENARIO_MODULE,
};

struct scenario_object {
	const struct yaml *node;
	enum scenario_object_kind kind;
	const char *name, *path;
	u64 start, size, offset;
	struct build_id build_id, file_build_id;
	bool stub;				     /* its symbols are written to a file */
	struct VECTOR(struct frozen_symbol) symbols; /* at offsets from `start` */
	struct words pids;			     /* that map it, if it is JIT code */
};

struct scenario_trace_field {
	const char *name;
	u16 offset, size;
	bool is_signed, is_text;
	bool is_string; /* __data_loc: a u32 that locates text after the fields */
};

struct scenario_event {
	const struct yaml *node; /* NULL unless it is a map */
	const char *name;
	struct attr attr;
	struct span attr_bytes;
	struct words ids;
	u32 leader, group_size;
	bool group_counts_branches; /* of a leader */
	struct VECTOR(struct scenario_trace_field) trace_fields;
	const struct register_layout *pmu;    /* whose fields its samples name, or NULL */
	u64 capabilities;		      /* a bit for each of its traits that they need */
	const struct register_set *registers; /* of its raw data, or NULL */
};

/* A drawn value is ORed into the number at `offset`. */
struct patch {
	struct draw *draw;
	u32 offset;
	u8 size, shift;
	u8 skipped, width; /* the piece of the value that is wanted */
};

static inline u64 patch_bits(const struct patch *patch, u64 value)
{
	return bits_get(value, patch->skipped, patch->width) << patch->shift;
}

struct template
{
	struct span bytes, payload;
	const struct patch *patches;
	size_t patch_count;
	enum {
		TIME_NONE,
		TIME_GIVEN,
		TIME_AFTER
	} timing;
	struct value time;
	struct value shard_key; /* the cpu, or else the tid */
	u32 type;
	const struct spe_template *spe; /* in place of bytes, for an SPE record */
};

enum step_kind {
	STEP_RECORD,
	STEP_SEQUENCE,
	STEP_SHUFFLE,
	STEP_PICK,
	STEP_SHARD,
	STEP_COMPRESS,
};

struct step {
	enum step_kind kind;
	u64 repeat;
	u64 setting;	    /* a shuffle's generator, a shard, or whether to compress */
	u64 records, bytes; /* the most that one repetition writes */
	struct template *template;
	struct step *steps;
	size_t count;
};

struct compiler {
	struct parser parser;
	const struct yaml *root;
	const struct schema *schema;
	struct writer_options file;
	u64 round_every, time_step, bytes_limit;
	bool implied, lists_counters;
	struct draw_state state;
	u64 start_time;
	struct draw time;

	struct VECTOR(struct scenario_object) objects;
	struct interner object_names, event_labels; /* an id is the index + 1 */
	struct VECTOR(struct scenario_event) events;
	size_t symbol_count;
	u32 first_tid;
	u64 cpus_used, charged;
	struct feature_section features[FEATURE_BIT_COUNT];

	struct {
		bool used, per_thread;
		bool has_info, has_time_conversion; /* among the scenario's own records */
	} spe;

	struct VECTOR(struct step) implied_steps;
	struct step script;

	/* The template being built. */
	struct encoder out;
	struct VECTOR(struct patch) patches;
	struct wordmap keys_by_type;
};

/* The event, thread and time of a record, shared by its body and its trailer. */
struct record_subject {
	struct scenario_event *event;
	struct value pid, tid, time, cpu, id, identifier, stream_id;
	u32 cpu_reserved;		/* the half of the CPU field that has no meaning */
	struct scenario_object *object; /* that is being mapped, or NULL */
	const char *comm;		/* of an implied COMM record */
};

/* objects.c */
void scenario_objects_read(struct compiler *compiler);
struct scenario_object *scenario_objects_find(struct compiler *compiler, const struct yaml *name);
struct build_id scenario_objects_read_build_id(struct parser *parser, const struct yaml *node);
struct error *scenario_objects_freeze(struct compiler *compiler, const char *folder);

static inline bool object_in_kernel(const struct scenario_object *object)
{
	return object->kind >= SCENARIO_KERNEL;
}

/* threads.c: learns the threads, and compiles the records that they and the objects imply. */
void scenario_threads_compile(struct compiler *compiler);

/* events.c: read them, note each record's needs, settle the attrs. */
void scenario_events_read(struct compiler *compiler);
void scenario_events_note_record(struct compiler *compiler, u32 type, const struct yaml *body);
void scenario_events_settle(struct compiler *compiler);

/* The one that the map's `event` names, or the first. */
struct scenario_event *scenario_events_find(struct compiler *compiler, const struct yaml *map);

/* tracing.c */
void scenario_tracing_read_event(struct compiler *compiler, struct scenario_event *event);
void scenario_tracing_put_fields(struct compiler *compiler, const struct yaml *map,
				 const struct record_subject *subject);
bool scenario_tracing_encode(struct compiler *compiler, struct encoder *out);

/* machine.c: fills `features`. */
void scenario_machine_compile(struct compiler *compiler);

/* Those that the scenario's `features` gives: all, or only the ones that say what registers mean.
 */
void scenario_features_read(struct compiler *compiler, bool only_pmus);

/* template.c: appends to the template being built. */
void template_put(struct compiler *compiler, size_t size, struct value value);
void template_patch(struct compiler *compiler, size_t offset, size_t size, unsigned shift,
		    struct value value);
void template_patch_piece(struct compiler *compiler, struct patch patch, struct value value);
void template_put_node(struct compiler *compiler, size_t size, const struct yaml *node,
		       struct syntax syntax, struct value fallback);

/* Text in a field of `size` bytes. */
void template_put_text(struct compiler *compiler, size_t size, const struct yaml *node);

/* Hex bytes, with zeros after them up to `size`. */
void template_put_bytes(struct compiler *compiler, size_t size, const struct yaml *node);

/* Hex bytes, or a list of numbers and texts. */
void template_put_data(struct compiler *compiler, const struct yaml *node);

/* The items of a list, with each {repeat, items} in it written out. */
struct items VECTOR(const struct yaml *);
void template_expand(struct compiler *compiler, const struct yaml *list, struct items *items);

/*
 * Charges memory that repetition in the scenario causes. False once SCENARIO_MEMORY_LIMIT is
 * passed.
 */
bool template_charge(struct compiler *compiler, const struct yaml *place, u64 bytes);

/* Keeps what was built in a template, and starts afresh. `place` is for errors. */
struct step template_finish(struct compiler *compiler, const struct yaml *place,
			    struct template template);

/* The same for bytes that are no record, and so cannot vary. */
struct span template_finish_constant(struct compiler *compiler, const struct yaml *place);

/* samples.c */
void scenario_samples_add_keys(const struct compiler *compiler, struct strings *keys);
u64 scenario_samples_fields_used(const struct compiler *compiler, const struct yaml *body);

/* Appends the fields, and gives the cpu mode that the address implies. */
struct value scenario_samples_put(struct compiler *compiler, const struct yaml *body,
				  const struct record_subject *subject);

/* Appends one of the fields that trailers have too. False if it is not one. */
bool scenario_samples_put_identity(struct compiler *compiler, enum sample_bit bit,
				   const struct record_subject *subject);

/* Appends the `callchain` or `stack` of a map, after its count, and gives its first frame. */
struct value scenario_samples_put_chain(struct compiler *compiler, const struct yaml *body);

/* records.c. `place` is for errors, and `body` may be NULL. */
struct step scenario_records_compile(struct compiler *compiler, const struct record_kind *kind,
				     const struct yaml *place, const struct yaml *body);
struct step scenario_records_compile_raw(struct compiler *compiler, const struct yaml *body);
struct step scenario_records_compile_implied(struct compiler *compiler, u32 type,
					     const struct yaml *place,
					     struct record_subject subject);

/* script.c: the two passes over `records`. */
void script_scan(struct compiler *compiler);
void script_compile(struct compiler *compiler);

/* emit.c */
struct error *emit_records(struct compiler *compiler, struct writer *writer);
