#include "replay/unwinding.h"

#include "symbols/binary.h"
#include "symbols/unwind_state.h"

/* A rule is cached under its object and its address there, in one word. */
#define ADDRESS_BITS (64 - OBJECT_BITS)

/* In the cache, in place of a rule. */
enum {
	CACHED_NO_RULE = 1,
	CACHED_NO_BINARY,
};

/* The unwinding of one sample. */
struct walk {
	struct unwind_state state;
	struct wordmap *rules;
	u32 space;
	struct words chain; /* the stored words, then the marker and the frames so far */
	u64 depth, most_frames;
	enum stack_end stray; /* if it has left all maps, why; else STACK_WHOLE */

	/* Of the frame in hand. */
	bool interrupted; /* it stopped at its address, and not at a call before that */
	struct location location;
	const struct cfi_rule *rule;
};

/* One worker's state. */
struct unwinder {
	const struct unwinding *unwinding;
	struct resolver *resolver;
	const struct unwind_abi *abis[2]; /* both by whether the process has 32 bits */
	struct wordmap rules[2];
	struct cfi_reader reader;
	struct stack_counts counts;
	struct walk walks[BATCH_SAMPLES];
	struct walk *going[BATCH_SAMPLES]; /* those that have not ended */
	size_t going_count;
};

static u64 find_rule(struct unwinder *unwinder, const struct unwind_abi *abi,
		     struct location location)
{
	struct objects *objects = &unwinder->resolver->machine->objects;

	if (objects_get(objects, location.object)->kind != OBJECT_FILE)
		return CACHED_NO_RULE;
	struct binary *binary = objects_binary(objects, location.object);
	if (!binary_has_code(binary, abi))
		return CACHED_NO_BINARY;
	return (uintptr_t)binary_unwind_rule(binary, &unwinder->reader, abi, location.address)
		       ?: CACHED_NO_RULE;
}

static inline u64 rule_key(struct location location)
{
	return (u64)location.object << ADDRESS_BITS | location.address;
}

/* A pointer to a rule, or one of the CACHED_ values. */
static inline u64 rule_at(struct unwinder *unwinder, struct walk *walk, struct location location)
{
	const u64 key = rule_key(location);

	if (unlikely(location.address >> ADDRESS_BITS))
		return CACHED_NO_RULE;
	u64 rule = wordmap_get(walk->rules, key);
	if (unlikely(!rule)) {
		rule = find_rule(unwinder, walk->state.abi, location);
		wordmap_set(walk->rules, key, rule);
	}
	return rule;
}

/* The authentication code lies above the address, whose width the capture does not record. */
static void strip_signature(struct unwinder *unwinder, struct walk *walk)
{
	static const u8 widths[] = { 52, 48, 47, 42, 39 };
	u64 *pc = &walk->state.registers[walk->state.abi->pc];

	for (size_t i = 0; i < ARRAY_SIZE(widths); i++) {
		if (resolver_find(unwinder->resolver, walk->space, *pc)->map)
			return;
		*pc = bits_get(*pc, 0, widths[i]);
	}
}

/* Stacks grow down. Only a frame that has made no call yet may be empty. */
static bool has_moved_up(const struct walk *walk, u64 sp_before)
{
	u64 sp;

	return !unwind_register(&walk->state, walk->state.abi->sp, &sp) || sp > sp_before ||
	       (sp == sp_before && walk->interrupted);
}

/* The three stages of a step. Each gives false if the walk has ended. */
typedef bool walk_stage(struct unwinder *unwinder, struct walk *walk);

static inline bool end_walk(struct unwinder *unwinder, const struct walk *walk, enum stack_end end)
{
	unwinder->counts.ends[walk->stray == STACK_WHOLE ? end : walk->stray]++;
	return false;
}

/* As in perf, a caller outside all maps is a frame, and the frame pointer may lead on from it. */
static inline bool locate_frame(struct unwinder *unwinder, struct walk *walk)
{
	const struct unwind_abi *abi = walk->state.abi;

	if (walk->depth == walk->most_frames)
		return end_walk(unwinder, walk, STACK_TOO_DEEP);
	if (abi->signs_returns && walk->depth)
		strip_signature(unwinder, walk);
	const u64 pc = walk->state.registers[abi->pc];

	walk->location = resolver_locate(unwinder->resolver, walk->space, pc - !walk->interrupted);
	if (unlikely(!walk->location.object || pc >= CONTEXT_FIRST)) {
		if (walk->stray == STACK_WHOLE)
			walk->stray = !walk->depth ? STACK_NO_BINARY
				      : walk->rule ? STACK_DAMAGED
						   : STACK_NO_TABLE;
		if (!walk->depth || pc >= CONTEXT_FIRST)
			return end_walk(unwinder, walk, walk->stray);
	}
	wordmap_prefetch(walk->rules, rule_key(walk->location));
	return true;
}

