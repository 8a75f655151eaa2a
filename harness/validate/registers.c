/* The named fields of hardware registers, and what the kernel has made of those of IBS. */
#include "format/bit_text.h"
#include "validate/audit.h"

#define LEVEL_ANY ((LEVEL_UNCACHED << 1) - LEVEL_L1)

enum {
	TLB_L1 = 1 << 3, /* PERF_MEM_TLB_L1 */
	TLB_L2 = 1 << 4, /* PERF_MEM_TLB_L2 */
};

/* An IBS op, beside its sample's data_src. */
struct operation {
	struct audit *audit;
	const struct register_set *set;
	struct span registers;
	u64 source, source_at;
};

/* What the registers imply. The kernel sets some of the flags, and the number or none. */
struct level {
	const char *name; /* of the data source, or NULL */
	u16 flags;
	u8 number;
	enum {
		LOCAL,
		REMOTE,
		AS_RMT_NODE
	} distance;
};

static const struct level source_levels[] = {
	{ "LOCAL_CCX", LEVEL_L3, LEVEL_NUMBER_L3 },
	{ "NEAR_CCX", LEVEL_REMOTE_CACHE, LEVEL_NUMBER_ANY_CACHE, REMOTE },
	{ "FAR_CCX", LEVEL_REMOTE_CACHE, LEVEL_NUMBER_ANY_CACHE, REMOTE },
	{ "LOCAL_CACHE", LEVEL_L3 | LEVEL_REMOTE_CACHE, LEVEL_NUMBER_ANY_CACHE },
	{ "REMOTE_CACHE", LEVEL_REMOTE_CACHE, LEVEL_NUMBER_ANY_CACHE, REMOTE },
	{ "DRAM", LEVEL_LOCAL_RAM | LEVEL_REMOTE_RAM, LEVEL_NUMBER_RAM, AS_RMT_NODE },
	{ "SLOW_DIMM", LEVEL_LOCAL_RAM | LEVEL_REMOTE_RAM, LEVEL_NUMBER_PMEM, AS_RMT_NODE },
	{ "EXTENSION", LEVEL_LOCAL_RAM | LEVEL_REMOTE_RAM, LEVEL_NUMBER_CXL, AS_RMT_NODE },
	{ "IO", LEVEL_IO, LEVEL_NUMBER_IO, AS_RMT_NODE },
	{ "OTHER", LEVEL_IO, LEVEL_NUMBER_IO, AS_RMT_NODE },
};

static bool read_field(const struct operation *operation, const char *name, u64 *value)
{
	return register_read(operation->set, register_set_find(operation->set, name),
			     operation->registers, value);
}

static bool is_set(const struct operation *operation, const char *name)
{
	u64 value;

	return read_field(operation, name, &value) && value;
}

static void contradict(const struct operation *operation, enum data_source_field index,
		       const char *implied)
{
	CLEANUP(buffer_destroy) struct buffer said = { 0 };
	const struct bit_field *field = &data_source_fields[index];
	AUTO_FREE char *name = memory_format("data_src.%s", field->name);
	const u64 value = bit_field_get(field, operation->source);

	bit_field_append(&said, field, value);
	audit_find(operation->audit, FINDING_REGISTER_CONFLICT,
		   AT(operation->source_at, name, value << CHAR_BIT | (u8)*implied),
		   "%s is %s, but the IBS registers say %s", field->name, buffer_text(&said),
		   implied);
}

static const struct level *level_of_source(const struct operation *operation)
{
	const struct bound_field *bound = register_set_find(operation->set, "DataSrc");
	u64 value;
	const char *name = register_read(operation->set, bound, operation->registers, &value)
				   ? bit_field_name(&bound->field->value, value)
				   : NULL;

	for (size_t i = 0; name && i < ARRAY_SIZE(source_levels); i++)
		if (!strcmp(source_levels[i].name, name))
			return &source_levels[i];
	return NULL;
}

/* No flags if the registers do not say. */
static struct level implied_level(const struct operation *operation)
{
	const struct level *source = level_of_source(operation);
	u64 missed;

	if (is_set(operation, "DcUcMemAcc") && !(source && source->number == LEVEL_NUMBER_IO))
		return (struct level){ NULL, LEVEL_UNCACHED, LEVEL_NUMBER_UNCACHED };
	if (read_field(operation, "DcMiss", &missed) && !missed)
		return (struct level){ NULL, LEVEL_L1, LEVEL_NUMBER_L1 };
	if (read_field(operation, "L2Miss", &missed) && !missed)
		return (struct level){ NULL, LEVEL_L2, LEVEL_NUMBER_L2 };
	if (source && is_set(operation, "LdOp"))
		return *source;
	if (is_set(operation, "DcMissNoMabAlloc"))
		return (struct level){ NULL, LEVEL_FILL_BUFFER, LEVEL_NUMBER_FILL_BUFFER };
	return (struct level){ 0 };
}

