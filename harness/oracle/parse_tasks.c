/* The text of `report --tasks` and `--mmaps`. */
#include "base/text.h"
#include "oracle/parse.h"

/* START-END ACCESS OFFSET INODE PATH. The last letter of the access says if it is shared. */
static void parse_map(struct parsed_report *report, const char *tid, char *line)
{
	parsed_add_row(report, PART_TASK);
	parsed_add_key(report, "tid", tid);
	parsed_add_key(report, "range", parse_word(&line) ?: "");

	const char *access = parse_word(&line) ?: "";
	const size_t length = strlen(access) - !!*access;

	parsed_add_figure(report, "access", arena_copy(&report->arena, access, length));
	parsed_add_figure(report, "sharing", access + length);
	parsed_add_figure(report, "offset", parse_word(&line) ?: "");

	/* Where the record has no inode, 7.3 gives a build id or a blank. */
	const char *inode = strsep(&line, " ");
	const bool is_number = text_to_u64(inode, &(u64){ 0 });

	parsed_add_figure(report, "inode", is_number ? inode : "0");
	parsed_add_figure(report, "build_id", is_number ? "" : inode);
	parsed_add_figure(report, "path", line ?: "");
}

/* PID TID PPID |COMM, with the comm indented by its depth. Gives the tid. */
static const char *parse_task(struct parsed_report *report, char *line, const char *above)
{
	char *numbers = strsep(&line, "|");
	const char *pid = parse_word(&numbers) ?: "", *tid = parse_word(&numbers) ?: "";

	parsed_add_row(report, PART_TASK);
	parsed_add_key(report, "tid", tid);
	parsed_add_figure(report, "pid", pid);
	parsed_add_figure(report, "ppid", numbers);
	parsed_add_figure(report, "depth", arena_format(&report->arena, "%zu", strspn(line, " ")));
	parsed_add_figure(report, "after", above);
	parsed_add_figure(report, "comm", line);
	return tid;
}

bool parse_tasks(struct lines *lines, struct parsed_report *report)
{
	const char *tid = "";

	for (char *line; (line = lines_next(lines));) {
		if (*line == '#' || !*line)
			continue;
		if (line[strspn(line, " -0123456789")] == '|')
			tid = parse_task(report, line, tid);
		else
			parse_map(report, tid, line);
	}
	return *tid;
}
