#include "callchain/annotation.h"

#define LEAST_ABORT_PERCENT 0.1

u64 annotation_cycles(const struct annotation *annotation)
{
	return annotation->ends && !annotation->target ? annotation->cycles / annotation->ends : 0;
}

/* perf divides by the frame's uses as a source, and leaves out the one that made the frame. */
u64 annotation_iterations(const struct annotation *annotation)
{
	u64 divisor = annotation->sources - annotation->began_as_source;

	return divisor && !annotation->target ? annotation->loops / divisor : 0;
}

u64 annotation_loop_cycles(const struct annotation *annotation)
{
	return annotation_iterations(annotation) ? annotation->loop_cycles / annotation->loops : 0;
}

static void append_classes(struct buffer *out, u32 classes, enum branch_class first,
			   enum branch_class end)
{
	for (enum branch_class class = first; class < end; class ++)
		if (classes & BIT(class))
			buffer_format(out, "%s ", branch_class_name(class));
}

static void append_target(struct buffer *out, const struct annotation *annotation)
{
	double aborted = percent_of(annotation->aborted, annotation->ends);

	/* COND is left out: its direction has said it. */
	append_classes(out, annotation->classes, CLASS_COND_FORWARD, CLASS_CROSS_4K);
	append_classes(out, annotation->classes, CLASS_TYPES + 1, CLASS_COUNT);
	append_classes(out, annotation->classes, CLASS_CROSS_4K, CLASS_TYPES);
	if (annotation->predicted < annotation->ends)
		buffer_format(out, "predicted:%.1f%% ",
			      percent_of(annotation->predicted, annotation->ends));
	if (aborted >= LEAST_ABORT_PERCENT)
		buffer_format(out, "abort:%.1f%% ", aborted);
}

void annotation_append(struct buffer *out, const struct annotation *annotation)
{
	size_t start = out->count;

	if (!annotation->ends)
		buffer_append_text(out, "calltrace ");
	else if (annotation->target)
		append_target(out, annotation);
	if (annotation_cycles(annotation))
		buffer_format(out, "cycles:%" PRIu64 " ", annotation_cycles(annotation));
	if (annotation_iterations(annotation))
		buffer_format(out, "iter:%" PRIu64 " avg_cycles:%" PRIu64 " ",
			      annotation_iterations(annotation),
			      annotation_loop_cycles(annotation));
	out->count -= out->count > start;
}
