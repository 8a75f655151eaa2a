/* A row for each sample. The columns are the fields that any event shows. */
#include "analysis/script/printer.h"
#include "base/text.h"

static const enum column_type types[SHOW_COUNT] = {
	[SHOW_PID] = COLUMN_SIGNED,
	[SHOW_TID] = COLUMN_SIGNED,
	[SHOW_CPU] = COLUMN_SIGNED,
	[SHOW_TIME] = COLUMN_UNSIGNED,
	[SHOW_PERIOD] = COLUMN_UNSIGNED,
	[SHOW_ADDR] = COLUMN_ADDRESS,
	[SHOW_DATA_SRC] = COLUMN_ADDRESS,
	[SHOW_WEIGHT] = COLUMN_UNSIGNED,
	[SHOW_INS_LAT] = COLUMN_UNSIGNED,
	[SHOW_RETIRE_LAT] = COLUMN_UNSIGNED,
	[SHOW_IP] = COLUMN_ADDRESS,
	[SHOW_SYMOFF] = COLUMN_ADDRESS,
	[SHOW_DSOFF] = COLUMN_ADDRESS,
	[SHOW_PHYS_ADDR] = COLUMN_ADDRESS,
	[SHOW_DATA_PAGE_SIZE] = COLUMN_UNSIGNED,
	[SHOW_CODE_PAGE_SIZE] = COLUMN_UNSIGNED,
};

void script_add_columns(struct script *script, struct table *table)
{
	vector_each(view, &script->events) {
		script->columns |= view->fields;
		script->chain_column |= view->chains;
	}
	table_add_column(table, (struct column){ "sample", COLUMN_UNSIGNED, COLUMN_KEY });
	for_each_bit(field, script->columns)
		table_add_column(table, (struct column){ field == SHOW_BPF_OUTPUT
								 ? "bpf_output"
								 : script_field_name(field),
							 types[field], COLUMN_DERIVED });
	if (script->chain_column)
		table_add_column(table,
				 (struct column){ "callchain", COLUMN_TEXT, COLUMN_DERIVED });
}

static struct cell take_text(struct table *table, struct buffer *text)
{
	const char *start = text_fold_blanks(buffer_text(text));

	return cell_text(table, start + strspn(start, " "));
}

/* A field that is made from one word of the sample. */
static struct cell word_cell(const struct sample_batch *batch, size_t index,
			     enum script_field field)
{
	u64 word = batch->field[__builtin_ctzll(script_fields_sources(BIT(field)))][index];

	if (field == SHOW_INS_LAT || field == SHOW_RETIRE_LAT)
		return cell_number(bit_field_get(&weight_fields[1 + field - SHOW_INS_LAT], word));
	return field == SHOW_CPU ? cell_integer((s32)word) : cell_number(word);
}

static struct cell code_cell(struct script *script, struct location code, enum script_field field)
{
	struct objects *objects = &script->machine->objects;
	struct table *table = script->job->table;
	u32 symbol = objects_symbol(objects, code);

	if (field == SHOW_SYM)
		return cell_text(table, symbol ? objects_symbol_name(objects, code.object, symbol)
					       : "[unknown]");
	if (field == SHOW_DSO)
		return cell_text(table, (const char *)sites_path(&script->sites, code.object,
								 script->settings->show_kernel_path)
						.bytes);
	if (field == SHOW_SYMOFF ? !symbol : !code.object)
		return (struct cell){ 0 };
	if (field == SHOW_SRCLINE) {
		script_append_line(script, &script->text, code);
		return take_text(table, &script->text);
	}
	return cell_number(field == SHOW_SYMOFF ? sites_find(&script->sites, code).offset
						: code.address);
}

/* A field that is a list, as the line has it. */
static struct cell list_cell(struct script *script, const struct sample_batch *batch, size_t index,
			     enum script_field field)
{
	const struct sample_layout *layout = &batch->context[index]->event->layout;
	struct buffer *text = &script->text;

	if (field == SHOW_IREGS)
		script_append_registers(text, script->capture->arch,
					batch->interrupt_registers[index],
					layout->attr.sample_regs_intr, layout->swapped);
	else if (field == SHOW_UREGS)
		script_append_registers(text, script->capture->arch, batch->user_registers[index],
					layout->attr.sample_regs_user, layout->swapped);
	else if (field != SHOW_BPF_OUTPUT)
		script_append_branches(script, text, batch, index, BIT(field));
	for (size_t i = 0; field == SHOW_BPF_OUTPUT && i < batch->raw[index].size; i++)
		buffer_append_hex(text, batch->raw[index].bytes[i], 2);
	return take_text(script->job->table, text);
}

static struct cell field_cell(struct script *script, const struct sample_batch *batch, size_t index,
			      struct location code, enum script_field field)
{
	const struct sample_context *context = batch->context[index];
	struct table *table = script->job->table;

	script->text.count = 0;
	switch (field) {
	case SHOW_COMM:
		return cell_text(table, script_comm(script, context));
	case SHOW_PID:
		return cell_integer(context->pid);
	case SHOW_TID:
		return cell_integer(context->tid);
	case SHOW_MISC:
		return cell_text(table, script_mode(batch->mode[index]));
	case SHOW_TOD:
		script_append_time_of_day(script, &script->text, batch->field[SAMPLE_TIME][index]);
		return take_text(table, &script->text);
	case SHOW_TIME:
		return cell_number(script_time(script, batch->field[SAMPLE_TIME][index]));
	case SHOW_PERIOD:
		return cell_number(batch->period[index]);
	case SHOW_EVENT:
		return cell_text(table, context->event->name);
	case SHOW_FLAGS:
		buffer_append_text(&script->text, script_flags(script, batch->jump[index]));
		return take_text(table, &script->text);
	case SHOW_SRCCODE:
		return cell_text(table, script_source_code(script, context, code).text ?: "");
	case SHOW_TRACE:
		return cell_text(table, script_payload(script, batch, index) ?: "");
	case SHOW_CGROUP:
		return cell_text(table, script_cgroup(script, batch->field[SAMPLE_CGROUP][index]));
	case SHOW_IP:
		return cell_number(batch->ip[index]);
	case SHOW_SYM ... SHOW_SRCLINE:
		return code_cell(script, code, field);
	case SHOW_IREGS ... SHOW_BPF_OUTPUT:
		return list_cell(script, batch, index, field);
	default:
		return word_cell(batch, index, field);
	}
}

/* The frames, leaf first, between semicolons. */
static struct cell chain_cell(struct script *script, const struct sample_batch *batch, size_t index,
			      u64 fields)
{
	struct buffer *text = &script->scratch;

	script->text.count = 0;
	script_append_chain(script, &script->text, batch, index, fields & ~BIT(SHOW_SRCLINE));
	text->count = 0;
	for (char *rest = buffer_text(&script->text); rest && *rest;) {
		const char *frame = strsep(&rest, "\n");

		buffer_format(text, "%s%s", text->count ? ";" : "", frame + strspn(frame, "\t "));
	}
	return cell_text(script->job->table, buffer_text(text));
}

void script_add_row(struct script *script, const struct sample_batch *batch, size_t index,
		    struct location code)
{
	const struct event_view *view = script_view(script, batch->context[index]->event);
	struct table *table = script->job->table;
	struct cell *cell = table_add_row(table);

	*cell++ = cell_number(++script->rows);
	for_each_bit(field, script->columns) {
		if (view->fields & BIT(field))
			*cell = field_cell(script, batch, index, code, field);
		cell++;
	}
	if (script->chain_column && view->chains)
		*cell = chain_cell(script, batch, index, view->fields);
}
