/* What -g and its relatives ask for. */
#pragma once

#include "base/error.h"

#define CHAIN_DEFAULT_THRESHOLD 0.5
#define CHAIN_DEFAULT_DEPTH 127

enum chain_form {
	FORM_GRAPH,
	FORM_FLAT,
	FORM_FRACTAL,
	FORM_FOLDED,
	FORM_NONE,
};

enum chain_order {
	ORDER_UNSET,
	ORDER_CALLER, /* root first */
	ORDER_CALLEE, /* leaf first */
};

enum chain_value {
	VALUE_PERCENT,
	VALUE_PERIOD,
	VALUE_COUNT,
};

/* What makes two frames the same. */
enum chain_key {
	CHAIN_BY_FUNCTION,
	CHAIN_BY_ADDRESS,
	CHAIN_BY_LINE,
};

struct chain_options {
	enum chain_form form;
	enum chain_order order;
	enum chain_value value;
	enum chain_key key;
	bool inlines; /* inlined functions get frames */
	bool full_source_path;
	bool splice;		/* branch stacks go in front of the chains */
	bool annotate;		/* and their cycles, loops and types are kept */
	bool hides_annotations; /* but not printed: so it is in perf for LBR call stacks */
	bool hide_unresolved;
	bool never_empty;   /* a sample without a chain stands as its own one frame */
	bool exact_frames;  /* rows are made of frames, and tell addresses in one function apart */
	bool mapped_frames; /* and need their virtual addresses, and the sizes of their maps */
	double threshold;   /* percent */
	u64 print_limit;    /* or 0 */
	u64 max_stack;
};

/* The other forms draw the tree. */
static inline bool chain_form_lists_paths(enum chain_form form)
{
	return form == FORM_FLAT || form == FORM_FOLDED;
}

/* Applies the comma-separated words of -g. */
struct error *chain_options_parse(struct chain_options *options, const char *text);
