/* Arm SPE in a scenario: the `spe` settings, the records that they imply, and SPE records. */
#include "scenario/spe.h"

#include "format/auxtrace.h"
#include "spe/info.h"

enum {
	USUAL_PMU_TYPE = 8,
	LEAST_INTERVAL = 256,
	CPU_WORDS = 4,
};

static const struct yaml *settings_of(const struct compiler *compiler)
{
	return parser_get(compiler->root, "spe");
}

static bool is_absent(const struct yaml *node)
{
	return node && node->kind == YAML_TEXT && !strcasecmp(node->text, SPE_ABSENT);
}

void scenario_spe_note_record(struct compiler *compiler, u32 type, const struct yaml *body)
{
	compiler->spe.has_info |= type == RECORD_AUXTRACE_INFO;
	compiler->spe.has_time_conversion |= type == RECORD_TIME_CONV;
	compiler->spe.used |= type == RECORD_AUXTRACE && parser_get(body, "spe");
}

void scenario_spe_read(struct compiler *compiler)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *map = parser_map(parser, settings_of(compiler),
					    KEYS("event", "cpus", "per_thread", "time_conv"));

	compiler->spe.per_thread = parser_bool(parser, parser_get(map, "per_thread"), false);
	compiler->spe.used = compiler->implied && (compiler->spe.used || map);
	if (!compiler->spe.used)
		return;

	struct scenario_event *event = scenario_events_find(compiler, map);

	event->attr.sample_type |= BIT(SAMPLE_IDENTIFIER) | BIT(SAMPLE_DATA_SRC) |
				   BIT(SAMPLE_PHYS_ADDR) |
				   (compiler->spe.per_thread ? 0 : BIT(SAMPLE_CPU));
	event->attr.type = USUAL_PMU_TYPE;
	if (!parser_get(parser_get(compiler->root, "file"), "trace_index"))
		compiler->file.trace_index = true;
}

static void put_cpus(struct compiler *compiler, const struct yaml *list, u32 pmu_type)
{
	struct parser *parser = &compiler->parser;
	struct encoder *out = &compiler->out;
	u64 number = 0;

	encode_u64(out, 2);
	encode_u64(out, SPE_INFO_HEADER_WORDS);
	encode_u64(out, pmu_type);
	encode_u64(out, 0);

	const size_t count_at = out->bytes.count - sizeof(u64);

	parser_each(node, parser, list) {
		parser_map(parser, node, KEYS("midr", "filter", "count"));

		const u64 midr =
			parser_word(parser, parser_require(parser, node, "midr"), NUMBER(64), 0);
		const u64 filter = parser_word(parser, parser_get(node, "filter"),
					       NAMED(compiler->schema->spe_events), 0);

		for (u64 left = parser_number(parser, node, "count", 16, 1); left; left--) {
			const u64 words[] = { SPE_INFO_CPU_MAGIC, number++,	  CPU_WORDS, midr,
					      pmu_type,		  LEAST_INTERVAL, filter };

			for (size_t i = 0; i < ARRAY_SIZE(words); i++)
				encode_u64(out, words[i]);
		}
		parser_within(parser, node, out->bytes.count, RECORD_SIZE_LIMIT,
			      "bytes in a record");
	}
	template_patch(compiler, count_at, sizeof(u64), 0, CONSTANT(number));
	compiler->cpus_used = MAX(compiler->cpus_used, number);
}

static void imply(struct compiler *compiler, u32 type)
{
	template_patch(compiler, RECORD_HEADER_SIZE - sizeof(u16), sizeof(u16), 0,
		       CONSTANT(compiler->out.bytes.count));
	vector_push(&compiler->implied_steps,
		    template_finish(compiler, compiler->root, (struct template){ .type = type }));
}

static void imply_info(struct compiler *compiler, const struct yaml *map)
{
	const struct yaml *cpus = parser_list(&compiler->parser, parser_get(map, "cpus"));
	const u32 pmu_type = scenario_events_find(compiler, map)->attr.type;
	struct encoder *out = &compiler->out;

	encode_header(out, RECORD_AUXTRACE_INFO, 0, 0);
	encode_u32(out, AUXTRACE_ARM_SPE);
	encode_u32(out, 0);
	if (cpus) {
		put_cpus(compiler, cpus, pmu_type);
	} else {
		encode_u64(out, pmu_type);
		encode_u64(out, !compiler->spe.per_thread);
	}
	imply(compiler, RECORD_AUXTRACE_INFO);
}

