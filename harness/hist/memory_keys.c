#include "hist/memory_keys.h"

/* clang-format off */
static const char *const level_flags[] = {
	[3] = "L1", "LFB/MAB", "L2", "L3", "Local RAM", "Remote RAM (1 hop)", "Remote RAM (2 hops)",
	"Remote Cache (1 hop)", "Remote Cache (2 hops)", "I/O", "Uncached",
};

static const char *const level_numbers[] = {
	[1] = "L1", "L2", "L3", "L4", "L2 MHB", "Memory-side Cache", "L0", "Uncached", "CXL", "I/O",
	"Any cache", "LFB/MAB", "RAM", "PMEM",
};

static const char *const hop_counts[] = {
	[1] = "core, same node", "node, same socket", "socket, same board", "board",
};

static const char *const snoop_flags[] = { "N/A", "None", "Hit", "Miss", "HitM", "Fwd", "Peer" };
static const char *const tlb_flags[] = { "N/A", [3] = "L1", "L2", "Walker", "Fault" };
/* clang-format on */

/* The names of the flags that are set, or "N/A". False for the latter. */
static bool append_flags(struct buffer *out, u64 flags, const char *const *names, size_t count)
{
	size_t start = out->count;

	for (size_t bit = 0; bit < count; bit++)
		if (flags & BIT(bit) && names[bit])
			buffer_format(out, "%s%s", out->count > start ? " or " : "", names[bit]);
	if (out->count > start)
		return true;
	buffer_append_text(out, "N/A");
	return false;
}

static bool has_level_number(u64 source)
{
	u64 number = data_source_get(source, SOURCE_LEVEL_NUMBER);

	return number && number != LEVEL_NUMBER_NOT_AVAILABLE;
}

struct identity identify_level(const struct key_input *input)
{
	u64 source = input->value, number = data_source_get(source, SOURCE_LEVEL) << 8;

	if (has_level_number(source))
		number |= data_source_get(source, SOURCE_LEVEL_NUMBER) << 4 |
			  data_source_get(source, SOURCE_REMOTE) << 3 |
			  data_source_get(source, SOURCE_HOPS);
	return (struct identity){ .number = number };
}

void show_level(struct buffer *out, const struct key_input *input, UNUSED struct identity identity)
{
	u64 source = input->value, flags = data_source_get(source, SOURCE_LEVEL);
	u64 hops = data_source_get(source, SOURCE_HOPS);

	if (has_level_number(source)) {
		buffer_append_text(out, data_source_get(source, SOURCE_REMOTE) ? "Remote " : "");
		if (hops >= ARRAY_SIZE(hop_counts))
			buffer_format(out, "%" PRIu64 " hops ", hops);
		else if (hops)
			buffer_format(out, "%s ", hop_counts[hops]);
		buffer_append_text(out,
				   level_numbers[data_source_get(source, SOURCE_LEVEL_NUMBER)]);
	} else if (!append_flags(out, flags, level_flags, ARRAY_SIZE(level_flags))) {
		return;
	}
	buffer_append_text(out, flags & LEVEL_HIT ? " hit" : flags & LEVEL_MISS ? " miss" : "");
}

struct identity identify_snoop(const struct key_input *input)
{
	return (struct identity){ .number = data_source_get(input->value, SOURCE_SNOOP)
						    << data_source_fields[SOURCE_SNOOPX].width |
					    data_source_get(input->value, SOURCE_SNOOPX) };
}

void show_snoop(struct buffer *out, const struct key_input *input, UNUSED struct identity identity)
{
	append_flags(out,
		     data_source_get(input->value, SOURCE_SNOOP) |
			     data_source_get(input->value, SOURCE_SNOOPX)
				     << data_source_fields[SOURCE_SNOOP].width,
		     snoop_flags, ARRAY_SIZE(snoop_flags));
}

void show_tlb(struct buffer *out, UNUSED const struct key_input *input, struct identity identity)
{
	append_flags(out, identity.number, tlb_flags, ARRAY_SIZE(tlb_flags));
	buffer_append_text(out, identity.number & TLB_HIT ? " hit" : "");
	buffer_append_text(out, identity.number & TLB_MISS ? " miss" : "");
}

void show_locked(struct buffer *out, UNUSED const struct key_input *input, struct identity identity)
{
	buffer_append_text(out, identity.number & LOCK_NOT_AVAILABLE ? "N/A"
				: identity.number & LOCK_LOCKED	     ? "Yes"
								     : "No");
}

void show_blocked(struct buffer *out, UNUSED const struct key_input *input,
		  struct identity identity)
{
	if (!identity.number || identity.number & BLOCKED_NOT_AVAILABLE) {
		buffer_append_text(out, " N/A");
		return;
	}
	buffer_append_text(out, identity.number & BLOCKED_BY_DATA ? " Data" : "");
	buffer_append_text(out, identity.number & BLOCKED_BY_ADDRESS ? " Addr" : "");
}

void show_size(struct buffer *out, UNUSED const struct key_input *input, struct identity identity)
{
	const char *unit = "BKMG";

	/* As in perf, a unit starts at two of it: 1 GiB is 1024M. */
	for (; identity.number >= 2 * KIB && unit[1]; unit++)
		identity.number /= KIB;
	if (identity.number)
		buffer_format(out, "%" PRIu64 "%c", identity.number, *unit);
	else
		buffer_append_text(out, "N/A");
}
