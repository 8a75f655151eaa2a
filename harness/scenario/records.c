/* One record of any type: its header, the fields that its table row lists, and its trailer. */
#include "base/text.h"
#include "scenario/compiler.h"
#include "scenario/spe.h"

enum {
	MISC_OFFSET = 4,
	SIZE_OFFSET = 6,
	/* As Linux has them on most machines; the host's may differ. */
	PROTECTION_CODE = 5,
	PROTECTION_DATA = 3,
	MAPPING_SHARED = 1,
	MAPPING_PRIVATE = 2,
};

static const char *const *keys_of(struct compiler *compiler, const struct record_kind *kind)
{
	CLEANUP(vector_destroy) struct strings keys = { 0 };
	const char *const *known =
		(void *)(uintptr_t)wordmap_get(&compiler->keys_by_type, kind->type);

	if (known)
		return known;
	parser_add_keys(&keys, record_keys);
	if (kind->type < RECORD_FIRST_OF_RECORDER)
		parser_add_keys(&keys, kernel_record_keys);
	if (kind->type < RECORD_FIRST_OF_RECORDER && kind->type != RECORD_SAMPLE)
		vector_push(&keys, "trailer");
	for (const struct misc_flag *flag = misc_flags; flag->name; flag++)
		if (flag->type == kind->type)
			vector_push(&keys, flag->name);
	for (const struct record_field *field = kind->fields;
	     field->name && kind->type != RECORD_SAMPLE; field++)
		parser_add_keys(&keys,
				KEYS(field->name, field->kind == FIELD_TEXT ? "padding" : NULL));
	if (kind->type == RECORD_SAMPLE)
		scenario_samples_add_keys(compiler, &keys);
	if (kind->type == RECORD_MMAP || kind->type == RECORD_MMAP2)
		parser_add_keys(&keys,
				KEYS("object", kind->type == RECORD_MMAP2 ? "build_id" : NULL));
	if (kind->type == RECORD_CALLCHAIN_DEFERRED)
		parser_add_keys(&keys, KEYS("callchain", "stack"));
	if (kind->type == RECORD_AUXTRACE || kind->type == RECORD_TRACING_DATA)
		vector_push(&keys, "payload");
	if (kind->type == RECORD_AUXTRACE)
		vector_push(&keys, "spe");
	if (kind->type == RECORD_ATTR)
		vector_push(&keys, "event");
	vector_push(&keys, NULL);
	known = arena_copy(compiler->parser.arena, keys.items, keys.count * sizeof(*keys.items));
	wordmap_set(&compiler->keys_by_type, kind->type, (uintptr_t)known);
	return known;
}

static struct value read_key(struct compiler *compiler, const struct yaml *map, const char *key,
			     unsigned width, struct value fallback)
{
	return value_read(&compiler->parser, parser_get(map, key), NUMBER(width), fallback);
}

static struct value pid_of(struct compiler *compiler, struct value tid)
{
	return value_derive(compiler->parser.arena, &compiler->state, DRAW_PID_OF, tid);
}

static struct record_subject read_subject(struct compiler *compiler, const struct yaml *body)
{
	struct record_subject subject = { scenario_events_find(compiler, body),
					  .time.draw = &compiler->time };
	const struct words *ids = &subject.event->ids;
	bool has_pid = parser_get(body, "pid");

	subject.object = scenario_objects_find(compiler, parser_get(body, "object"));
	subject.pid = read_key(compiler, body, "pid", 32, CONSTANT(compiler->first_tid));
	subject.tid = read_key(compiler, body, "tid", 32, subject.pid);
	if (!has_pid)
		subject.pid = pid_of(compiler, subject.tid);
	subject.cpu = read_key(compiler, body, "cpu", 32, CONSTANT(0));
	subject.cpu_reserved = parser_number(&compiler->parser, body, "cpu_reserved", 32, 0);
	subject.id = read_key(compiler, body, "id", 64, CONSTANT(ids->count ? ids->items[0] : 0));
	subject.identifier = read_key(compiler, body, "identifier", 64, subject.id);
	subject.stream_id = read_key(compiler, body, "stream_id", 64, subject.id);
	return subject;
}

static void put_trailer(struct compiler *compiler, const struct yaml *node,
			struct record_subject subject)
{
	static const enum sample_bit bits[] = { TRAILER_BITS };
	const struct yaml *map = parser_map(&compiler->parser, node, KEYS("pid", "tid"));

