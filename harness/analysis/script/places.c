#include "analysis/script/printer.h"
#include "base/text.h"
#include "symbols/binary.h"

#define ADDRESS_WIDTH 16

/* As in perf, what kallsyms or a KSYMBOL record describes has no offsets. */
static bool has_offsets(struct script *script, u32 number)
{
	struct objects *objects = &script->machine->objects;
	const struct object *object = objects_get(objects, number);

	if (object->kind == OBJECT_KERNEL)
		return !object->symtab || objects_binary(objects, number);
	return number && !object->out_of_line;
}

/* Appends " SYMBOL (OBJECT)", or those parts that `fields` has; `gap` comes before the symbol. */
ALWAYS_INLINE void append_names(struct script *script, struct buffer *out, const struct site *site,
				const char *gap, u64 fields)
{
	const struct span path =
		sites_path(&script->sites, site->location.object,
			   fields & BIT(SHOW_DSOFF) || script->settings->show_kernel_path);
	u8 *at = open_text(out, site->symbol.size + path.size);

	if (fields & BIT(SHOW_SYM))
		at = put_symbol(put_literal(at, gap), site, fields & BIT(SHOW_SYMOFF));
	if (fields & BIT(SHOW_DSO)) {
		at = put_padded(put_literal(at, " ("), path);
		if (unlikely(fields & BIT(SHOW_DSOFF)) &&
		    has_offsets(script, site->location.object))
			at = put_hex(put_literal(at, "+0x"), site->location.address, 0);
		at = put_literal(at, ")");
	}
	close_text(out, at);
}

static struct binary *binary_at(struct script *script, struct location location)
{
	return objects_binary(&script->machine->objects, location.object);
}

static void append_source(struct script *script, struct buffer *out, struct source_line line,
			  struct location location)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (line.file)
		source_line_append(&text, line, script->settings->full_source_path);
	else
		buffer_format(&text, "%s[%" PRIx64 "]",
			      objects_get(&script->machine->objects, location.object)->name,
			      binary_link_address(binary_at(script, location), location.address));
	text_append_printable(out, buffer_text(&text));
}

void script_append_line(struct script *script, struct buffer *out, struct location location)
{
	append_source(script, out, binary_line(binary_at(script, location), location.address),
		      location);
}

struct source_code script_source_code(struct script *script, const struct sample_context *context,
				      struct location location)
{
	const struct source_line line = binary_line(binary_at(script, location), location.address);

	return (struct source_code){ line.number,
				     source_texts_next(&script->sources, context->thread, line) };
}

void script_append_site(struct script *script, struct buffer *out, const struct site *site,
			u64 fields)
{
	append_names(script, out, site, " ", fields);
	if (unlikely(fields & BIT(SHOW_SRCLINE)) && site->location.object) {
		buffer_append_text(out, "\n  ");
		script_append_line(script, out, site->location);
	}
}

static bool stops_at(const struct script *script, struct span name)
{
	return script->stop_at.entries.count && name.bytes &&
	       interner_find(&script->stop_at, name.bytes, name.size);
}

static inline void begin_frame(struct buffer *out, u64 address)
{
	close_text(out, put_hex(put_literal(open_text(out, 0), "\t"), address, ADDRESS_WIDTH));
}

/* Appends a frame for each inlined call, and for the function. False if --stop-bt ends the chain.
 */
static bool append_inlined(struct script *script, struct buffer *out, u64 address,
			   const struct site *site, const struct inlined_call *call, u64 fields)
{
	struct binary *binary = binary_at(script, site->location);
	const bool lines = fields & BIT(SHOW_SRCLINE);

	for (const struct inlined_call *callee = NULL; callee || call;
	     callee = call, call = call ? call->outer : NULL) {
		struct site frame = *site;

		if (call) {
			script->scratch.count = 0;
			text_append_printable(&script->scratch, call->name);
			frame.symbol = pad_in_buffer(&script->scratch);
		}
		/* As in perf, a function that was inlined into itself is the real one. */
		const bool marked = call && (frame.symbol.size != site->symbol.size ||
					     memcmp(frame.symbol.bytes, site->symbol.bytes,
						    frame.symbol.size) != 0);

		begin_frame(out, address);
		script_append_site(script, out, &frame,
				   fields & ~(BIT(SHOW_SRCLINE) | (marked ? BIT(SHOW_DSO) : 0)));
		if (lines) {
			buffer_append_text(out, "\n  ");
			append_source(script, out,
				      callee ? binary_call_site(binary, callee)
					     : binary_line(binary, site->location.address),
				      site->location);
		}
		buffer_append_text(out, marked ? INLINED_MARK "\n" : "\n");
		if (stops_at(script, frame.symbol))
			return false;
	}
	return true;
}

