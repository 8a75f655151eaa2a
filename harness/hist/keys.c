#include "hist/keys.h"

#include "hist/address_keys.h"
#include "hist/context_keys.h"
#include "hist/hist.h"
#include "hist/memory_keys.h"
#include "hist/place_keys.h"
#include "hist/trace_keys.h"

/* Signed numbers are stored with this bit flipped, so that they rise as unsigned ones do. */
#define SIGN_BIT BIT(63)

#define CPU_DIGITS 3

struct identity key_signed_identity(s64 number)
{
	return (struct identity){ .number = (u64)number ^ SIGN_BIT };
}

s64 key_signed_number(struct identity identity)
{
	return (s64)(identity.number ^ SIGN_BIT);
}

bool key_lacks_value(const struct key_input *input)
{
	return raw_dimension(&input->hist->raw, input->row, DIMENSION_UNREAD) &
	       BIT(input->key->dimension - DIMENSION_READ);
}

struct identity key_no_value(const struct key_input *input)
{
	return (struct identity){ names_add(&input->hist->names, "N/A") };
}

char key_letter(const struct key_input *input)
{
	return input->key->letter ? input->key->letter(input) : cpu_mode_letter(input->place.mode);
}

static struct threads *threads_of(const struct key_input *input)
{
	return &input->hist->replay->machine.threads;
}

static struct identity identify_comm(const struct key_input *input)
{
	return (struct identity){ names_of_comm(&input->hist->names, input->value) };
}

static struct identity identify_tid(const struct key_input *input)
{
	return key_signed_identity(threads_get(threads_of(input), input->value)->tid);
}

static struct identity identify_pid(const struct key_input *input)
{
	return key_signed_identity(threads_get(threads_of(input), input->value)->pid);
}

static struct identity identify_cpu(const struct key_input *input)
{
	return key_signed_identity((s32)input->value);
}

static void show_thread(struct buffer *out, const struct key_input *input,
			UNUSED struct identity identity)
{
	char placeholder[THREAD_PLACEHOLDER_SIZE];

	buffer_append_text(out, threads_last_text(threads_of(input), input->value, placeholder));
}

static void show_leader(struct buffer *out, const struct key_input *input, struct identity identity)
{
	const struct thread *thread = threads_get(threads_of(input), input->value);
	struct key_input leader = *input;

	/* A thread that only hardware trace has shown is in no known process. */
	if (thread->pid == -1 && thread->tid != -1)
		return;
	leader.value = thread->leader;
	show_thread(out, &leader, identity);
}

/* As in perf, a width from -w is filled with zeros, but for the `margin`. */
static void show_padded(struct buffer *out, const struct key_input *input, struct identity identity,
			size_t margin)
{
	const struct hist_plan *plan = &input->hist->plan;
	const size_t width =
		plan_given_width(plan, (struct field){ .key = input->key - plan->keys });

	buffer_format(out, "%.*" PRId64, width ? (int)(width - MIN(width, margin)) : CPU_DIGITS,
		      key_signed_number(identity));
}

static void show_cpu(struct buffer *out, const struct key_input *input, struct identity identity)
{
	show_padded(out, input, identity, 0);
}

static void show_socket(struct buffer *out, const struct key_input *input, struct identity identity)
{
	show_padded(out, input, identity, strlen("Socket") - CPU_DIGITS);
}

static void show_prediction(struct buffer *out, UNUSED const struct key_input *input,
			    struct identity identity)
{
	buffer_append_text(out, identity.number & BIT(BRANCH_PREDICTED) ? "N"
				: identity.number			? "Y"
									: "N/A");
}

static void show_in_transaction(struct buffer *out, UNUSED const struct key_input *input,
				struct identity identity)
{
	buffer_append_text(out, identity.number ? "T" : ".");
}

static void show_abort(struct buffer *out, UNUSED const struct key_input *input,
		       struct identity identity)
{
	buffer_append_text(out, identity.number ? "A" : ".");
}

/* perf prints the 16 bits as a signed number. The typed table has the true one. */
static void show_cycles(struct buffer *out, UNUSED const struct key_input *input,
			struct identity identity)
{
	if (identity.number)
		buffer_format(out, "%d", (s16)identity.number);
	else
		buffer_append_text(out, "-");
}

static struct rank rank_falling(UNUSED const struct key_input *input, struct identity identity)
{
	return (struct rank){ { ~identity.number } };
}

static void show_simd(struct buffer *out, UNUSED const struct key_input *input,
		      struct identity identity)
{
	static const char *const units[] = {
		[SIMD_SVE] = "SVE", [SIMD_SME] = "SME", [SIMD_ASE] = "ASE"
	};

	if (identity.number)
		buffer_format(out, "[%c] %s",
			      ".pefd"[bits_get(identity.number, 0, SIMD_UNIT_SHIFT)],
			      units[identity.number >> SIMD_UNIT_SHIFT]);
}

static void show_no_ipc(struct buffer *out, UNUSED const struct key_input *input,
			UNUSED struct identity identity)
{
	buffer_append_text(out, "-      -");
}

