/* Validations as text, TAP or JSON (docs/validate.md). */
#pragma once

#include <stdio.h>

#include "validate/coverage.h"

#define VALIDATION_JSON_FORMAT 1

struct validation_output {
	const struct validation *files;
	size_t count;
	const struct coverage *coverage; /* that has marked their censuses; or NULL */
	bool strict;
	bool quiet; /* in text and TAP, findings and verdicts alone */
};

/* The caller looks for write errors on the stream. */
void validation_write_text(const struct validation_output *output, FILE *out);
void validation_write_tap(const struct validation_output *output, FILE *out);
void validation_write_json(const struct validation_output *output, FILE *out);

static inline const char *severity_name(enum severity severity)
{
	return severity == SEVERITY_ERROR ? "error" : "note";
}