static void check_level(const struct operation *operation)
{
	const struct level level = implied_level(operation);
	const u64 flags = data_source_get(operation->source, SOURCE_LEVEL) & LEVEL_ANY;
	const u64 number = data_source_get(operation->source, SOURCE_LEVEL_NUMBER);
	const bool numbered = number != LEVEL_NUMBER_NONE && number != LEVEL_NUMBER_NOT_AVAILABLE;
	const bool remote = level.distance == AS_RMT_NODE ? is_set(operation, "RmtNode")
							  : level.distance == REMOTE;
	const char *name = data_source_fields[SOURCE_LEVEL_NUMBER].names[level.number];

	if (!level.flags)
		return;
	if (numbered && number != level.number)
		contradict(operation, SOURCE_LEVEL_NUMBER, name);
	else if (flags && !(flags & level.flags))
		contradict(operation, SOURCE_LEVEL, name);
	else if (numbered && data_source_get(operation->source, SOURCE_REMOTE) != remote)
		contradict(operation, SOURCE_REMOTE, remote ? "remote" : "local");
}

static void check_tlb(const struct operation *operation)
{
	const u64 said = data_source_get(operation->source, SOURCE_TLB);
	u64 missed;

	if (!(said & (TLB_HIT | TLB_MISS)) || !is_set(operation, "DcLinAddrValid") ||
	    !read_field(operation, "DcL1TlbMiss", &missed))
		return;
	if (!missed && said != (TLB_L1 | TLB_HIT))
		contradict(operation, SOURCE_TLB, "a hit in L1");
	else if (missed && is_set(operation, "DcL2TlbMiss") != !!(said & TLB_MISS))
		contradict(operation, SOURCE_TLB, said & TLB_MISS ? "a hit in L2" : "a miss in L2");
	else if (missed && !(said & TLB_L2))
		contradict(operation, SOURCE_TLB, "a miss in L1");
}

static void check_operation(const struct operation *operation)
{
	const u64 said = data_source_get(operation->source, SOURCE_OP) & (OP_LOAD | OP_STORE);
	const bool locked = data_source_get(operation->source, SOURCE_LOCK) & LOCK_LOCKED;
	u64 load;

	/* Older kernels fill in nothing. */
	if (!read_field(operation, "LdOp", &load) ||
	    (!said && !(data_source_get(operation->source, SOURCE_LEVEL) & LEVEL_ANY)))
		return;

	const u64 implied = load ? OP_LOAD : is_set(operation, "StOp") ? OP_STORE : 0;

	if (said != implied) {
		contradict(operation, SOURCE_OP, load ? "LOAD" : implied ? "STORE" : "no access");
		return;
	}
	check_level(operation);
	check_tlb(operation);
	if (locked != is_set(operation, "DcLockedOp"))
		contradict(operation, SOURCE_LOCK, locked ? "not locked" : "locked");
}

/* Only a note: each new CPU brings new values. */
static void check_values(struct audit *audit, const struct register_set *set, struct span bytes,
			 size_t at)
{
	for (const struct bound_field *bound = set->fields; bound < set->fields + set->count;
	     bound++) {
		const struct bit_field *field = &bound->field->value;
		u64 value;

		if (field->names && register_read(set, bound, bytes, &value) &&
		    !bit_field_defines(field, value))
			audit_find(audit, FINDING_UNLIKELY_VALUE,
				   AT(at + bound->field->at, field->name, value),
				   "the value %" PRIu64 " is not defined for %s", value,
				   set->layout->name);
	}
}

void audit_registers(struct audit *audit, const struct event *event, const struct sample *sample)
{
	for (enum register_area area = 0; area < AREA_COUNT; area++) {
		const struct register_set *set = event->registers[area];

		if (!set)
			continue;

		const struct span bytes = sample_register_area(sample, area);

		check_values(audit, set, bytes, bytes.bytes - sample->bytes);
		if (!set->layout->by_event && !strcmp(set->layout->name, "ibs_op"))
			check_operation(&(struct operation){
				audit, set, bytes, sample_word(sample, SAMPLE_DATA_SRC, 0),
				sample->at[SAMPLE_DATA_SRC] });
	}
}
