/*
 * Puts one question to two readers and judges their answers. A reader is a perf, or NULL for
 * perfreplay itself. Each runs in a child, and one parser turns the text of both into rows.
 * Calls block, and may be made in a forked child.
 */
#pragma once

#include "oracle/judgement.h"
#include "oracle/perf.h"
#include "oracle/question.h"

/*
 * `reference` is trusted, and `tested` is judged. The rules of divergences.c excuse only what
 * differs between a perf and perfreplay. A question that both refuse
 * is VERDICT_UNSUPPORTED. An error means that the comparison itself could not be made.
 */
struct error *oracle_compare(const struct perf *reference, const struct perf *tested,
			     const struct question *question, struct judgement *judgement);

/* "perf 6.1.140", or "perfreplay" for NULL. */
const char *oracle_reader_name(const struct perf *perf);
