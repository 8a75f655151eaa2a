/* What a case asserts about a query's answer. No command rewrites these. */
#pragma once

#include "corpus/case.h"

/* Fills in the query's assertions from its map in case.yaml, and holds that they are well formed.
 */
struct error *facts_read(const struct yaml *map, struct case_query *query);

/* The words of a message. `true` asks for any, and `false` is the same as leaving the key out. */
struct error *facts_read_words(const struct yaml *node, const char **words);

/* Whether the query asserts anything. */
bool facts_exist(const struct case_query *query);

/*
 * Holds an answer against the assertions. `failure` is the error that the query ended with, or
 * NULL. For what does not hold, appends a bounded number of printable lines.
 */
bool facts_hold(const struct case_query *query, const struct answer *answer,
		const struct error *failure, struct buffer *text);
