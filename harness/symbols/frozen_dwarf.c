#include "symbols/frozen_dwarf.h"

#include <dwarf.h>

#define DWARF_VERSION 4
#define ARANGES_VERSION 2

#define LEB_BITS 7
#define LEB_MORE 0x80
#define LEB_SIGN 0x40

enum abbreviation {
	END_OF_CHILDREN,
	ABBREVIATION_UNIT,
	ABBREVIATION_FUNCTION,
	ABBREVIATION_CALL,
};

#define ENCODE_BYTES(out, ...) \
	encode_span(out, (struct span){ (const u8[]){ __VA_ARGS__ }, \
					sizeof((const u8[]){ __VA_ARGS__ }) })

/* Signed LEB128, which is also the unsigned form of a number that is not negative. */
static void encode_leb(struct encoder *out, s64 number)
{
	for (; number < -LEB_SIGN || number >= LEB_SIGN; number >>= LEB_BITS)
		ENCODE_BYTES(out, (number & (LEB_MORE - 1)) | LEB_MORE);
	ENCODE_BYTES(out, number & (LEB_MORE - 1));
}

/* Gives what end_length() needs to fill in how many bytes follow. */
static size_t begin_length(struct encoder *out)
{
	encode_u32(out, 0);
	return out->bytes.count;
}

static void end_length(struct encoder *out, size_t start)
{
	encode_at(out->bytes.items + start - sizeof(u32), sizeof(u32), out->bytes.count - start,
		  false);
}

static u32 name_offset(struct frozen_dwarf *dwarf, const char *name)
{
	u32 id = interner_add_text(&dwarf->names, name);

	if (id > dwarf->name_offsets.count) {
		vector_push(&dwarf->name_offsets, dwarf->strings.bytes.count);
		encode_text(&dwarf->strings, name, 1);
	}
	return dwarf->name_offsets.items[id - 1];
}

/* 0 for none. An empty name would end the table. */
static u32 file_number(struct frozen_dwarf *dwarf, struct source_line line)
{
	return line.file && *line.file ? interner_add_text(&dwarf->files, line.file) : 0;
}

/* A sequence of one byte. */
static void add_row(struct frozen_dwarf *dwarf, u64 address, struct source_line line)
{
	struct encoder *out = &dwarf->rows;

	ENCODE_BYTES(out, 0, 1 + sizeof(address), DW_LNE_set_address);
	encode_u64(out, address);
	ENCODE_BYTES(out, DW_LNS_set_file);
	encode_leb(out, file_number(dwarf, line));
	ENCODE_BYTES(out, DW_LNS_advance_line);
	encode_leb(out, (s64)line.number - 1);
	ENCODE_BYTES(out, DW_LNS_copy, DW_LNS_advance_pc, 1, 0, 1, DW_LNE_end_sequence);
}

void frozen_dwarf_add(struct frozen_dwarf *dwarf, u64 address, const struct frozen_frame *frames,
		      size_t count)
{
	struct encoder *out = &dwarf->entries;

	address += FROZEN_DWARF_BASE;
	dwarf->end = MAX(dwarf->end, address + 1);
	if (file_number(dwarf, frames[0].line))
		add_row(dwarf, address, frames[0].line);
	for (size_t i = count; i--;) {
		const bool inlined = i + 1 < count;

		ENCODE_BYTES(out, inlined ? ABBREVIATION_CALL : ABBREVIATION_FUNCTION);
		encode_u64(out, address);
		ENCODE_BYTES(out, 1);
		encode_u32(out, name_offset(dwarf, frames[i].function));
		encode_u32(out, name_offset(dwarf, frames[i].function));
		if (inlined) {
			encode_leb(out, file_number(dwarf, frames[i + 1].line));
			encode_leb(out, frames[i + 1].line.number);
		}
	}
	buffer_repeat(&out->bytes, END_OF_CHILDREN, count);
}

void frozen_dwarf_destroy(struct frozen_dwarf *dwarf)
{
	encoder_destroy(&dwarf->entries);
	encoder_destroy(&dwarf->rows);
	encoder_destroy(&dwarf->strings);
	interner_destroy(&dwarf->files);
	interner_destroy(&dwarf->names);
	vector_destroy(&dwarf->name_offsets);
}