/*
 * A caller's frame is its return address minus 1, which lies in the call. A signal handler returns
 * to code that never called it, so that address stays as it is. As in perf, a stack that starts in
 * a missing binary has no frames.
 */
static inline bool add_frame(struct unwinder *unwinder, struct walk *walk)
{
	const u64 pc = walk->state.registers[walk->state.abi->pc];
	const u64 found = rule_at(unwinder, walk, walk->location);

	if (found == CACHED_NO_BINARY && !walk->depth)
		return end_walk(unwinder, walk, STACK_NO_BINARY);
	walk->rule = found > CACHED_NO_BINARY ? (const void *)(uintptr_t)found : NULL;
	vector_push(&walk->chain,
		    walk->rule && walk->rule->signal_frame ? pc : pc - !walk->interrupted);
	walk->depth++;
	if (found == CACHED_NO_BINARY)
		return end_walk(unwinder, walk, STACK_NO_BINARY);
	if (walk->rule)
		unwind_prefetch(&walk->state, walk->rule);
	return true;
}

static inline bool go_to_caller(struct unwinder *unwinder, struct walk *walk)
{
	const struct cfi_rule *rule = walk->rule;
	struct unwind_state *state = &walk->state;
	u64 sp = 0, fp;

	/* By convention the outermost frame has no frame pointer. */
	if (rule ? rule->outermost : unwind_register(state, state->abi->fp, &fp) && !fp)
		return end_walk(unwinder, walk, STACK_WHOLE);
	unwind_register(state, state->abi->sp, &sp);
	if (!(rule ? unwind_by_rule(state, rule) : unwind_by_frame_pointer(state)))
		return end_walk(unwinder, walk,
				state->overran ? STACK_COPY_ENDED
				: rule	       ? STACK_DAMAGED
					       : STACK_NO_TABLE);
	if (!state->registers[state->abi->pc])
		return end_walk(unwinder, walk, STACK_WHOLE);

	/* A signal handler may run on a stack of its own. */
	bool signal_frame = rule && rule->signal_frame;
	if (!signal_frame && !has_moved_up(walk, sp))
		return end_walk(unwinder, walk, STACK_DAMAGED);
	if (signal_frame && unwind_register(state, state->abi->sp, &sp))
		state->overran |= sp < state->stack_start;
	walk->interrupted = signal_frame;
	return true;
}

ALWAYS_INLINE void advance_all(struct unwinder *unwinder, walk_stage *stage)
{
	size_t kept = 0;

	for (size_t i = 0; i < unwinder->going_count; i++)
		if (stage(unwinder, unwinder->going[i]))
			unwinder->going[kept++] = unwinder->going[i];
	unwinder->going_count = kept;
}

/*
 * A step misses the cache twice, for the rule and for the stack, and each miss depends on the last.
 * So all walks take a stage together, and each stage prefetches for the next.
 */
static void walk_stacks(struct unwinder *unwinder)
{
	while (unwinder->going_count) {
		advance_all(unwinder, locate_frame);
		advance_all(unwinder, add_frame);
		advance_all(unwinder, go_to_caller);
	}
}

static void load_registers(struct unwind_state *state, const struct user_stack *sampled, u64 mask)
{
	const struct register_list *numbers = &state->abi->sampled;
	size_t index = 0;

	state->known = 0;
	for_each_bit(bit, mask) {
		u64 value = word_array_at(&sampled->registers, index++);

		if (bit >= numbers->count || numbers->numbers[bit] == NO_REGISTER)
			continue;
		state->registers[numbers->numbers[bit]] =
			bits_get(value, 0, CHAR_BIT * state->abi->word_size);
		state->known |= BIT(numbers->numbers[bit]);
	}
}

/* A chain that has user frames already, as simpleperf's may, needs no more. */
static bool has_user_frames(const struct word_array *chain)
{
	for (size_t i = 0; i + 1 < chain->count; i++)
		if (word_array_at(chain, i) == CONTEXT_USER)
			return true;
	return false;
}