	subject.pid = read_key(compiler, map, "pid", 32, subject.pid);
	subject.tid = read_key(compiler, map, "tid", 32, subject.tid);
	for (size_t i = 0; i < ARRAY_SIZE(bits); i++)
		if (subject.event->attr.sample_type & BIT(bits[i]))
			scenario_samples_put_identity(compiler, bits[i], &subject);
}

static u64 mapping_number(struct compiler *compiler, const struct scenario_object *object,
			  const char *name)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *node = object ? object->node : NULL;

	if (!strcmp(name, "prot"))
		return parser_word(parser, parser_get(node, name), NAMED(&protection_names),
				   object && object->kind == SCENARIO_DATA ? PROTECTION_DATA
									   : PROTECTION_CODE);
	if (!strcmp(name, "flags"))
		return parser_number(parser, node, name, 32,
				     parser_bool(parser, parser_get(node, "shared"), false)
					     ? MAPPING_SHARED
					     : MAPPING_PRIVATE);
	if (!object)
		return 0;
	return !strcmp(name, "start")	 ? object->start
	       : !strcmp(name, "size")	 ? object->size
	       : !strcmp(name, "offset") ? object->offset
					 : parser_number(parser, node, name, 64, 0);
}

/* The parent of a new thread is its process, and that of a new process the first thread. */
static struct value parent_of(struct compiler *compiler, const struct yaml *body,
			      const struct record_subject *subject, bool thread)
{
	bool process = subject->pid.constant == subject->tid.constant;
	struct value fallback = process ? CONSTANT(compiler->first_tid) : subject->pid;

	if (thread)
		return read_key(compiler, body, "ppid", 32, fallback);
	return pid_of(compiler, read_key(compiler, body, "ptid", 32, fallback));
}

static struct value default_number(struct compiler *compiler, const struct template *template,
				   const char *name, const struct yaml *body,
				   const struct record_subject *subject)
{
	if (template->type == RECORD_MMAP || template->type == RECORD_MMAP2)
		return CONSTANT(mapping_number(compiler, subject->object, name));
	if (!strcmp(name, "ppid") || !strcmp(name, "ptid"))
		return parent_of(compiler, body, subject, !strcmp(name, "ptid"));
	if (!strcmp(name, "task_time") || !strcmp(name, "throttle_time"))
		return subject->time;
	if (!strcmp(name, "lost_id") || text_starts_with(name, "throttle_"))
		return subject->id;
	return CONSTANT(strcmp(name, "size") ? 0 : template->payload.size);
}

static void put_text(struct compiler *compiler, const struct yaml *node, const struct yaml *padding,
		     const struct record_subject *subject)
{
	const struct scenario_object *object = subject->object;
	const char *fallback = !object				 ? subject->comm ?: ""
			       : object->kind == SCENARIO_KERNEL ? "[kernel.kallsyms]_text"
								 : object->path;

	encode_text(&compiler->out, parser_text(&compiler->parser, node, fallback), 1);
	if (padding)
		template_put_data(compiler, padding);
	else
		encode_padding(&compiler->out, 8);
}

static void put_default_data(struct encoder *out, u32 type)
{
	/* perf refuses an empty list of CPUs, so this one holds CPU 0. */
	if (type == RECORD_CPU_MAP)
		encode_number(out, sizeof(u16), 1);
	encode_padding(out, 8);
}

static void put_field(struct compiler *compiler, const struct template *template,
		      const struct record_field *field, const struct yaml *body,
		      const struct record_subject *subject)
{
	const struct yaml *node = parser_get(body, field->name);
	bool of_kernel = template->type < RECORD_FIRST_OF_RECORDER;
	struct syntax syntax = { 64, field->kind == FIELD_ADDRESS,
				 strcmp(field->name, "prot") ? NULL : &protection_names };

	if (field->kind == FIELD_TEXT && field->size)
		template_put_text(compiler, field->size, node);
	else if (field->kind == FIELD_TEXT)
		put_text(compiler, node, parser_get(body, "padding"), subject);
	else if (field->kind == FIELD_BYTES && field->size)
		template_put_bytes(compiler, field->size, node);
	else if (field->kind == FIELD_BYTES && node)
		template_put_data(compiler, node);
	else if (field->kind == FIELD_BYTES)
		put_default_data(&compiler->out, template->type);
	else if (of_kernel && !strcmp(field->name, "pid"))
		template_put(compiler, field->size, subject->pid);
	else if (of_kernel && !strcmp(field->name, "tid"))
		template_put(compiler, field->size, subject->tid);
	else
		template_put_node(
			compiler, field->size, node, syntax,
			node ? CONSTANT(0)
			     : default_number(compiler, template, field->name, body, subject));
}