static const struct bit_field prediction_bits = { "prediction", 0, 2 };

#define FIELD(bit) .dimension = (enum dimension)(bit)
#define NUMBER .type = COLUMN_UNSIGNED
#define WEIGHT NUMBER, FIELD(SAMPLE_WEIGHT), .falling = true, .width = 12
#define WEIGHT_PART(index) \
	NUMBER, FIELD(SAMPLE_WEIGHT_STRUCT), .bits = &weight_fields[index], .falling = true
#define STAGE WEIGHT_PART(2), .stage_cycles = true
#define THREAD .dimension = DIMENSION_THREAD, .type = COLUMN_SIGNED, .style = STYLE_THREAD
#define OBJECT(kind) \
	.dimension = DIMENSION_OBJECT, .place = kind, .identify = identify_object, .named = true, \
	.unnumbered = true, .show = show_object
#define SYMBOL(kind, address) \
	.dimension = address, .place = kind, .identify = identify_symbol, .named = true, \
	.show = show_symbol, .style = STYLE_SYMBOL
#define BRANCH_END(kind, address) SYMBOL(kind, address), .rank = rank_branch_end
#define BRANCH(field) \
	.dimension = DIMENSION_BRANCH_FLAGS, .bits = &branch_flag_fields[field], \
	.rank = rank_falling
#define LINE(kind, address) \
	.dimension = address, .place = kind, .identify = identify_line, .named = true, \
	.unnumbered = true, .show = show_line
#define CODE(address) .dimension = (enum dimension)(address), .place = PLACE_CODE
#define BYTES NUMBER, .show = show_byte_count, .right_aligned = true
#define BRANCH_ADDRESS(kind, address) \
	.dimension = address, .place = kind, .identify = identify_branch_address, .named = true, \
	.show = show_branch_address, .style = STYLE_SYMBOL, .rank = rank_branch_address
#define SOURCE FIELD(SAMPLE_DATA_SRC), .memory = true
#define SOURCE_PART(field) SOURCE, .bits = &data_source_fields[field]

