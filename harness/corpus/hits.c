#include "corpus/hits.h"

#include "base/text.h"
#include "callchain/options.h"
#include "symbols/freeze.h"
#include "symbols/symfs.h"

#define SYMBOL_BITS 32

struct frozen_list VECTOR(struct frozen_symbol);

/* It is compared as bytes, so it has no padding. */
struct place_hit {
	u64 address;
	u32 object, symbol;
};

/* What goes into one file. Objects that share a path and a build id share their symbols too. */
struct stub {
	const struct object *object;
	struct words numbers;
	struct frozen_dwarf dwarf;
};

struct stubs {
	struct VECTOR(struct stub) list;
	struct interner identities;
	const struct capture *capture;
	struct redactor *redactor; /* or NULL */
	struct arena arena;
};

static void note_address(struct hits *hits, const struct sample_batch *batch, size_t index,
			 u64 address)
{
	static const enum cpu_mode modes[] = { MODE_USER, MODE_KERNEL };
	struct objects *objects = &hits->replay->machine.objects;

	for (size_t i = 0; i < ARRAY_SIZE(modes); i++) {
		struct location location = objects_settle(
			objects, modes[i],
			resolver_locate(batch->resolver,
					sample_space(batch->context[index], modes[i]), address));
		u32 symbol = objects_symbol(objects, location);
		u64 hit = (u64)location.object << SYMBOL_BITS | symbol;

		if (symbol && objects_get(objects, location.object)->kind == OBJECT_FILE)
			interner_add(
				&hits->places,
				&(struct place_hit){ location.address, location.object, symbol },
				sizeof(struct place_hit));
		if (!symbol || wordmap_get(&hits->seen, hit))
			continue;
		wordmap_set(&hits->seen, hit, 1);
		vector_push(&hits->symbols, hit);
	}
}

static void note_sample(struct hits *hits, const struct sample_batch *batch, size_t index)
{
	const struct word_array *chain = &batch->chain[index];

	note_address(hits, batch, index, batch->ip[index]);
	if (batch->context[index]->event->layout.attr.sample_type & BIT(SAMPLE_ADDR))
		note_address(hits, batch, index, batch->field[SAMPLE_ADDR][index]);
	for (size_t i = 0; i < chain->count; i++)
		if (word_array_at(chain, i) < CONTEXT_FIRST)
			note_address(hits, batch, index, word_array_at(chain, i));
	for (size_t i = 0; i < batch->branches[index].count; i++) {
		struct branch branch = branch_stack_at(batch->branches[index], i);

		note_address(hits, batch, index, branch.from);
		note_address(hits, batch, index, branch.to);
	}
}

static void note_batch(void *context, const struct sample_batch *batch)
{
	struct hits *hits = context;

	hits->samples += batch->count;
	unwound_chains_add(&hits->unwound, batch);
	for (size_t i = 0; i < batch->count; i++)
		note_sample(hits, batch, i);
}

/* One sample of each record, with every address that the record has. */
#define HITS_ITRACE "i1il"

struct error *hits_gather(struct hits *hits, const char *capture,
			  const struct replay_options *options)
{
	const struct replay_request request = { .fields = BIT(SAMPLE_ADDR) | BIT(SAMPLE_CALLCHAIN) |
							  BIT(SAMPLE_BRANCH_STACK),
						.unwound_frames = CHAIN_DEFAULT_DEPTH,
						.batch = note_batch,
						.context = hits };

	TRY(replay_open(capture, options, &hits->replay));
	TRY(replay_use_trace(hits->replay, HITS_ITRACE, false));
	/* The case may be for perf alone, so a trace that is not decoded is no obstacle. */
	hits->replay->trace.wanted = false;

	CLEANUP(error_cleanup) struct error *error = replay_run(hits->replay, &request);
	if (!error || !hits->replay->stacks.refused)
		return TAKE(error);
	notes_add(options->symbols.notes, "the stack dumps of this architecture are not unwound");
	return NULL;
}

static int compare_words(const void *a, const void *b)
{
	return COMPARE(*(const u64 *)a, *(const u64 *)b);
}

static void stubs_destroy(struct stubs *stubs)
{
	vector_each(stub, &stubs->list) {
		vector_destroy(&stub->numbers);
		frozen_dwarf_destroy(&stub->dwarf);
	}
	vector_destroy(&stubs->list);
	interner_destroy(&stubs->identities);
	arena_destroy(&stubs->arena);
}

static const char *published(struct stubs *stubs, const char *name, enum name_kind kind)
{
	if (!name || !stubs->redactor)
		return name;
	return arena_copy_text(&stubs->arena, redactor_clean_text(stubs->redactor, name, kind));
}

/* Valid until the next call. */
static struct stub *stub_of(struct stubs *stubs, const struct object *object)
{
	CLEANUP(buffer_destroy) struct buffer identity = { 0 };

	buffer_append(&identity, object->build_id.bytes, BUILD_ID_BYTES);
	buffer_append_text(&identity, object->path);
	u32 id = interner_add(&stubs->identities, identity.items, identity.count);
	if (id > stubs->list.count)
		vector_push(&stubs->list, { object });
	return &stubs->list.items[id - 1];
}

/* An anonymized case keeps no folders of source files: relative ones could be private too. */
static struct frozen_frame published_frame(struct stubs *stubs, const char *function,
					   struct source_line line)
{
	if (line.file && stubs->redactor)
		line.file = published(stubs, text_base_name(line.file), NAME_COMPILED);
	return (struct frozen_frame){ published(stubs, function, NAME_COMPILED), line };
}

