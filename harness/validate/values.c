/* Words of bit fields: data_src, branch flags and those that an extension declares. */
#include "validate/audit.h"

#define LEVEL_RAM (LEVEL_LOCAL_RAM | LEVEL_REMOTE_RAM)
#define LEVEL_ANY ((LEVEL_UNCACHED << 1) - LEVEL_L1)
#define LEVEL_RAM1 (LEVEL_LOCAL_RAM << 1)
#define FIRST_KERNEL_WITH_L0 7

/* The flags of `lvl` that agree with each `lvl_num`. */
static const u16 agreeing_levels[LEVEL_NUMBER_COUNT] = {
	[LEVEL_NUMBER_NONE] = LEVEL_ANY,
	[LEVEL_NUMBER_L1] = LEVEL_L1,
	[LEVEL_NUMBER_L2] = LEVEL_L2 | LEVEL_REMOTE_CACHE,
	/* Before Skylake, PEBS reports a shared line in remote RAM as RAM1 and L3. */
	[LEVEL_NUMBER_L3] = LEVEL_L3 | LEVEL_REMOTE_CACHE | LEVEL_RAM1,
	[LEVEL_NUMBER_L4] = LEVEL_L3 | LEVEL_REMOTE_CACHE | LEVEL_RAM,
	[LEVEL_NUMBER_L2_MHB] = LEVEL_L2 | LEVEL_FILL_BUFFER,
	[LEVEL_NUMBER_MSC] = LEVEL_L3 | LEVEL_REMOTE_CACHE | LEVEL_RAM,
	[LEVEL_NUMBER_L0] = LEVEL_L1,
	[LEVEL_NUMBER_UNCACHED] = LEVEL_UNCACHED,
	[LEVEL_NUMBER_CXL] = LEVEL_RAM | LEVEL_IO,
	[LEVEL_NUMBER_IO] = LEVEL_IO,
	[LEVEL_NUMBER_ANY_CACHE] =
		LEVEL_L1 | LEVEL_FILL_BUFFER | LEVEL_L2 | LEVEL_L3 | LEVEL_REMOTE_CACHE,
	[LEVEL_NUMBER_FILL_BUFFER] = LEVEL_FILL_BUFFER,
	[LEVEL_NUMBER_RAM] = LEVEL_RAM,
	[LEVEL_NUMBER_PMEM] = LEVEL_RAM,
	[LEVEL_NUMBER_NOT_AVAILABLE] = LEVEL_ANY,
};

/* One word under examination. */
struct checked_word {
	struct audit *audit;
	const char *name;
	const struct bit_field *fields;
	u64 word, at;
	struct arena arena;
};

static u64 value_of(const struct checked_word *subject, size_t index)
{
	return bit_field_get(&subject->fields[index], subject->word);
}

/* Its name, or its flags' names joined by bars. What has no name is given as a number. */
static const char *text_of(struct checked_word *subject, size_t index)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	const struct bit_field *field = &subject->fields[index];
	u64 value = value_of(subject, index);

	if (!field->flags || !value)
		return (field->flags ? NULL : bit_field_name(field, value))
			       ?: arena_format(&subject->arena, "%" PRIu64, value);
	for (; value; value &= value - 1) {
		const char *name = bit_field_name(field, __builtin_ctzll(value));

		buffer_append_text(&text, text.count ? "|" : "");
		if (name)
			buffer_append_text(&text, name);
		else
			buffer_format(&text, "0x%" PRIx64, value & -value);
	}
	return arena_copy_text(&subject->arena, buffer_text(&text));
}

static const char *full_name(struct checked_word *subject, size_t index)
{
	return arena_format(&subject->arena, "%s.%s", subject->name, subject->fields[index].name);
}

static struct finding_location location_of(struct checked_word *subject, size_t index, u64 variant)
{
	return AT(subject->at, full_name(subject, index), variant);
}

static void report_reserved(struct checked_word *subject, u64 reserved)
{
	CLEANUP(buffer_destroy) struct buffer list = { 0 };

	for (u64 bits = reserved; bits; bits &= bits - 1)
		buffer_format(&list, "%s%d", list.count ? ", " : "", __builtin_ctzll(bits));
	audit_find(subject->audit, FINDING_RESERVED_BITS, AT(subject->at, subject->name, reserved),
		   "reserved bits are set: 0x%" PRIx64 " (bit%s %s)", reserved,
		   powerof2(reserved) ? "" : "s", buffer_text(&list));
}

/* No perf names this level, and only the newest kernels write it. Elsewhere it is a mistake. */
static void check_level_zero(struct checked_word *subject)
{
	const char *release = subject->audit->capture->release;
	bool expected = release && strtoul(release, NULL, 10) >= FIRST_KERNEL_WITH_L0;

	audit_find(subject->audit, expected ? FINDING_UNLIKELY_VALUE : FINDING_UNDEFINED_VALUE,
		   location_of(subject, SOURCE_LEVEL_NUMBER, LEVEL_NUMBER_L0),
		   "the value %d means L0 only in a capture from Linux %d or later, and perf "
		   "prints it as an unknown level",
		   LEVEL_NUMBER_L0, FIRST_KERNEL_WITH_L0);
}

