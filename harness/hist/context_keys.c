#include "hist/context_keys.h"

#include <ctype.h>

#include "hist/hist.h"

#define NANOSECONDS UINT64_C(1000000000)

/* The low bits of PERF_SAMPLE_TRANSACTION. The abort code is its upper half. */
static const char *const transaction_flags[] = { "EL",	  "TX",	 "SYNC",      "ASYNC",
						 "RETRY", "CON", "CAP-WRITE", "CAP-READ" };

enum {
	PERF_TXN_SYNC = 1 << 2,
	PERF_TXN_ASYNC = 1 << 3,
	PERF_TXN_ABORT_SHIFT = 32,
};

/* The comm, with `mark` in place of each run of digits. */
static void append_without_digits(struct buffer *out, const struct key_input *input,
				  const char *mark)
{
	struct threads *threads = &input->hist->replay->machine.threads;
	const char *comm = threads_name(threads, threads_comm_final(threads, input->value));

	for (const char *c = comm; *c; c++)
		if (!isdigit((u8)*c))
			buffer_append(out, c, 1);
		else if (!isdigit((u8)c[1]))
			buffer_append_text(out, mark);
}

/* As in perf, it does not matter where the digits were: `a1` and `a` share a row. */
struct identity identify_digitless_comm(const struct key_input *input)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	append_without_digits(&text, input, "");
	return (struct identity){ names_add(&input->hist->names, buffer_text(&text)) };
}

void show_digitless_comm(struct buffer *out, const struct key_input *input,
			 UNUSED struct identity identity)
{
	append_without_digits(out, input, "<N>");
}

struct identity identify_socket(const struct key_input *input)
{
	return key_signed_identity(cpu_topology_socket(&input->hist->cpus, input->value));
}

void show_time(struct buffer *out, const struct key_input *input, struct identity identity)
{
	u64 seconds = identity.number / NANOSECONDS, rest = identity.number % NANOSECONDS;

	if (input->hist->settings->nanoseconds)
		buffer_format(out, "%" PRIu64 ".%09" PRIu64, seconds, rest);
	else
		buffer_format(out, "%" PRIu64 ".%06" PRIu64, seconds, rest / 1000);
}

void show_cgroup(struct buffer *out, const struct key_input *input, struct identity identity)
{
	const char *path = cgroups_path(&input->hist->replay->machine.cgroups, identity.number);

	buffer_append_text(out, !identity.number ? "N/A" : path ?: "unknown");
}

void show_cgroup_namespace(struct buffer *out, const struct key_input *input,
			   struct identity identity)
{
	struct namespace_id id =
		cgroups_namespace(&input->hist->replay->machine.cgroups, identity.number);

	buffer_format(out, "%" PRIu64 "/0x%" PRIx64, id.device, id.inode);
}

struct rank rank_cgroup_namespace(const struct key_input *input, struct identity identity)
{
	struct namespace_id id =
		cgroups_namespace(&input->hist->replay->machine.cgroups, identity.number);

	return (struct rank){ { ~id.device, ~id.inode } };
}

void show_transaction(struct buffer *out, UNUSED const struct key_input *input,
		      struct identity identity)
{
	const u64 word = identity.number;
	const size_t start = out->count;

	for (size_t bit = 0; bit < ARRAY_SIZE(transaction_flags); bit++)
		if (word & BIT(bit))
			buffer_format(out, "%s ", transaction_flags[bit]);
	if (word && !(word & (PERF_TXN_SYNC | PERF_TXN_ASYNC)))
		buffer_append_text(out, "NEITHER ");
	if (word >> PERF_TXN_ABORT_SHIFT)
		buffer_format(out, ":%" PRIx64, word >> PERF_TXN_ABORT_SHIFT);
	else if (out->count > start)
		out->count--;
}
