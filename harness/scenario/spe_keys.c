#include "scenario/spe_keys.h"

#define CLASS_SHIFT 8
#define LAST_LEVEL 3

/* clang-format off */
const struct spe_key spe_keys[] = {
	{ "pc", SPE_PC, SPE_HEADER_ADDRESS, 8, "el" },
	{ "target", SPE_TARGET, SPE_HEADER_ADDRESS + 1, 8, "target_el" },
	{ "addr", SPE_DATA_ADDRESS, SPE_HEADER_ADDRESS + 2, 8 },
	{ "phys_addr", SPE_PHYSICAL_ADDRESS, SPE_HEADER_ADDRESS + 3, 8 },
	{ "previous", SPE_PREVIOUS_TARGET, SPE_HEADER_ADDRESS + 4, 8, "previous_el" },
	{ "latency", SPE_LATENCY, SPE_HEADER_COUNTER, 2 },
	{ "issue_latency", SPE_ISSUE_LATENCY, SPE_HEADER_COUNTER + 1, 2 },
	{ "translation_latency", SPE_TRANSLATION_LATENCY, SPE_HEADER_COUNTER + 2, 2 },
	{ "tid", SPE_CONTEXT, SPE_HEADER_CONTEXT, 4, "tid_el" },
	{ "op", SPE_OPERATION, SPE_HEADER_OPERATION, 1 },
	{ "events", SPE_EVENTS, SPE_HEADER_EVENTS, 4, "events_size" },
	{ "source", SPE_SOURCE, SPE_HEADER_SOURCE, 1, "source_size" },
	{ "time", SPE_TIMESTAMP, SPE_HEADER_TIMESTAMP, 8 },
	{ 0 },
};

/* By the class, and below that the operation's byte. */
static const char *const operation_names[] = {
	[0x000] = "other", [0x001] = "conditional", [0x002] = "fp", [0x004] = "simd",
	[0x008] = "sve", [0x00c] = "sve_predicated", [0x088] = "sme",

	[0x100] = "load", [0x101] = "store", [0x104] = "simd_load", [0x105] = "simd_store",
	[0x106] = "atomic_load", [0x107] = "atomic_store", [0x10a] = "exclusive_load",
	[0x10b] = "exclusive_store", [0x112] = "acquire_load", [0x113] = "release_store",
	[0x108] = "sve_load", [0x109] = "sve_store", [0x10c] = "sve_predicated_load",
	[0x10d] = "sve_predicated_store",

	[0x200] = "branch", [0x201] = "conditional_branch", [0x202] = "indirect_branch",
	[0x208] = "call", [0x20a] = "indirect_call", [0x212] = "return", [0x218] = "jump",
};

static const struct bit_field operations = {
	"SPE operation", 0, CLASS_SHIFT + 2, false, operation_names, ARRAY_SIZE(operation_names)
};
/* clang-format on */

static bool is_code(enum spe_packet_kind kind)
{
	return kind == SPE_PC || kind == SPE_TARGET || kind == SPE_PREVIOUS_TARGET;
}

static bool is_sized(enum spe_packet_kind kind)
{
	return kind == SPE_EVENTS || kind == SPE_SOURCE;
}

const struct spe_key *spe_key_of(enum spe_packet_kind kind)
{
	for (const struct spe_key *key = spe_keys; key->name; key++)
		if (key->kind == kind)
			return key;
	return NULL;
}

struct syntax spe_key_syntax(const struct spe_key *key, const struct schema *schema)
{
	if (key->kind == SPE_OPERATION)
		return NAMED(&operations);
	if (key->kind == SPE_EVENTS)
		return NAMED(schema->spe_events);
	if (key->kind < SPE_OTHER_ADDRESS)
		return ADDRESS;
	return NUMBER(is_sized(key->kind) ? 64 : 8 * key->size);
}

bool spe_key_has_form(const struct spe_key *key, u64 form, u64 value)
{
	if (is_sized(key->kind))
		return form && form <= sizeof(u64) && powerof2(form) &&
		       bits_needed(value) <= 8 * form;
	return key->kind == SPE_CONTEXT ? form == 1 || form == 2 : form <= LAST_LEVEL;
}

static u64 usual_form(enum spe_packet_kind kind, u64 value)
{
	u64 size = is_sized(kind) ? spe_key_of(kind)->size : 1;

	while (is_sized(kind) && bits_needed(value) > 8 * size)
		size *= 2;
	return is_code(kind) ? value >> 63 : size;
}

void spe_key_encode(const struct spe_key *key, u64 value, u64 form, struct buffer *out)
{
	u8 header = key->header;
	size_t size = key->size;

	if (form == SPE_USUAL_FORM)
		form = usual_form(key->kind, value);
	if (is_code(key->kind)) {
		value = (value & SPE_ADDRESS_MASK) | SPE_NON_SECURE | form << SPE_LEVEL_SHIFT;
	} else if (key->kind == SPE_PHYSICAL_ADDRESS) {
		value ^= SPE_NON_SECURE;
	} else if (key->kind == SPE_CONTEXT) {
		header += form - 1;
	} else if (key->kind == SPE_OPERATION) {
		header += value >> CLASS_SHIFT;
	} else if (is_sized(key->kind)) {
		size = form;
		header += __builtin_ctzll(form) << SPE_HEADER_SIZE_SHIFT;
	}

	u8 *bytes = buffer_extend(out, 1 + size);

	*bytes = header;
	encode_at(bytes + 1, size, value, false);
}

u64 spe_key_value(struct spe_packet packet, u64 *form)
{
	u64 value = packet.value;

	*form = 1;
	if (is_code(packet.kind)) {
		*form = bits_get(value, SPE_LEVEL_SHIFT, 2);
		value = spe_code_address(value);
	} else if (packet.kind == SPE_PHYSICAL_ADDRESS) {
		value ^= SPE_NON_SECURE;
	} else if (packet.kind == SPE_CONTEXT) {
		*form = packet.index ? 2 : 1;
	} else if (packet.kind == SPE_OPERATION) {
		value |= (u64)packet.index << CLASS_SHIFT;
	} else if (is_sized(packet.kind)) {
		*form = packet.value_size;
	}
	if (*form == usual_form(packet.kind, value))
		*form = SPE_USUAL_FORM;
	return value;
}
