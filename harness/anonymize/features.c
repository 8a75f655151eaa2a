/* What may stay of attrs and of each feature. A feature that is not named here is left out. */
#include "anonymize/filter.h"
#include "format/decode.h"

#define BITS_IN_WORD 64

/*
 * The features that stay, as they are laid out:
 *
 *   4 8    a number of that many bytes      (...)  a u32 count, and that many times ...
 *   s      a string, which is cleaned       [...]  the same, with a u64 count
 *   b      a u64 count, and that many bits  {...}  once for each CPU
 *   |      an older recorder may stop here
 */
static const char *const layouts[FEATURE_KNOWN_COUNT] = {
	[FEATURE_ARCH] = "s",
	[FEATURE_NRCPUS] = "44",
	[FEATURE_CPUDESC] = "s",
	[FEATURE_CPUID] = "s",
	[FEATURE_TOTAL_MEM] = "8",
	[FEATURE_CPU_TOPOLOGY] = "(s)(s)|{44}|(s){4}",
	[FEATURE_NUMA_TOPOLOGY] = "(488s)",
	[FEATURE_BRANCH_STACK] = "",
	[FEATURE_PMU_MAPPINGS] = "(4s)",
	[FEATURE_GROUP_DESC] = "(s44)",
	[FEATURE_STAT] = "",
	[FEATURE_CACHE] = "4(4444sss)",
	[FEATURE_SAMPLE_TIME] = "88",
	[FEATURE_MEM_TOPOLOGY] = "88[88b]",
	[FEATURE_CLOCKID] = "8",
	[FEATURE_DIR_FORMAT] = "8",
	[FEATURE_COMPRESSED] = "44444",
	[FEATURE_CPU_PMU_CAPS] = "(ss)",
	[FEATURE_CLOCK_DATA] = "4488",
	[FEATURE_HYBRID_TOPOLOGY] = "(ss)",
	[FEATURE_PMU_CAPS] = "((ss)s)",
	[FEATURE_E_MACHINE] = "44",
	[FEATURE_CLN_SIZE] = "4",
};

static void filter_string(struct byte_filter *filter)
{
	encode_feature_string(filter->out,
			      redactor_clean(&filter->anonymizer->redactor,
					     feature_string(&filter->in), NAME_COMPILED));
}

static const char *skip_group(const char *layout)
{
	for (int depth = 1; depth; layout++)
		depth += !!strchr("([{", *layout) - !!strchr(")]}", *layout);
	return layout;
}

static u64 count_of_group(struct byte_filter *filter, char bracket)
{
	if (bracket == '{')
		return filter->anonymizer->copy.capture->cpus_present;
	return filter_keep_number(filter, bracket == '(' ? sizeof(u32) : sizeof(u64));
}

/* Follows the layout to its end, or to the bracket that closes its group. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the brackets in the table */
static void filter_layout(struct byte_filter *filter, const char *layout)
{
	for (char step; (step = *layout++) && !strchr(")]}", step);) {
		if (step == '|' && cursor_left(&filter->in) < sizeof(u64))
			return;
		if (step == '4' || step == '8') {
			filter_keep(filter, 1, step - '0');
		} else if (step == 's') {
			filter_string(filter);
		} else if (step == 'b') {
			u64 bits = filter_keep_number(filter, sizeof(u64));

			filter_keep(filter, howmany(bits, BITS_IN_WORD), sizeof(u64));
		} else if (step != '|') {
			for (u64 left = count_of_group(filter, step); left && !filter->in.failed;
			     left--)
				filter_layout(filter, layout);
			layout = skip_group(layout);
		}
	}
}