void script_append_chain(struct script *script, struct buffer *out,
			 const struct sample_batch *batch, size_t index, u64 fields)
{
	chain_addresses_list(&script->chain, batch, index, script->max_stack);
	vector_each(frame, &script->chain) {
		const struct site site =
			sites_find_in(&script->sites, batch->resolver, batch->context[index],
				      frame->mode, frame->address);
		const struct inlined_call *call =
			script->shows_inlines ? sites_inlined(&script->sites, &site) : NULL;

		if (unlikely(call)) {
			if (!append_inlined(script, out, frame->address, &site, call, fields))
				return;
			continue;
		}
		begin_frame(out, frame->address);
		script_append_site(script, out, &site, fields);
		append_char(out, '\n');
		if (stops_at(script, site.symbol))
			return;
	}
}

/* Where the object's own addresses are virtual, it counts from the start of the map. */
static u64 offset_in_object(const struct script *script, const struct space_hit *hit, u64 address)
{
	const enum object_kind kind = objects_get(&script->machine->objects, hit->object)->kind;

	if (!hit->map || kind < OBJECT_KERNEL)
		return address - hit->bias;

	const struct map *map = spaces_map(&script->machine->spaces, hit->map);
	return address - map->start + (kind == OBJECT_KERNEL ? 0 : map->file_offset);
}

static void append_branch_end(struct script *script, struct buffer *out,
			      const struct sample_batch *batch, size_t index, u64 address,
			      u64 fields)
{
	u64 names = fields & (BIT(SHOW_DSO) | BIT(SHOW_DSOFF));

	if (!(fields & BIT(SHOW_BRSTACK)) && fields & BIT(SHOW_BRSTACKSYM)) {
		names |= BIT(SHOW_SYM) | BIT(SHOW_SYMOFF);
	} else {
		buffer_append_text(out, "0x");
		append_hex(out,
			   fields & BIT(SHOW_BRSTACK)
				   ? address
				   : offset_in_object(script,
						      sites_locate_anywhere(batch, index, address),
						      address),
			   0);
	}
	if (names) {
		const struct site site = sites_find_anywhere(&script->sites, batch, index, address);

		append_names(script, out, &site, "", names);
	}
	append_char(out, '/');
}

static u64 branch_flag(u64 flags, enum branch_field field)
{
	return bit_field_get(&branch_flag_fields[field], flags);
}

static void append_branch_flags(struct buffer *out, u64 flags)
{
	static const char *const speculations[] = { "-", "SPEC_WRONG_PATH", "NON_SPEC_CORRECT_PATH",
						    "SPEC_CORRECT_PATH" };
	u64 type = branch_flag(flags, BRANCH_TYPE);
	const char *name = type == BRANCH_TYPE_EXTENDED
				   ? bit_field_name(&branch_flag_fields[BRANCH_NEW_TYPE],
						    branch_flag(flags, BRANCH_NEW_TYPE))
				   : bit_field_name(&branch_flag_fields[BRANCH_TYPE], type);

	append_char(out, branch_flag(flags, BRANCH_PREDICTED) ? 'P'
			 : branch_flag(flags, BRANCH_MISPREDICTED) ||
					 branch_flag(flags, BRANCH_NOT_TAKEN)
				 ? 'M'
				 : '-');
	if (branch_flag(flags, BRANCH_NOT_TAKEN))
		append_char(out, 'N');
	buffer_append_text(out, branch_flag(flags, BRANCH_IN_TRANSACTION) ? "/X" : "/-");
	buffer_append_text(out, branch_flag(flags, BRANCH_ABORT) ? "/A/" : "/-/");
	append_decimal(out, branch_flag(flags, BRANCH_CYCLES), 0);
	append_char(out, '/');
	buffer_append_text(out, type && name ? name : "");
	append_char(out, '/');
	buffer_append_text(out, speculations[branch_flag(flags, BRANCH_SPECULATION)]);
}

void script_append_branches(struct script *script, struct buffer *out,
			    const struct sample_batch *batch, size_t index, u64 fields)
{
	for (size_t i = 0; i < batch->branches[index].count - batch->branches[index].stitched;
	     i++) {
		const struct branch branch = branch_stack_at(batch->branches[index], i);

		if (fields & BIT(SHOW_BRSTACK) || !(fields & BIT(SHOW_BRSTACKSYM)))
			append_char(out, ' ');
		append_branch_end(script, out, batch, index, branch.from, fields);
		append_branch_end(script, out, batch, index, branch.to, fields);
		append_branch_flags(out, branch.flags);
		append_char(out, ' ');
	}
}