static void put_mapped_build_id(struct compiler *compiler, const struct yaml *node)
{
	struct build_id id = scenario_objects_read_build_id(&compiler->parser, node);

	encode_number(&compiler->out, 1, id.size);
	encode_padding(&compiler->out, sizeof(u32));
	buffer_append(&compiler->out.bytes, id.bytes, sizeof(id.bytes));
	template_patch(compiler, MISC_OFFSET, sizeof(u16), 0, CONSTANT(MISC_MMAP_BUILD_ID));
}

static void put_fields(struct compiler *compiler, const struct record_kind *kind,
		       const struct template *template, const struct yaml *body,
		       const struct record_subject *subject)
{
	const struct yaml *build_id =
		kind->type == RECORD_MMAP2 ? parser_get(body, "build_id") : NULL;

	if (kind->type == RECORD_ATTR && parser_get(body, "event")) {
		const struct scenario_event *event = scenario_events_find(compiler, body);

		encode_span(&compiler->out, event->attr_bytes);
		vector_each(id, &event->ids)
			encode_u64(&compiler->out, *id);
		return;
	}
	for (const struct record_field *field = kind->fields; field->name; field++) {
		if (build_id && !strcmp(field->name, MMAP2_IDENTITY_FIRST)) {
			put_mapped_build_id(compiler, build_id);
			field += MMAP2_IDENTITY_FIELDS;
		}
		if (kind->type == RECORD_CALLCHAIN_DEFERRED && field != kind->fields &&
		    !parser_get(body, "count")) {
			scenario_samples_put_chain(compiler, body);
			return;
		}
		put_field(compiler, template, field, body, subject);
	}
}

static struct value default_mode(u32 type, const struct record_subject *subject)
{
	if (type != RECORD_MMAP && type != RECORD_MMAP2)
		return CONSTANT(MODE_UNKNOWN);
	return CONSTANT(subject->object && object_in_kernel(subject->object) ? MODE_KERNEL
									     : MODE_USER);
}

static void patch_misc(struct compiler *compiler, u32 type, const struct yaml *body,
		       const struct record_subject *subject, struct value mode)
{
	struct parser *parser = &compiler->parser;
	bool data = subject->object && subject->object->kind == SCENARIO_DATA;
	u16 misc = parser_number(parser, body, "misc", 16, 0);

	for (const struct misc_flag *flag = misc_flags; flag->name; flag++)
		if (flag->type == type && parser_bool(parser, parser_get(body, flag->name), data))
			misc |= flag->mask;
	template_patch(compiler, MISC_OFFSET, sizeof(u16), 0, CONSTANT(misc));
	template_patch(compiler, MISC_OFFSET, sizeof(u16), 0,
		       value_read(parser, parser_get(body, "mode"), NAMED(&cpu_mode_names),
				  misc & MISC_MODE ? CONSTANT(0) : mode));
}

static struct step finish(struct compiler *compiler, const struct yaml *place,
			  const struct yaml *body, struct template template)
{
	struct buffer *bytes = &compiler->out.bytes;
	u64 shorten = parser_number(&compiler->parser, body, "shorten", 16, 0);
	size_t kept = 0;

	template_put_data(compiler, parser_get(body, "surplus"));
	if (shorten > bytes->count - RECORD_HEADER_SIZE)
		parser_fail(&compiler->parser, place,
			    "the record is too small to lose %" PRIu64 " bytes", shorten);
	else
		bytes->count -= shorten;
	vector_each(patch, &compiler->patches)
		if (patch->offset + patch->size <= bytes->count)
			compiler->patches.items[kept++] = *patch;
	compiler->patches.count = kept;
	parser_within(&compiler->parser, place, bytes->count, RECORD_SIZE_LIMIT,
		      "bytes in a record");
	template_patch(compiler, SIZE_OFFSET, sizeof(u16), 0, CONSTANT(bytes->count));
	return template_finish(compiler, place, template);
}

