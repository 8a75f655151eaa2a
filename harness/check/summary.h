/* A finished check, for programs and for a CI job's page. */
#pragma once

#include "check/reporter.h"

#define SUMMARY_JSON_FORMAT 1

struct summary {
	const struct reporter *reporter;
	const char *shard; /* "K/N", or NULL */
	const char *error; /* why the check has status 2, or NULL */
};

void summary_write_json(const struct summary *summary, FILE *out);

/* It holds a failure or an error exactly when the exit status is not 0. */
void summary_write_junit(const struct summary *summary, FILE *out);

void summary_write_markdown(const struct summary *summary, FILE *out);
