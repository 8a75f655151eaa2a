#include "callchain/text.h"

#include "base/colour.h"
#include "base/text.h"
#include "callchain/paths.h"

enum {
	GRAPH_MARGIN = 12,
	TRUNK_INDENT = 3,
	COLUMN_WIDTH = 11,
	FLAT_VALUE_MARGIN = 11,
	FLAT_FRAME_MARGIN = 16,
	LABEL_WIDTH = 1023,    /* perf cuts a frame to this */
	ANNOTATION_WIDTH = 63, /* perf cuts one to this, except in the trunk */
};

struct printer {
	const struct tree *tree;
	const struct tree_style *style;
	const struct chain_options *options;
	struct piece *out;
	struct buffer line, label;
	struct VECTOR(bool) levels; /* for each column: more siblings are to come */
	bool under_trunk, printed;
};

static bool prints_annotations(const struct chain_options *options)
{
	return options->annotate && !options->hides_annotations;
}

static void printer_destroy(struct printer *printer)
{
	buffer_destroy(&printer->line);
	buffer_destroy(&printer->label);
	vector_destroy(&printer->levels);
}

static void end_line(struct printer *printer)
{
	buffer_append_text(&printer->line, "\n");
	buffer_append(&printer->out->text, printer->line.items, printer->line.count);
	piece_bound(printer->out);
	printer->line.count = 0;
	printer->printed = true;
}

static void append_frame(struct printer *printer, u32 frame)
{
	printer->label.count = 0;
	frames_append_label(&printer->label, &printer->tree->chains->frames, frame);
	printer->label.count = MIN(printer->label.count, LABEL_WIDTH);
	text_append_printable(&printer->line, buffer_text(&printer->label));
}

static void append_value(struct printer *printer, struct replay_totals value, u64 base)
{
	const double percent = percent_of(value.period, base);

	if (printer->options->value != VALUE_PERCENT) {
		buffer_append_decimal(&printer->line, printer->options->value == VALUE_COUNT
							      ? value.samples
							      : value.period);
		return;
	}
	if (printer->style->colour)
		colour_begin(&printer->line, percent);
	buffer_format(&printer->line, "%.2f%%", percent);
	if (printer->style->colour)
		colour_end(&printer->line, percent);
}

static void finish_frame_line(struct printer *printer, const struct segment *segment, size_t index)
{
	append_frame(printer, segment->steps[index * printer->tree->chains->stride]);
	if (prints_annotations(printer->options)) {
		struct annotation annotation = segment_annotation(printer->tree, segment, index);

		printer->label.count = 0;
		annotation_append(&printer->label, &annotation);
		size_t most =
			printer->line.count + (segment->trunk ? SIZE_MAX / 2 : ANNOTATION_WIDTH);
		if (printer->label.count)
			buffer_format(&printer->line, " (%s)", buffer_text(&printer->label));
		printer->line.count = MIN(printer->line.count, most);
	}
	end_line(printer);
}

static void append_columns(struct printer *printer, size_t count)
{
	buffer_repeat(&printer->line, ' ',
		      GRAPH_MARGIN + (printer->under_trunk ? TRUNK_INDENT : 0));
	for (size_t i = 0; i < count; i++) {
		buffer_append_text(&printer->line, printer->levels.items[i] ? "|" : " ");
		buffer_repeat(&printer->line, ' ', COLUMN_WIDTH - 1);
	}
}

static void print_trunk(struct printer *printer, const struct segment *segment)
{
	u64 limit = printer->options->print_limit ?: UINT64_MAX;

	for (size_t i = printer->style->skip_first; i < segment->length && limit; i++, limit--) {
		append_columns(printer, 0);
		if (!printer->under_trunk) {
			buffer_append_text(&printer->line, "|");
			end_line(printer);
			append_columns(printer, 0);
			buffer_repeat(&printer->line, '-', TRUNK_INDENT);
			printer->under_trunk = true;
		}
		finish_frame_line(printer, segment, i);
	}
}

static void print_fork(struct printer *printer, const struct segment *segment)
{
	size_t column = printer->levels.count - 1;

	if (!segment->remainder) {
		printer->levels.items[column] = true;
		append_columns(printer, column + 1);
		end_line(printer);
	}
	printer->levels.items[column] = !segment->last;
	append_columns(printer, column);
	buffer_append_text(&printer->line, segment->last ? " --" : "|--");
	append_value(printer, segment->total, segment->base);
	buffer_append_text(&printer->line, "--");
	if (segment->remainder) {
		buffer_append_text(&printer->line, prints_annotations(printer->options)
							   ? "[...] (calltrace)"
							   : "[...]");
		end_line(printer);
		return;
	}
	for (size_t i = 0; i < segment->length; i++) {
		if (i)
			append_columns(printer, column + 1);
		finish_frame_line(printer, segment, i);
	}
}

static void print_segment(void *context, const struct segment *segment)
{
	struct printer *printer = context;

	/* perf leaves the bar open for a remainder even where it has no samples to count. */
	if (segment->remainder && printer->options->value == VALUE_COUNT && !segment->total.samples)
		return;
	if (segment->trunk) {
		print_trunk(printer, segment);
		return;
	}
	if (printer->levels.count <= segment->level)
		vector_push(&printer->levels, false);
	printer->levels.count = segment->level + 1;
	print_fork(printer, segment);
}

static void print_path(struct printer *printer, const struct path *path)
{
	bool flat = printer->options->form == FORM_FLAT;

	/* In the flat form perf orders by a path's own period, but shows its total. */
	buffer_repeat(&printer->line, ' ', flat ? FLAT_VALUE_MARGIN : 0);
	append_value(printer, flat ? path->total : path->own, printer->tree->base);
	for (size_t i = 0; i < path->chain.length; i++) {
		if (flat) {
			end_line(printer);
			buffer_repeat(&printer->line, ' ', FLAT_FRAME_MARGIN);
		} else {
			buffer_append_text(&printer->line, i ? printer->style->separator : " ");
		}
		append_frame(printer, path->chain.steps[i * printer->tree->chains->stride]);
	}
	end_line(printer);
	if (flat)
		end_line(printer);
}

struct error *tree_write_text(const struct tree *tree, const struct tree_style *style,
			      struct piece *out)
{
	CLEANUP(printer_destroy)
	struct printer printer = { tree, style, &tree->chains->options, out };
	CLEANUP(vector_destroy) struct paths paths = { 0 };

	if (chain_form_lists_paths(printer.options->form)) {
		TRY(paths_find(tree, &paths));
		vector_each(path, &paths)
			print_path(&printer, path);
		return NULL;
	}
	TRY(tree_walk(tree, print_segment, &printer));
	if (printer.printed)
		end_line(&printer);
	return NULL;
}