/* What later records, the features and the frozen symbols take from this one. */
static void learn(struct compiler *compiler, u32 type, const struct record_subject *subject)
{
	struct scenario_object *object = subject->object;

	if ((type == RECORD_FORK || type == RECORD_COMM) && !subject->tid.draw &&
	    !subject->pid.draw)
		wordmap_set(&compiler->state.pid_by_tid, subject->tid.constant,
			    subject->pid.constant + 1);
	if (subject->cpu.constant < CAPTURE_CPU_LIMIT)
		compiler->cpus_used = MAX(compiler->cpus_used, subject->cpu.constant + 1);
	if (object && object->kind == SCENARIO_JIT && !subject->pid.draw &&
	    (!object->pids.count || *vector_last(&object->pids) != subject->pid.constant) &&
	    template_charge(compiler, object->node,
			    object->symbols.count * sizeof(struct frozen_symbol)))
		vector_push(&object->pids, subject->pid.constant);
}

static struct step compile(struct compiler *compiler, const struct record_kind *kind,
			   const struct yaml *place, const struct yaml *body,
			   const struct record_subject *subject, struct template template)
{
	struct value mode = default_mode(kind->type, subject);

	template.type = kind->type;
	encode_header(&compiler->out, kind->type, 0, 0);
	if (kind->type == RECORD_SAMPLE) {
		mode = scenario_samples_put(compiler, body, subject);
	} else {
		put_fields(compiler, kind, &template, body, subject);
		if (kind->type < RECORD_FIRST_OF_RECORDER &&
		    attr_has(&subject->event->attr, ATTR_SAMPLE_ID_ALL))
			put_trailer(compiler, parser_get(body, "trailer"), *subject);
	}
	patch_misc(compiler, kind->type, body, subject, mode);
	learn(compiler, kind->type, subject);
	return finish(compiler, place, body, template);
}

struct step scenario_records_compile(struct compiler *compiler, const struct record_kind *kind,
				     const struct yaml *place, const struct yaml *node)
{
	const struct yaml *body = parser_map(&compiler->parser, node, keys_of(compiler, kind));
	struct template template = { 0 };
	struct record_subject subject = { 0 };

	template.payload = kind->type == RECORD_AUXTRACE &&parser_get(body, "spe")
				   ? scenario_spe_payload(compiler, body)
				   : parser_hex(&compiler->parser, parser_get(body, "payload"));
	if (kind->type < RECORD_FIRST_OF_RECORDER) {
		bool given = parser_get(body, "time");

		if (given && parser_get(body, "after"))
			parser_fail(&compiler->parser, body, "give either 'time' or 'after'");
		subject = read_subject(compiler, body);
		template.timing = given ? TIME_GIVEN : TIME_AFTER;
		template.time = read_key(compiler, body, given ? "time" : "after", 64,
					 CONSTANT(compiler->time_step));
		template.shard_key = parser_get(body, "cpu") ? subject.cpu : subject.tid;
	}
	return compile(compiler, kind, place, body, &subject, template);
}

struct step scenario_records_compile_implied(struct compiler *compiler, u32 type,
					     const struct yaml *place,
					     struct record_subject subject)
{
	subject.event = compiler->events.items;
	if (subject.event->ids.count)
		subject.id = subject.identifier = CONSTANT(subject.event->ids.items[0]);
	return compile(compiler, schema_record_kind(compiler->schema, type), place, NULL, &subject,
		       (struct template){ 0 });
}

struct step scenario_records_compile_raw(struct compiler *compiler, const struct yaml *body)
{
	struct parser *parser = &compiler->parser;

	if (body->kind != YAML_MAP) {
		template_put_data(compiler, body);
		return template_finish(compiler, body, (struct template){ 0 });
	}
	parser_map(parser, body, KEYS("type", "misc", "data", "payload"));
	encode_header(&compiler->out,
		      parser_word(parser, parser_require(parser, body, "type"), NUMBER(32), 0),
		      parser_number(parser, body, "misc", 16, 0), 0);
	template_put_data(compiler, parser_get(body, "data"));
	return finish(
		compiler, body, body,
		(struct template){ .payload = parser_hex(parser, parser_get(body, "payload")) });
}