static void imply_time_conversion(struct compiler *compiler, const struct yaml *node)
{
	if (node) {
		vector_push(&compiler->implied_steps,
			    scenario_records_compile(
				    compiler,
				    schema_record_kind(compiler->schema, RECORD_TIME_CONV), node,
				    node));
		return;
	}
	encode_header(&compiler->out, RECORD_TIME_CONV, 0, 0);
	encode_u64(&compiler->out, 0);
	encode_u64(&compiler->out, 1);
	encode_u64(&compiler->out, 0);
	imply(compiler, RECORD_TIME_CONV);
}

void scenario_spe_imply(struct compiler *compiler)
{
	const struct yaml *map = settings_of(compiler), *conversion = parser_get(map, "time_conv");

	if (!compiler->spe.used)
		return;
	if (!compiler->spe.has_time_conversion && !is_absent(conversion))
		imply_time_conversion(compiler, conversion);
	if (!compiler->spe.has_info)
		imply_info(compiler, map);
}

static bool is_bytes_key(const char *name)
{
	const size_t length = strlen(SPE_BYTES_KEY);

	return !strncasecmp(name, SPE_BYTES_KEY, length) &&
	       !name[length + strspn(name + length, "0123456789")];
}

/* NULL for a key that is no packet's own. `others` are the further keys that are allowed. */
static const struct spe_key *find_key(struct parser *parser, const struct yaml *item,
				      const char *const *others)
{
	struct nearest nearest = { item->key };

	for (const struct spe_key *key = spe_keys; key->name; key++) {
		if (!strcasecmp(key->name, item->key))
			return key;
		if (key->form && !strcasecmp(key->form, item->key))
			return NULL;
	}
	if (name_is_among(item->key, others))
		return NULL;
	for (const struct spe_key *key = spe_keys; key->name; key++) {
		nearest_offer(&nearest, key->name);
		nearest_offer(&nearest, key->form ?: SPE_BYTES_KEY);
	}
	parser_check(parser, yaml_place(item, nearest_error(&nearest, "key")));
	return NULL;
}

static void add_packet(struct compiler *compiler, struct spe_template *record,
		       const struct yaml *map, const struct spe_key *key, struct value value)
{
	const struct yaml *node = key->form ? parser_get(map, key->form) : NULL;
	const u64 form = parser_word(&compiler->parser, node, NUMBER(8), SPE_USUAL_FORM);

	if (node && !spe_key_has_form(key, form, value.constant))
		parser_fail(&compiler->parser, node, "this '%s' cannot have %s %s", key->name,
			    key->form, node->text ?: "");
	else
		record->packets[record->count++] = (struct spe_packet_template){ key, value, form };
}

static struct value read_packet(struct compiler *compiler, const struct spe_key *key,
				const struct yaml *node)
{
	return value_read(&compiler->parser, node, spe_key_syntax(key, compiler->schema),
			  CONSTANT(0));
}

/* All but the end, in the order of their keys, with room for two more. */
static struct spe_template *read_packets(struct compiler *compiler, const struct yaml *map,
					 const char *const *others)
{
	struct parser *parser = &compiler->parser;
	struct spe_template *record = arena_allocate(parser->arena, 1, sizeof(*record));
	const size_t room = (map ? map->count : 0) + 2;

	record->packets = arena_allocate(parser->arena, room, sizeof(*record->packets));
	parser_each(item, parser, map) {
		if (is_bytes_key(item->key)) {
			record->packets[record->count++].bytes = parser_hex(parser, item);
			continue;
		}

		const struct spe_key *key = find_key(parser, item, others);

		if (key && key->kind != SPE_TIMESTAMP &&
		    !(key->kind == SPE_CONTEXT && is_absent(item)))
			add_packet(compiler, record, map, key, read_packet(compiler, key, item));
	}
	return record;
}