/* clang-format off */
const struct key report_keys[] = {
	{ "pid", "    Pid:Command", THREAD, .identify = identify_tid, .show = show_thread },
	{ "comm", "Command", DIMENSION_COMM, .identify = identify_comm, .named = true,
	  .unnumbered = true },
	{ "dso", "Shared Object", OBJECT(PLACE_CODE) },
	{ "symbol", "Symbol", SYMBOL(PLACE_CODE, DIMENSION_ADDRESS), .column = "sym" },
	{ "cpu", "CPU", FIELD(SAMPLE_CPU), .identify = identify_cpu, .show = show_cpu,
	  .type = COLUMN_SIGNED },
	{ "srcline", "Source:Line", LINE(PLACE_CODE, DIMENSION_ADDRESS), .exact = true },
	{ "srcfile", "Source File", DIMENSION_ADDRESS, .place = PLACE_CODE, .exact = true,
	  .identify = identify_source_file, .named = true, .unnumbered = true },
	{ "trace", "Trace output", DIMENSION_PAYLOAD, .identify = identify_trace, .named = true,
	  .unnumbered = true },
	{ "tgid", "   Tgid:Command", THREAD, .identify = identify_pid, .show = show_leader },
	{ "parallelism", "Parallelism", DIMENSION_PARALLELISM, NUMBER, .right_aligned = true },
	{ "simd", "Simd   ", DIMENSION_SIMD, .show = show_simd, .falling = true },
	{ "comm_nodigit", "CommandNoDigit", DIMENSION_COMM, .identify = identify_digitless_comm,
	  .show = show_digitless_comm, .named = true, .unnumbered = true },
	{ "parent", "Parent symbol", DIMENSION_PARENT, .identify = identify_parent,
	  .show = show_parent, .named = true, .unnumbered = true },
	{ "socket", "Socket", FIELD(SAMPLE_CPU), .identify = identify_socket, .show = show_socket,
	  .type = COLUMN_SIGNED, .right_aligned = true },
	{ "time", "Time", DIMENSION_TIME_SLICE, .show = show_time, .width = 12 },
	{ "cgroup", "Cgroup", FIELD(SAMPLE_CGROUP), .show = show_cgroup, .measured = true },
	{ "cgroup_id", "cgroup id (dev/inode)", DIMENSION_CGROUP_NAMESPACE,
	  .show = show_cgroup_namespace, .rank = rank_cgroup_namespace },
	{ "transaction", "Transaction", FIELD(SAMPLE_TRANSACTION), .show = show_transaction,
	  .falling = true, .measured = true, .width = 27 },

	{ "addr", "Address", CODE(SAMPLE_IP), .identify = identify_address, .rank = rank_address,
	  .show = show_plain_address, .type = COLUMN_ADDRESS, .mapped = true, .width = 18 },
	{ "symoff", "Symbol Offset", CODE(DIMENSION_ADDRESS), .identify = identify_symbol_offset,
	  .show = show_symbol_offset, .style = STYLE_SYMBOL, .named = true, .exact = true },
	{ "symbol_size", "Symbol size", CODE(DIMENSION_ADDRESS), BYTES,
	  .identify = identify_symbol_size },
	{ "dso_size", "DSO size", CODE(DIMENSION_MAP_SIZE), BYTES, .identify = identify_map_size,
	  .mapped = true },
	{ "ipc_null", "IPC   [IPC Coverage]", DIMENSION_NONE, .show = show_no_ipc },

	{ "code_page_size", "Code Page Size", FIELD(SAMPLE_CODE_PAGE_SIZE), .show = show_size },

	{ "local_weight", "Local Weight", WEIGHT },
	{ "weight", "Weight", WEIGHT, .scales = "local_weight" },
	{ "local_ins_lat", "Local INSTR Latency", WEIGHT_PART(1), .ppc_title = "Finish Cyc" },
	{ "ins_lat", "INSTR Latency", WEIGHT_PART(1), .scales = "local_ins_lat",
	  .ppc_title = "Global Finish_cyc" },
	{ "local_p_stage_cyc", "Local Retire Latency", STAGE, .ppc_title = "Dispatch Cyc" },
	{ "p_stage_cyc", "Retire Latency", STAGE, .scales = "local_p_stage_cyc",
	  .ppc_title = "Global Dispatch_cyc" },
	{ "local_retire_lat", "Local Pipeline Stage Cycle", WEIGHT_PART(2) },
	{ "retire_lat", "Pipeline Stage Cycle", WEIGHT_PART(2), .scales = "local_retire_lat" },

	{ "dso_from", "Source Shared Object", OBJECT(PLACE_SOURCE), .rank = rank_object },
	{ "dso_to", "Target Shared Object", OBJECT(PLACE_TARGET), .rank = rank_object },
	{ "symbol_from", "Source Symbol", BRANCH_END(PLACE_SOURCE, DIMENSION_BRANCH_SOURCE) },
	{ "symbol_to", "Target Symbol", BRANCH_END(PLACE_TARGET, DIMENSION_BRANCH_TARGET) },
	{ "mispredict", "Branch Mispredicted", DIMENSION_BRANCH_FLAGS, .bits = &prediction_bits,
	  .show = show_prediction },
	{ "in_tx", "Branch in transaction", BRANCH(BRANCH_IN_TRANSACTION),
	  .show = show_in_transaction },
	{ "abort", "Transaction abort", BRANCH(BRANCH_ABORT), .show = show_abort },
	{ "cycles", "Basic Block Cycles", BRANCH(BRANCH_CYCLES), NUMBER, .show = show_cycles },
	{ "addr_from", "Source Address", BRANCH_ADDRESS(PLACE_SOURCE, DIMENSION_BRANCH_SOURCE) },
	{ "addr_to", "Target Address", BRANCH_ADDRESS(PLACE_TARGET, DIMENSION_BRANCH_TARGET) },
	{ "srcline_from", "From Source:Line", LINE(PLACE_SOURCE, DIMENSION_SOURCE_ADDRESS) },
	{ "srcline_to", "To Source:Line", LINE(PLACE_TARGET, DIMENSION_ADDRESS) },

	{ "symbol_daddr", "Data Symbol", FIELD(SAMPLE_ADDR), .place = PLACE_DATA,
	  .show = show_data_symbol, .rank = rank_address, .style = STYLE_SYMBOL, .memory = true },
	{ "dso_daddr", "Data Object", OBJECT(PLACE_DATA), .rank = rank_object, .memory = true },
	{ "dcacheline", "Data Cacheline", DIMENSION_DATA_OWNER, .place = PLACE_DATA,
	  .identify = identify_cache_line, .show = show_cache_line, .letter = cache_line_letter,
	  .style = STYLE_SYMBOL, .named = true, .memory = true },
	{ "symbol_iaddr", "Code Symbol", CODE(SAMPLE_IP), .show = show_data_symbol,
	  .rank = rank_address, .style = STYLE_SYMBOL, .memory = true },
	{ "phys_daddr", "Data Physical Address", FIELD(SAMPLE_PHYS_ADDR),
	  .show = show_physical_address, .rank = rank_address, .style = STYLE_SYMBOL,
	  .memory = true },
	{ "data_page_size", "Data Page Size", FIELD(SAMPLE_DATA_PAGE_SIZE), .show = show_size },
	{ "locked", "Locked", SOURCE_PART(SOURCE_LOCK), .show = show_locked },
	{ "tlb", "TLB access", SOURCE_PART(SOURCE_TLB), .show = show_tlb, .width = 22 },
	{ "mem", "Memory access", SOURCE, .identify = identify_level, .show = show_level,
	  .narrow = true, .width = 39 },
	{ "snoop", "Snoop", SOURCE, .identify = identify_snoop, .show = show_snoop,
	  .narrow = true, .width = 12 },
	{ "blocked", "Blocked", SOURCE_PART(SOURCE_BLOCKED), .show = show_blocked, .width = 10 },
	{ 0 },
};
/* clang-format on */
