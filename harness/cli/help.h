/* The parts of --help that do not come from option tables. */
#pragma once

#include "cli/command.h"

void help_write_ending(const char *summary, const char *example);

/* The analyses, then these commands, which end with NULL. */
void help_write_overview(const struct command *const *commands, FILE *out);
