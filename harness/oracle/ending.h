/* How a run of perf ended. Its exit status does not say: it often gives up with status 0. */
#pragma once

#include "base/process.h"
#include "oracle/judgement.h"
#include "oracle/perf.h"

/*
 * VERDICT_SAME if nothing shows that it failed, and VERDICT_UNSUPPORTED if it knows no such
 * command, option or key. Unless it is the first, appends one printable line to `reason`.
 */
enum verdict ending_classify(struct process_result *result, struct buffer *reason);

/* Appends the line of standard error that says most about a refusal. */
void ending_quote_refusal(struct process_result *result, struct buffer *reason);

/* Whether the option or key that the reason names came after the build's series. */
bool ending_is_too_old(const struct perf *perf, const char *reason);
