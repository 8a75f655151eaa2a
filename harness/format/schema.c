#include "format/schema.h"

#define WORD SHAPE_FIXED, sizeof(u64)

static const struct sample_field sample_fields[] = {
	{ "identifier", SAMPLE_IDENTIFIER, WORD, "--sample-identifier" },
	{ "ip", SAMPLE_IP, WORD },
	{ "tid", SAMPLE_TID, WORD },
	{ "time", SAMPLE_TIME, WORD, "-T" },
	{ "addr", SAMPLE_ADDR, WORD, "-d" },
	{ "id", SAMPLE_ID, WORD },
	{ "stream_id", SAMPLE_STREAM_ID, WORD },
	{ "cpu", SAMPLE_CPU, WORD, "--sample-cpu" },
	{ "period", SAMPLE_PERIOD, WORD, "-P" },
	{ "read", SAMPLE_READ, SHAPE_READ, 0, "-e EVENT:S" },
	{ "callchain", SAMPLE_CALLCHAIN, SHAPE_COUNTED, sizeof(u64), "-g" },
	{ "raw", SAMPLE_RAW, SHAPE_RAW, 0, "-R" },
	{ "branch_stack", SAMPLE_BRANCH_STACK, SHAPE_BRANCHES, 0, "-b" },
	{ "regs_user", SAMPLE_REGS_USER, SHAPE_REGISTERS, 0, "--user-regs" },
	{ "stack_user", SAMPLE_STACK_USER, SHAPE_STACK, 0, "--call-graph dwarf" },
	{ "weight", SAMPLE_WEIGHT, WORD, "-W" },
	{ "weight_struct", SAMPLE_WEIGHT_STRUCT, WORD, "-W", weight_fields },
	{ "data_src", SAMPLE_DATA_SRC, WORD, "-d", data_source_fields },
	{ "transaction", SAMPLE_TRANSACTION, WORD, "--transaction" },
	{ "regs_intr", SAMPLE_REGS_INTR, SHAPE_REGISTERS, 0, "--intr-regs" },
	{ "phys_addr", SAMPLE_PHYS_ADDR, WORD, "--phys-data" },
	{ "cgroup", SAMPLE_CGROUP, WORD, "--all-cgroups" },
	{ "data_page_size", SAMPLE_DATA_PAGE_SIZE, WORD, "--data-page-size" },
	{ "code_page_size", SAMPLE_CODE_PAGE_SIZE, WORD, "--code-page-size" },
	{ "aux", SAMPLE_AUX, SHAPE_COUNTED, 1, "--aux-sample" },
	{ 0 },
};

const struct schema schema_builtin = {
	sample_fields, record_kinds,	 branch_flag_fields,	    ATTR_SIZE_KNOWN,
	spe_cores,     &spe_event_names, &branch_sample_type_names, register_layouts,
};

const struct sample_field *schema_sample_field(const struct schema *schema, unsigned bit)
{
	for (const struct sample_field *field = schema->sample_fields; field->name; field++)
		if (field->bit == bit)
			return field;
	return NULL;
}

const struct record_kind *schema_record_kind(const struct schema *schema, u32 type)
{
	for (const struct record_kind *kind = schema->record_kinds; kind->name; kind++)
		if (kind->type == type)
			return kind;
	return NULL;
}
