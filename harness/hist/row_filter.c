#include "hist/row_filter.h"

/* NULL if there is no symbol. */
static const char *function_name(const struct hist *hist, struct origin origin)
{
	struct objects *objects = &hist->replay->machine.objects;
	const struct frame *frame = origin.frame;
	const struct location own = { origin.row[0] >> HEAD_OBJECT_SHIFT,
				      raw_dimension(&hist->raw, origin.row, DIMENSION_ADDRESS) };
	u32 symbol = frame ? frame->symbol : objects_symbol(objects, own);

	if (frame && frames_inlined(&hist->chains.frames, frame))
		return frame->inlined->name;
	return symbol ? objects_symbol_name(objects, frame ? frame->object : own.object, symbol)
		      : NULL;
}

bool row_filter_refuses(const struct hist *hist, struct origin origin)
{
	const char *part = hist->settings->symbol_filter;
	u32 cpu = raw_dimension(&hist->raw, origin.row, (enum dimension)SAMPLE_CPU);

	if (hist->plan.socket != NO_SOCKET &&
	    cpu_topology_socket(&hist->cpus, cpu) != hist->plan.socket)
		return true;

	const char *name = part ? function_name(hist, origin) : NULL;
	return part && !(name && strstr(name, part));
}