/* Leaves the walk's chain empty if the sample is not to be unwound. */
static void start_walk(struct unwinder *unwinder, const struct sample_batch *batch, size_t index)
{
	const struct user_stack *sampled = &batch->user_stack[index];
	const struct word_array *stored = &batch->chain[index];
	const bool is_32_bit = sampled->abi & REGISTERS_ABI_32;
	struct walk *walk = &unwinder->walks[index];
	struct unwind_state *state = &walk->state;
	struct stack_counts *counts = &unwinder->counts;

	*walk = (struct walk){ { unwinder->abis[is_32_bit], sampled->bytes,
				 .swapped = sampled->registers.swapped },
			       &unwinder->rules[is_32_bit],
			       batch->context[index]->user_space,
			       walk->chain,
			       .interrupted = true };
	walk->chain.count = 0;
	if (!sampled->abi || !sampled->bytes.size || has_user_frames(stored))
		return;
	if (!state->abi) {
		*(unwinder->abis[!is_32_bit] ? &counts->ends[STACK_OTHER_ABI] : &counts->refused) +=
			1;
		return;
	}
	load_registers(state, sampled, batch->context[index]->event->layout.attr.sample_regs_user);
	if (!unwind_register(state, state->abi->sp, &state->stack_start) ||
	    !(state->known & BIT(state->abi->pc))) {
		counts->ends[STACK_DAMAGED]++;
		return;
	}
	for (size_t i = 0; i < stored->count; i++)
		vector_push(&walk->chain, word_array_at(stored, i));
	vector_push(&walk->chain, CONTEXT_USER);

	/* Frames take room, so this bounds even a walk that signal frames lead in a circle. */
	walk->most_frames = MIN(unwinder->unwinding->most_frames,
				sampled->bytes.size / state->abi->word_size + 2);
	unwinder->going[unwinder->going_count++] = walk;
}

static struct unwinder *unwinder_of(struct unwinding *unwinding, const struct sample_batch *batch)
{
	struct unwinder **unwinder = &unwinding->unwinders[batch->worker];
	const char *arch = unwinding->replay->capture->arch;

	if (!*unwinder) {
		*unwinder = memory_allocate(1, sizeof(**unwinder));
		**unwinder = (struct unwinder){
			unwinding,
			batch->resolver,
			{ unwind_abi_find(arch, false), unwind_abi_find(arch, true) },
		};
	}
	return *unwinder;
}

void unwinding_complete_chains(void *context, struct sample_batch *batch)
{
	struct unwinding *unwinding = context;
	struct unwinder *unwinder = unwinder_of(unwinding, batch);

	for (size_t i = 0; i < batch->count; i++)
		start_walk(unwinder, batch, i);
	pthread_rwlock_rdlock(&batch->resolver->lock);
	walk_stacks(unwinder);
	pthread_rwlock_unlock(&batch->resolver->lock);

	for (size_t i = 0; i < batch->count; i++) {
		const struct words *chain = &unwinder->walks[i].chain;

		batch->unwound[i] = chain->count ? chain->count - batch->chain[i].count : 0;
		if (chain->count)
			batch->chain[i] =
				(struct word_array){ (const u8 *)chain->items, chain->count };
	}
	batch_sink_flush(unwinding->next, batch);
}

void unwinding_finish(struct unwinding *unwinding)
{
	for (size_t i = 0; i < ARRAY_SIZE(unwinding->unwinders); i++)
		if (unwinding->unwinders[i])
			stack_counts_add(&unwinding->replay->stacks,
					 &unwinding->unwinders[i]->counts);
}

void unwinding_destroy(struct unwinding *unwinding)
{
	for (size_t i = 0; i < ARRAY_SIZE(unwinding->unwinders); i++) {
		struct unwinder *unwinder = unwinding->unwinders[i];

		if (!unwinder)
			continue;
		for (size_t abi = 0; abi < ARRAY_SIZE(unwinder->rules); abi++)
			wordmap_destroy(&unwinder->rules[abi]);
		for (size_t walk = 0; walk < ARRAY_SIZE(unwinder->walks); walk++)
			vector_destroy(&unwinder->walks[walk].chain);
		cfi_reader_destroy(&unwinder->reader);
		free(unwinder);
	}
}
