/* The options that look for functions in call chains: -p with -x, and --ignore-callees. */
#pragma once

#include <regex.h>

#include "base/error.h"

struct hist;

struct chain_pattern {
	bool in_use;
	regex_t regex;
};

/* All zeros may be destroyed. */
struct error *chain_pattern_create(struct chain_pattern *pattern, const char *option,
				   const char *text);
void chain_pattern_destroy(struct chain_pattern *pattern);

/* Gives each raw row its parent, and moves it up to the function whose callees are ignored. */
void chain_patterns_apply(struct hist *hist);