/* With NULL for the time, the record has an end packet. */
static void end_record(struct compiler *compiler, struct spe_template *record,
		       const struct value *time)
{
	static const u8 end = SPE_HEADER_END;

	if (time)
		add_packet(compiler, record, NULL, spe_key_of(SPE_TIMESTAMP), *time);
	else
		record->packets[record->count++].bytes = (struct span){ &end, 1 };
}

struct step scenario_spe_compile(struct compiler *compiler, const struct yaml *place,
				 const struct yaml *body)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *map = parser_map(parser, body, NULL), *time = parser_get(map, "time");
	struct spe_template *record = read_packets(compiler, map, KEYS("cpu", "after"));
	struct template template = { .timing = time ? TIME_GIVEN : TIME_AFTER, .spe = record };

	record->thread = CONSTANT(compiler->first_tid);
	if (!parser_get(map, "tid"))
		add_packet(compiler, record, map, spe_key_of(SPE_CONTEXT), record->thread);
	for (size_t i = 0; i < record->count; i++)
		if (record->packets[i].key == spe_key_of(SPE_CONTEXT))
			record->thread = record->packets[i].value;
	record->cpu = value_read(parser, parser_get(map, "cpu"), NUMBER(16), CONSTANT(0));
	compiler->cpus_used = MAX(compiler->cpus_used, record->cpu.constant + 1);
	if (time && parser_get(map, "after"))
		parser_fail(parser, map, "give either 'time' or 'after'");
	if (is_absent(time))
		template.timing = TIME_NONE;
	else
		template.time = value_read(parser, time ?: parser_get(map, "after"), NUMBER(64),
					   CONSTANT(compiler->time_step));
	end_record(compiler, record,
		   is_absent(time) ? NULL : &(struct value){ .draw = &compiler->time });

	struct step step = template_finish(compiler, place, template);

	/* At worst it has a payload of its own. */
	step.bytes = AUXTRACE_RECORD_SIZE + sizeof(u64);
	for (size_t i = 0; i < record->count; i++)
		step.bytes +=
			record->packets[i].key ? 1 + sizeof(u64) : record->packets[i].bytes.size;
	template_charge(compiler, place, record->count * sizeof(*record->packets) + step.bytes);
	return step;
}

void spe_template_encode(const struct spe_template *record, struct draw_state *state,
			 struct buffer *out)
{
	for (const struct spe_packet_template *packet = record->packets;
	     packet < record->packets + record->count; packet++)
		if (packet->key)
			spe_key_encode(packet->key, value_next(packet->value, state), packet->form,
				       out);
		else
			buffer_append(out, packet->bytes.bytes, packet->bytes.size);
}

static void put_listed_record(struct compiler *compiler, const struct yaml *map, struct buffer *out)
{
	struct spe_template *record = read_packets(compiler, map, KEYS(NULL));
	const struct yaml *node = parser_get(map, "time");
	const bool timed = node && !is_absent(node);
	const struct value time =
		read_packet(compiler, spe_key_of(SPE_TIMESTAMP), timed ? node : NULL);

	end_record(compiler, record, timed ? &time : NULL);
	for (size_t i = 0; i < record->count; i++)
		if (record->packets[i].value.draw)
			parser_fail(
				&compiler->parser, map,
				"a payload cannot vary: write this as an `spe` item of its own");
	spe_template_encode(record, &compiler->state, out);
}

struct span scenario_spe_payload(struct compiler *compiler, const struct yaml *body)
{
	struct parser *parser = &compiler->parser;
	CLEANUP(buffer_destroy) struct buffer out = { 0 };

	if (parser_get(body, "payload"))
		parser_fail(parser, body, "give either 'payload' or 'spe'");
	parser_each(item, parser, parser_list(parser, parser_get(body, "spe"))) {
		const size_t before = out.count;

		if (item->kind == YAML_MAP) {
			put_listed_record(compiler, item, &out);
		} else {
			const struct span bytes = parser_hex(parser, item);

			buffer_append(&out, bytes.bytes, bytes.size);
		}
		template_charge(compiler, item, out.count - before);
	}
	if (!parser_get(body, "size"))
		buffer_repeat(&out, 0, -out.count % sizeof(u64));
	return (struct span){ arena_copy(parser->arena, buffer_text(&out), out.count), out.count };
}
