#include "cli/help.h"

#include "analysis/query.h"

#define COMMAND_LINE "  %-13s %s\n"

void help_write_ending(const char *summary, const char *example)
{
	printf("\n%s.\n\nExample:\n  %s\n", summary, example);
}

void help_write_overview(const struct command *const *commands, FILE *out)
{
	fputs("Usage: perfreplay COMMAND [OPTION...]\n\n"
	      "Replays perf.data captures through aggregation engines, checks every number,\n"
	      "and measures throughput and memory.\n\nCommands:\n",
	      out);
	for (const struct analysis *const *analysis = analyses; *analysis; analysis++)
		fprintf(out, COMMAND_LINE, (*analysis)->name, (*analysis)->summary);
	for (; *commands; commands++)
		fprintf(out, COMMAND_LINE, (*commands)->name, (*commands)->summary);
	fputs("\n`perfreplay COMMAND --help` lists a command's options, and `perfreplay "
	      "--version`\n"
	      "gives the version.\n\n"
	      "Exit status: 0 success; 1 a check, comparison or validation failed; 2 could not "
	      "run;\n"
	      "3 the capture is damaged, and the rows cover its intact part.\n\n"
	      "Example:\n  perfreplay check\n",
	      out);
}