void filter_attr(struct byte_filter *filter, u64 size)
{
	const struct schema *schema = filter->anonymizer->copy.capture->options.schema;
	struct byte_filter attr = filter_part(filter, size);
	struct cursor ahead = attr.in;

	/* Past its stated size is padding. A program may pass itself any value in sig_data. */
	cursor_u32(&ahead);
	size_t stated = cursor_u32(&ahead) ?: ATTR_SIZE_FIRST;
	size_t known = MIN(MIN(MAX(stated, ATTR_SIZE_FIRST), schema->attr_size), attr.in.span.size);

	filter_keep(&attr, MIN(known, offsetof(struct attr, sig_data)), 1);
	if (known > offsetof(struct attr, config3)) {
		filter_blank(&attr, sizeof(u64));
		filter_keep(&attr, known - offsetof(struct attr, config3), 1);
	}
	filter_finish(&attr);
}

static void filter_event_descriptions(struct byte_filter *filter)
{
	u32 count = filter_keep_number(filter, sizeof(u32));
	u32 attr_size = filter_keep_number(filter, sizeof(u32));

	for (; count && !filter->in.failed; count--) {
		filter_attr(filter, attr_size);
		u32 id_count = filter_keep_number(filter, sizeof(u32));
		filter_string(filter);
		filter_keep(filter, id_count, sizeof(u64));
	}
}

void encode_event_descriptions(struct anonymizer *anonymizer, struct encoder *out)
{
	const struct capture *capture = anonymizer->copy.capture;

	encode_u32(out, capture->events.count);
	encode_u32(out, ATTR_SIZE_FIRST);
	vector_each(each, &capture->events) {
		const struct event *event = *each;
		struct attr attr = event->layout.attr;

		attr.size = ATTR_SIZE_FIRST;
		encode_attr(out, &attr, ATTR_SIZE_FIRST);
		encode_u32(out, event->ids.count);
		encode_feature_string(out, redactor_clean_text(&anonymizer->redactor, event->name,
							       NAME_COMPILED));
		vector_each(id, &event->ids)
			encode_u64(out, *id);
	}
}

/* What follows the numbers often names whoever built the kernel or perf. */
static void filter_version(struct byte_filter *filter)
{
	struct span text = feature_string(&filter->in);
	AUTO_FREE char *version = memory_format("%.*s", (int)text.size, (const char *)text.bytes);

	version[version_length(version)] = 0;
	encode_feature_string(filter->out, *version || !text.size ? version : ANONYMOUS);
}

static void filter_build_ids(struct byte_filter *filter)
{
	struct cursor entries = filter->in;

	for (struct record entry; decode_next_build_id_entry(&entries, &entry);) {
		struct byte_filter part = *filter;

		part.in = cursor_over((struct span){ entry.bytes, entry.size }, entries.swapped);
		filter_record(&part, &entry);
	}
}

/* False if there is no rule for the feature. */
static bool filter_section(struct byte_filter *filter, u64 feature)
{
	switch (feature) {
	case FEATURE_HOSTNAME:
		encode_feature_string(filter->out, ANONYMOUS);
		return true;
	case FEATURE_OSRELEASE:
	case FEATURE_VERSION:
		filter_version(filter);
		return true;
	case FEATURE_CMDLINE:
		encode_u32(filter->out, 2);
		encode_feature_string(filter->out, "perf");
		encode_feature_string(filter->out, "record");
		return true;
	case FEATURE_BUILD_ID:
		filter_build_ids(filter);
		return true;
	case FEATURE_TRACING_DATA:
		filter_tracing_data(filter);
		return true;
	case FEATURE_EVENT_DESC:
		filter_event_descriptions(filter);
		return true;
	default:
		if (feature >= ARRAY_SIZE(layouts) || !layouts[feature])
			return false;
		filter_layout(filter, layouts[feature]);
		return true;
	}
}

bool filter_feature(struct byte_filter *filter, u64 feature)
{
	size_t start = filter->out->bytes.count;

	/* In a stream, an empty feature of any number ends the features. */
	if (!cursor_left(&filter->in) || (filter_section(filter, feature) && !filter->in.failed))
		return true;
	filter->out->bytes.count = start;
	if (filter->in.failed)
		notes_add(filter->anonymizer->notes, "the malformed %s feature is left out",
			  feature_name(feature));
	return false;
}
