/*
 * A red-black tree, as perf uses, with its nodes in a pool and each row inside its node.
 *
 * The rows of a batch go down the tree side by side, a level at a time, so that their cache misses
 * overlap. Those that find no node are then inserted one by one, along paths that are now cached.
 */
#include "output_buffer.h"
#include "pool.h"

enum {
	BATCH_ROWS = 32,
	MOST_DEPTH = 2 * 32 + 1, /* a pool holds fewer than 2^32 nodes */
	RED = 1,
};

struct node {
	/* Left and right. The low bit of a link says that the node which it leads to is red. */
	uint64_t links[2];
	uint64_t row[];
};

struct rbtree {
	struct engine_layout layout;
	uint32_t width;
	struct pool nodes;
	uint64_t root;
	struct node *newest;
};

ALWAYS_INLINE struct node *follow(uint64_t link)
{
	return (struct node *)(uintptr_t)(link & ~(uint64_t)RED);
}

/* Lifts the child on one side above its parent. The two exchange colours. */
static void rotate(uint64_t *link, bool side)
{
	struct node *parent = follow(*link), *child = follow(parent->links[side]);
	uint64_t child_colour = parent->links[side] & RED;

	parent->links[side] = child->links[!side];
	child->links[!side] = (uintptr_t)parent | child_colour;
	*link = (uintptr_t)child | (*link & RED);
}

/* The path holds the links from the root to a new red node, which is at `depth`. */
static void rebalance(uint64_t **path, size_t depth)
{
	for (; depth >= 2 && *path[depth - 1] & RED; depth -= 2) {
		struct node *grandparent = follow(*path[depth - 2]);
		bool side = path[depth - 1] == &grandparent->links[1];

		if (!(grandparent->links[!side] & RED)) {
			if (path[depth] != &follow(*path[depth - 1])->links[side])
				rotate(path[depth - 1], !side);
			rotate(path[depth - 2], side);
			break;
		}
		grandparent->links[0] &= ~(uint64_t)RED;
		grandparent->links[1] &= ~(uint64_t)RED;
		*path[depth - 2] |= RED;
	}
	*path[0] &= ~(uint64_t)RED;
}

/* False without memory. */
ALWAYS_INLINE bool fold_or_insert(struct rbtree *tree, const uint64_t *row,
				  struct engine_layout layout)
{
	uint64_t *path[MOST_DEPTH], *link = &tree->root;
	size_t depth = 0;
	struct node *node;
	uint32_t handle;

	for (; (node = follow(*link));
	     link = &node->links[key_below(node->row, row, layout.keys)]) {
		if (key_equal(node->row, row, layout.keys)) {
			engine_fold(&layout, node->row, row);
			return true;
		}
		path[depth++] = link;
	}
	node = (struct node *)pool_add(&tree->nodes, &handle);
	if (!node)
		return false;
	tree->newest = node;
	node->links[0] = node->links[1] = 0;
	row_copy(node->row, row, engine_row_words(&layout));
	*link = (uintptr_t)node | RED;
	path[depth] = link;
	rebalance(path, depth);
	return true;
}

struct search {
	const uint64_t *row;
	struct node *node;
};

/* Ends each search at its row's node, or at the last node on the way to where that would be. */
ALWAYS_INLINE void search_together(struct search *going, size_t count, struct search *ended,
				   struct engine_layout layout)
{
	while (count) {
		size_t kept = 0;

		for (size_t i = 0; i < count; i++) {
			struct search search = going[i];
			const uint64_t *held = search.node->row;
			struct node *next = follow(
				search.node->links[key_below(held, search.row, layout.keys)]);
			bool ends = !next | key_equal(held, search.row, layout.keys);

			/* The search is stored in both lists and kept in one, to avoid a branch. */
			__builtin_prefetch(next);
			going[kept] = (struct search){ search.row, next };
			*ended = search;
			kept += !ends;
			ended += ends;
		}
		count = kept;
	}
}

ALWAYS_INLINE bool add_batch(struct rbtree *tree, const uint64_t *rows, size_t count,
			     struct engine_layout layout)
{
	struct search going[BATCH_ROWS], ended[BATCH_ROWS];

	if (!tree->root) {
		if (!fold_or_insert(tree, rows, layout))
			return false;
		rows += engine_row_words(&layout);
		count--;
	}
	for (size_t i = 0; i < count; i++)
		going[i] =
			(struct search){ rows + i * engine_row_words(&layout), follow(tree->root) };
	search_together(going, count, ended, layout);
	for (const struct search *search = ended; search < ended + count; search++) {
		if (key_equal(search->node->row, search->row, layout.keys))
			engine_fold(&layout, search->node->row, search->row);
		else if (key_equal(tree->newest->row, search->row, layout.keys))
			engine_fold(&layout, tree->newest->row, search->row);
		else if (!fold_or_insert(tree, search->row, layout))
			return false;
	}
	return true;
}

static enum engine_status rbtree_add(void *opaque, const uint64_t *rows, size_t count)
{
	struct rbtree *tree = opaque;

	for (size_t done = 0; done < count; done += BATCH_ROWS)
		if (!SPECIALISED(tree->layout, add_batch, tree, rows + done * tree->width,
				 count - done < BATCH_ROWS ? count - done : BATCH_ROWS))
			return ENGINE_NO_MEMORY;
	return ENGINE_OK;
}

static enum engine_status rbtree_drain(void *opaque, engine_sink *sink, void *context)
{
	const struct rbtree *tree = opaque;
	const struct node *path[MOST_DEPTH], *node = follow(tree->root);
	struct output_buffer output;
	size_t depth = 0;

	output_buffer_open(&output, tree->width, sink, context);
	while ((node || depth) && output.status == ENGINE_OK) {
		for (; node; node = follow(node->links[0])) {
			__builtin_prefetch(follow(node->links[1]));
			path[depth++] = node;
		}
		node = path[--depth];
		output_buffer_put(&output, node->row);
		node = follow(node->links[1]);
	}
	return output_buffer_flush(&output);
}

static void *rbtree_create(const struct engine_layout *layout,
			   const struct engine_allocator *allocator)
{
	struct rbtree *tree = engine_allocate(allocator, sizeof(*tree));
	uint32_t width = engine_row_words(layout);
	uint32_t node_words = width + sizeof(struct node) / sizeof(uint64_t);

	if (tree)
		*tree = (struct rbtree){ *layout, width, pool_create(allocator, node_words) };
	return tree;
}

static void rbtree_destroy(void *opaque)
{
	struct rbtree *tree = opaque;

	pool_destroy(&tree->nodes);
	engine_release(tree->nodes.allocator, tree, sizeof(*tree));
}

const struct engine engine_rbtree = {
	.abi_version = ENGINE_ABI_VERSION,
	.size = sizeof(struct engine),
	.name = "rbtree",
	.create = rbtree_create,
	.add = rbtree_add,
	.drain = rbtree_drain,
	.destroy = rbtree_destroy,
};
