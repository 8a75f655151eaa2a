/* The names in -s and -F. */
#pragma once

#include "hist/plan.h"

/*
 * Appends the field that each name stands for, unless it is there already, and adds its key to the
 * plan. In -F (`as_column`), a few names of keys mean measures instead.
 */
struct error *fields_add_list(struct fields *fields, struct hist_plan *plan,
			      const struct hist_request *request, const char *list, bool as_column);

void fields_add(struct fields *fields, struct field field);
bool fields_have(const struct fields *fields, struct field field);

void fields_write_help(FILE *out);
