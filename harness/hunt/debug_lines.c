#include "hunt/debug_lines.h"

#include <dwarf.h>

#define DWARF_VERSION 4
#define FIRST_SPECIAL_OPCODE 13

enum abbreviation {
	END_OF_CHILDREN,
	UNIT,
	FUNCTION,
	INLINED_CALL,
};

#define APPEND(out, ...) \
	buffer_append(out, (const u8[]){ __VA_ARGS__ }, sizeof((const u8[]){ __VA_ARGS__ }))

static void append_number(struct buffer *out, u64 number, size_t size)
{
	for (size_t i = 0; i < size; i++)
		APPEND(out, (u8)(number >> 8 * i));
}

static void append_string(struct buffer *out, const char *text)
{
	buffer_append(out, text, strlen(text) + 1);
}

/* As LEB128, always in three bytes. */
static void append_signed(struct buffer *out, s64 number)
{
	APPEND(out, (u8)(number | 0x80), (u8)(number >> 7 | 0x80), (u8)(number >> 14 & 0x7f));
}

/* Fills in the 32 bits at `place` with the count of bytes after them. */
static void close_length(struct buffer *out, size_t place)
{
	for (size_t i = 0; i < sizeof(u32); i++)
		out->items[place + i] = (out->count - place - sizeof(u32)) >> 8 * i;
}

static void open_unit(struct buffer *out)
{
	append_number(out, 0, sizeof(u32));
	append_number(out, DWARF_VERSION, sizeof(u16));
	append_number(out, 0, sizeof(u32));
}

/* Every kind of entry starts with a name and a range. */
static void describe_entries(struct buffer *out)
{
#define NAMED_RANGE \
	DW_AT_name, DW_FORM_string, DW_AT_low_pc, DW_FORM_addr, DW_AT_high_pc, DW_FORM_data8
	APPEND(out, UNIT, DW_TAG_compile_unit, DW_CHILDREN_yes, NAMED_RANGE, DW_AT_stmt_list,
	       DW_FORM_sec_offset, DW_AT_comp_dir, DW_FORM_string, 0, 0);
	APPEND(out, FUNCTION, DW_TAG_subprogram, DW_CHILDREN_yes, NAMED_RANGE, 0, 0);
	APPEND(out, INLINED_CALL, DW_TAG_inlined_subroutine, DW_CHILDREN_no, NAMED_RANGE,
	       DW_AT_call_file, DW_FORM_data1, DW_AT_call_line, DW_FORM_data2, 0, 0, 0);
}

static void open_entry(struct buffer *out, enum abbreviation kind, const char *name, u64 start,
		       u64 size)
{
	APPEND(out, kind);
	append_string(out, name);
	append_number(out, start, sizeof(u64));
	append_number(out, size, sizeof(u64));
}

static void write_info(struct buffer *out, u64 start, u64 end, const struct source_places *inlines)
{
	open_unit(out);
	APPEND(out, sizeof(u64));
	open_entry(out, UNIT, "outer.c", start, end - start);
	append_number(out, 0, sizeof(u32));
	append_string(out, "/scenario/source");
	open_entry(out, FUNCTION, "outer", start, end - start);
	vector_each(call, inlines) {
		open_entry(out, INLINED_CALL, call->name, call->address, call->size);
		APPEND(out, 1);
		append_number(out, call->line, sizeof(u16));
	}
	APPEND(out, END_OF_CHILDREN, END_OF_CHILDREN);
	close_length(out, 0);
}

static void set_address(struct buffer *out, u64 address)
{
	APPEND(out, 0, 1 + sizeof(u64), DW_LNE_set_address);
	append_number(out, address, sizeof(u64));
}

static void write_lines(struct buffer *out, u64 end, const struct source_places *lines)
{
	u64 line = 1;

	open_unit(out);
	size_t header_length = out->count - sizeof(u32);

	/* Steps of one; the operands of each standard opcode; no folders. */
	APPEND(out, 1, 1, 1, 0, 1, FIRST_SPECIAL_OPCODE, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0);
	append_string(out, "outer.c");
	APPEND(out, 0, 0, 0);
	append_string(out, "inner.h");
	APPEND(out, 0, 0, 0, 0);
	close_length(out, header_length);
	vector_each(place, lines) {
		set_address(out, place->address);
		APPEND(out, DW_LNS_set_file, (u8)place->file, DW_LNS_advance_line);
		append_signed(out, (s64)(place->line - line));
		APPEND(out, DW_LNS_copy);
		line = place->line;
	}
	set_address(out, end);
	APPEND(out, 0, 1, DW_LNE_end_sequence);
	close_length(out, 0);
}

void debug_sections_fill(struct debug_sections *sections, u64 start, u64 end,
			 const struct source_places *lines, const struct source_places *inlines)
{
	describe_entries(&sections->abbreviations);
	write_info(&sections->info, start, end, inlines);
	write_lines(&sections->lines, end, lines);
}

void debug_sections_destroy(struct debug_sections *sections)
{
	buffer_destroy(&sections->abbreviations);
	buffer_destroy(&sections->info);
	buffer_destroy(&sections->lines);
}