static void add_place(struct stubs *stubs, struct objects *objects, const struct place_hit *place)
{
	CLEANUP(vector_destroy) struct VECTOR(struct frozen_frame) frames = { 0 };
	const struct object *object = objects_get(objects, place->object);
	struct binary *binary = objects_binary(objects, place->object);
	const struct inlined_call *call = binary_inlined(binary, place->address);
	struct source_line line = binary_line(binary, place->address);

	if (!call && !line.file)
		return;
	for (; call; line = binary_call_site(binary, call), call = call->outer)
		vector_push(&frames, published_frame(stubs, call->raw_name, line));
	vector_push(&frames,
		    published_frame(stubs, symtab_raw_name(object->symtab, place->symbol), line));
	frozen_dwarf_add(&stub_of(stubs, object)->dwarf, place->address, frames.items,
			 frames.count);
}

/* In kallsyms a symbol ends where the next starts, and the first and the last bound the map. */
static void add_neighbours(struct stub *stub)
{
	u64 last = symtab_count(stub->object->symtab);

	for (size_t i = 0, count = stub->numbers.count; i < count; i++)
		vector_push(&stub->numbers, MIN(stub->numbers.items[i] + 1, last));
	vector_push(&stub->numbers, 1);
	vector_push(&stub->numbers, last);
}

static void list_symbols(struct stubs *stubs, struct stub *stub, const char *module,
			 struct frozen_list *list)
{
	const struct symtab *symtab = stub->object->symtab;
	enum name_kind kind = stub->object->kind == OBJECT_JIT ? NAME_RUNTIME : NAME_COMPILED;

	module = published(stubs, module, NAME_COMPILED);
	vector_sort(&stub->numbers, compare_words);
	vector_each(number, &stub->numbers)
		if (number == stub->numbers.items || *number != number[-1])
			vector_push(list,
				    { published(stubs, symtab_raw_name(symtab, *number), kind),
				      symtab_symbol(symtab, *number), module });
}

/* Symbols that came from the capture itself were never held against its table of build ids. */
static const struct build_id *expected_build_id(const struct capture *capture,
						const struct object *object)
{
	const struct build_id *id = &object->build_id;

	if (!id->size)
		vector_each(recorded, &capture->build_ids)
			if (!strcmp(recorded->path, object->path))
				id = &recorded->id;
	return id;
}

/* A path holds one file. Another build of it goes where debug files are found by build id. */
static struct error *freeze_stub(struct stubs *stubs, struct stub *stub, const char *folder,
				 struct interner *taken)
{
	CLEANUP(vector_destroy) struct frozen_list list = { 0 };
	const struct object *object = stub->object;
	const struct build_id *id = expected_build_id(stubs->capture, object);

	list_symbols(stubs, stub, NULL, &list);
	if (object->kind == OBJECT_JIT)
		return freeze_jit(folder, object->pid, list.items, list.count);

	enum cpu_mode mode = object->kind == OBJECT_MODULE ? MODE_KERNEL : MODE_USER;
	const char *path = published(stubs, object->path, name_kind_of_file(mode));

	if (interner_find_text(taken, path) && id->size)
		path = symfs_debug_path(id, &stubs->arena);
	interner_add_text(taken, path);
	return freeze_file(folder, path, id, list.items, list.count, &stub->dwarf);
}

struct error *hits_freeze(struct hits *hits, const char *folder, struct redactor *redactor)
{
	struct objects *objects = &hits->replay->machine.objects;
	const struct kernel_identity *kernel = &objects->kernel_identity;
	CLEANUP(vector_destroy) struct frozen_list kallsyms = { 0 };
	CLEANUP(interner_destroy) struct interner taken = { 0 };
	CLEANUP(stubs_destroy)
	struct stubs stubs = { .capture = hits->replay->capture, .redactor = redactor };

	vector_sort(&hits->symbols, compare_words);
	vector_each(hit, &hits->symbols) {
		const struct object *object = objects_get(objects, *hit >> SYMBOL_BITS);

		if (object->kind != OBJECT_KSYMBOL && !object->withdrawn)
			vector_push(&stub_of(&stubs, object)->numbers, (u32)*hit);
	}
	vector_each(place, &hits->places.entries)
		add_place(&stubs, objects, (const struct place_hit *)place->bytes);
	/* First, since the last of several names at one address wins. */
	if (kernel->anchor)
		vector_push(&kallsyms, { published(&stubs, kernel->anchor, NAME_COMPILED),
					 { kernel->anchor_address } });
	size_t anchors = kallsyms.count;
	vector_each(stub, &stubs.list) {
		const struct object *object = stub->object;

		if (!object->symtab_borrowed) {
			TRY(freeze_stub(&stubs, stub, folder, &taken));
			continue;
		}
		add_neighbours(stub);
		list_symbols(&stubs, stub, object->kind == OBJECT_MODULE ? object->name : NULL,
			     &kallsyms);
	}
	return kallsyms.count > anchors ? freeze_kallsyms(folder, kallsyms.items, kallsyms.count)
					: NULL;
}

void hits_destroy(struct hits *hits)
{
	replay_destroy(hits->replay);
	wordmap_destroy(&hits->seen);
	vector_destroy(&hits->symbols);
	interner_destroy(&hits->places);
	unwound_chains_destroy(&hits->unwound);
}