#define SCOPE_ATTRIBUTES \
	DW_CHILDREN_yes, DW_AT_low_pc, DW_FORM_addr, DW_AT_high_pc, DW_FORM_data1, DW_AT_name, \
		DW_FORM_strp, DW_AT_linkage_name, DW_FORM_strp

static void encode_abbreviations(struct encoder *out, UNUSED const struct frozen_dwarf *dwarf)
{
	ENCODE_BYTES(out, ABBREVIATION_UNIT, DW_TAG_compile_unit, DW_CHILDREN_yes, DW_AT_low_pc,
		     DW_FORM_addr, DW_AT_high_pc, DW_FORM_addr, DW_AT_stmt_list, DW_FORM_sec_offset,
		     0, 0);
	ENCODE_BYTES(out, ABBREVIATION_FUNCTION, DW_TAG_subprogram, SCOPE_ATTRIBUTES, 0, 0);
	ENCODE_BYTES(out, ABBREVIATION_CALL, DW_TAG_inlined_subroutine, SCOPE_ATTRIBUTES,
		     DW_AT_call_file, DW_FORM_udata, DW_AT_call_line, DW_FORM_udata, 0, 0);
	ENCODE_BYTES(out, 0);
}

static void encode_entries(struct encoder *out, const struct frozen_dwarf *dwarf)
{
	size_t unit = begin_length(out);

	encode_number(out, sizeof(u16), DWARF_VERSION);
	encode_u32(out, 0); /* where its abbreviations are */
	ENCODE_BYTES(out, sizeof(u64), ABBREVIATION_UNIT);
	encode_u64(out, FROZEN_DWARF_BASE);
	encode_u64(out, dwarf->end);
	encode_u32(out, 0); /* and its line table */
	encode_span(out, buffer_span(&dwarf->entries.bytes));
	ENCODE_BYTES(out, END_OF_CHILDREN);
	end_length(out, unit);
}

static void encode_lines(struct encoder *out, const struct frozen_dwarf *dwarf)
{
	size_t unit = begin_length(out);

	encode_number(out, sizeof(u16), DWARF_VERSION);
	size_t header = begin_length(out);
	/* Instruction size, operations in one, is_stmt, and the lines that special opcodes span. */
	ENCODE_BYTES(out, 1, 1, 1, 0, 1);
	/* The first special opcode, and how many operands each before it has. */
	ENCODE_BYTES(out, DW_LNS_set_isa + 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1);
	ENCODE_BYTES(out, 0); /* no folders */
	vector_each(file, &dwarf->files.entries) {
		encode_text(out, (const char *)file->bytes, 1);
		ENCODE_BYTES(out, 0, 0, 0); /* its folder, time and size */
	}
	ENCODE_BYTES(out, 0);
	end_length(out, header);
	encode_span(out, buffer_span(&dwarf->rows.bytes));
	end_length(out, unit);
}

/* perf finds a unit through this alone. */
static void encode_ranges(struct encoder *out, const struct frozen_dwarf *dwarf)
{
	size_t unit = begin_length(out);

	encode_number(out, sizeof(u16), ARANGES_VERSION);
	encode_u32(out, 0);
	ENCODE_BYTES(out, sizeof(u64), 0);
	encode_padding(out, 2 * sizeof(u64));
	encode_u64(out, FROZEN_DWARF_BASE);
	encode_u64(out, dwarf->end - FROZEN_DWARF_BASE);
	buffer_repeat(&out->bytes, 0, 2 * sizeof(u64));
	end_length(out, unit);
}

static void encode_strings(struct encoder *out, const struct frozen_dwarf *dwarf)
{
	encode_span(out, buffer_span(&dwarf->strings.bytes));
}

const struct frozen_dwarf_section frozen_dwarf_sections[FROZEN_DWARF_SECTION_COUNT] = {
	{ ".debug_abbrev", encode_abbreviations }, { ".debug_info", encode_entries },
	{ ".debug_line", encode_lines },	   { ".debug_aranges", encode_ranges },
	{ ".debug_str", encode_strings },
};