static void check_data_source(struct checked_word *subject)
{
	u64 op = value_of(subject, SOURCE_OP), level = value_of(subject, SOURCE_LEVEL),
	    number = value_of(subject, SOURCE_LEVEL_NUMBER);
	const char *number_text = text_of(subject, SOURCE_LEVEL_NUMBER);
	bool renamed = strcmp(number_text, data_source_fields[SOURCE_LEVEL_NUMBER].names[number]);

	if (op & OP_LOAD && op & OP_STORE)
		audit_find(subject->audit, FINDING_FLAG_CONFLICT,
			   location_of(subject, SOURCE_OP, op),
			   "the access is both a LOAD and a STORE");
	if (number == LEVEL_NUMBER_L0 && !renamed)
		check_level_zero(subject);
	/* With MISS, the flags may name a level that was tried before the one that served. */
	if (level & LEVEL_ANY && !(level & (LEVEL_MISS | agreeing_levels[number])) && !renamed)
		audit_find(subject->audit, FINDING_LEVEL_CONFLICT,
			   location_of(subject, SOURCE_LEVEL, level * LEVEL_NUMBER_COUNT + number),
			   "lvl says %s, but lvl_num says %s", text_of(subject, SOURCE_LEVEL),
			   number_text);
	if (!(level & LEVEL_ANY) && number != LEVEL_NUMBER_NONE &&
	    number != LEVEL_NUMBER_NOT_AVAILABLE)
		audit_find(subject->audit, FINDING_LEVEL_NUMBER_ONLY,
			   location_of(subject, SOURCE_LEVEL_NUMBER, number),
			   "only lvl_num gives the level %s; c2c will count these %s in no level",
			   number_text, op & OP_STORE ? "stores" : "loads");
}

static void check_branch(struct checked_word *subject)
{
	if (value_of(subject, BRANCH_MISPREDICTED) && value_of(subject, BRANCH_PREDICTED))
		audit_find(subject->audit, FINDING_FLAG_CONFLICT,
			   location_of(subject, BRANCH_MISPREDICTED, 0),
			   "the branch is both predicted and mispredicted");
}

static void check(struct audit *audit, const struct seen_word *seen, u64 at)
{
	struct checked_word subject = { audit, seen->name, seen->fields, seen->word, at };
	u64 reserved = seen->word & ~bit_fields_mask(seen->fields);

	if (reserved)
		report_reserved(&subject, reserved);
	for (size_t i = 0; seen->fields[i].name; i++)
		if (!bit_field_defines(&seen->fields[i], value_of(&subject, i)))
			audit_find(audit, FINDING_UNDEFINED_VALUE,
				   location_of(&subject, i, value_of(&subject, i)),
				   "the value %s is not defined", text_of(&subject, i));
	if (seen->fields == audit->schema->branch_flags)
		check_branch(&subject);
	else if (seen->fields == schema_sample_field(audit->schema, SAMPLE_DATA_SRC)->bits)
		check_data_source(&subject);
	arena_destroy(&subject.arena);
}

static bool is_quantity(const struct bit_field *field)
{
	return !field->names && field->width > 1;
}

static void flush(struct audit *audit, const struct seen_word *seen)
{
	struct checked_word subject = { audit, seen->name, seen->fields, seen->word };

	for (size_t i = 0; seen->count && seen->fields[i].name; i++) {
		const struct bit_field *field = &seen->fields[i];
		u64 value = value_of(&subject, i);

		/* In the kernel's other fields, 0 says only that the hardware does not fill them.
		 */
		if (value || field == &audit->schema->branch_flags[BRANCH_TYPE] ||
		    (seen->declared && !field->flags && bit_field_name(field, 0)))
			audit_count(audit, (struct census_item){
						   CENSUS_VALUE, full_name(&subject, i),
						   text_of(&subject, i), value, seen->count });
	}
	arena_destroy(&subject.arena);
}

void audit_word(struct audit *audit, const struct sample_field *owner, u64 word, u64 at)
{
	bool branch = owner->shape == SHAPE_BRANCHES;
	const struct bit_field *fields = branch ? audit->schema->branch_flags : owner->bits;

	for (const struct bit_field *field = fields; field->name; field++)
		if (is_quantity(field))
			word &= ~bit_field_mask(field);
	struct seen_word *seen =
		&audit->words[(hash_word(word + owner->bit) >> 32) % AUDIT_WORD_SLOTS];

	if (seen->fields != fields || seen->word != word) {
		flush(audit, seen);
		*seen = (struct seen_word){ fields, branch ? "branch" : owner->name,
					    owner->declared, .word = word };
	}
	seen->count++;
	if (seen->clean)
		return;
	u64 before = audit->occurrences;
	check(audit, seen, at);
	seen->clean = audit->occurrences == before;
}

void audit_flush_words(struct audit *audit)
{
	for (size_t i = 0; i < AUDIT_WORD_SLOTS; i++)
		flush(audit, &audit->words[i]);
}
