/*
 * The corpus asks every option, sort key and field of `report` and `c2c report`: perfreplay's, and
 * those that the perf on PATH and the perfs of `make perfs` print as help.
 */
#include <regex.h>

#include "analysis/query.h"
#include "base/interner.h"
#include "base/text.h"
#include "corpus/case.h"
#include "corpus/corpus.h"
#include "hist/keys.h"
#include "hist/measures.h"
#include "oracle/command.h"
#include "tests/support/test.h"

#define HELP_SECONDS 60

/* What no query can ask, in either command. */
static const struct {
	const char *names, *reason;
} exempt[] = {
	{ "--tui --gtk", "they open an interactive browser" },
	{ "--objdump --addr2line --disassembler-style --prefix --prefix-strip --source",
	  "they run a program, reach a shell or read source files" },
	{ "--input --symfs --kallsyms --vmlinux --extend", "a case names its own files" },
	{ "--engine --workers --format --help", "they are for the caller of a query" },
	{ "ipc_lbr", "it needs binaries to disassemble" },
};

/* The options whose value is a list of names. In perf's help, the pattern's group holds some. */
static const struct list_option {
	const char *command, *name, *letter, *pattern;
} list_options[] = {
	{ "report", "--sort", "-s", "key\\(s\\):(.*)" },
	{ "report", "--fields", "-F", "field\\(s\\):(.*)" },
	{ "report", "--call-graph", "-g", "\\(([a-z|]+)\\)" },
	{ "c2c report", "--coalesce", "-c", "fields: (.*)" },
	{ "c2c report", "--display", "-d", "([a-z]+(,[a-z]+)+)" },
};

static const struct analysis *const commands[] = { &analysis_report, &analysis_c2c };

struct audit {
	struct interner asked; /* "report -s", "report --sort", "report comm" */
	struct buffer missing;
	size_t names_seen;
	struct arena arena;
};

static void audit_destroy(struct audit *audit)
{
	interner_destroy(&audit->asked);
	buffer_destroy(&audit->missing);
	arena_destroy(&audit->arena);
}

static void mark(struct audit *audit, const char *command, const char *name)
{
	interner_add_text(&audit->asked, arena_format(&audit->arena, "%s %s", command, name));
}

static bool is_asked(struct audit *audit, const char *command, const char *name)
{
	return interner_find_text(&audit->asked,
				  arena_format(&audit->arena, "%s %s", command, name));
}

static const struct list_option *find_list_option(const char *command, const char *option)
{
	for (const struct list_option *list = list_options;
	     list < list_options + ARRAY_SIZE(list_options); list++)
		if (!strcmp(list->command, command) &&
		    (!strcmp(list->name, option) || !strcmp(list->letter, option)))
			return list;
	return NULL;
}

static void mark_query(struct audit *audit, const char *command, struct option_list words)
{
	for (size_t i = 0; i < words.count; i++) {
		CLEANUP(vector_destroy) struct strings names = { 0 };
		const char *word = words.items[i], *equals = strchr(word, '=');
		const char *next = i + 1 < words.count ? words.items[i + 1] : "";
		const char *option =
			arena_format(&audit->arena, "%.*s", (int)strcspn(word, "="), word);

		if (*word != '-')
			continue;
		mark(audit, command, option);
		/* perf's help has one line for both forms of a switch. */
		if (text_starts_with(option, "--no-"))
			mark(audit, command,
			     arena_format(&audit->arena, "--%s", option + strlen("--no-")));
		if (find_list_option(command, option))
			text_split(equals ? equals + 1 : next, ",+{}", &audit->arena, &names);
		vector_each(name, &names)
			mark(audit, command, *name);
	}
}

/* A query that expects an error shows nothing of what its options do, and so does not count. */
static void mark_corpus(struct audit *audit)
{
	CLEANUP(vector_destroy) struct strings folders = { 0 };
	const char *corpus;

	assert_ok(corpus_find_default(&audit->arena, &corpus));
	assert_ok(corpus_list(corpus, &audit->arena, &folders));
	vector_each(folder, &folders) {
		CLEANUP(case_destroy) struct corpus_case loaded = { 0 };

		assert_ok(case_load(*folder, &loaded));
		vector_each(query, &loaded.queries) {
			const struct analysis *analysis = query_find_analysis(query->words);

			if (analysis && !query->error)
				mark_query(audit, analysis->name, query->words);
		}
	}
}

static bool is_exempt(struct audit *audit, const char *name)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(exempt); i++)
		text_split(exempt[i].names, " ", &audit->arena, &names);
	vector_each(other, &names)
		if (!strcmp(*other, name))
			return true;
	return false;
}

static void require(struct audit *audit, const char *command, const char *name)
{
	audit->names_seen++;
	if (!is_asked(audit, command, name) && !is_exempt(audit, name))
		buffer_format(&audit->missing, "%s %s; ", command, name);
}

static const char *group_text(struct audit *audit, const char *text, regmatch_t group)
{
	return arena_format(&audit->arena, "%.*s", (int)(group.rm_eo - group.rm_so),
			    text + group.rm_so);
}

static void require_listed(struct audit *audit, const struct list_option *list, const char *help)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	regmatch_t match[2];
	regex_t pattern;

	assert_int_equal(regcomp(&pattern, list->pattern, REG_EXTENDED), 0);
	for (; !regexec(&pattern, help, ARRAY_SIZE(match), match, 0); help += match[0].rm_eo)
		text_split(group_text(audit, help, match[1]), " \t\n,|", &audit->arena, &names);
	regfree(&pattern);
	if (!names.count)
		fail_msg("the help of %s %s lists no names", list->command, list->name);
	vector_each(name, &names)
		require(audit, list->command, *name);
}

/* An option's help starts a line, as `  -s, --sort` or `      --sort`, and runs up to the next. */
static void require_options(struct audit *audit, const char *command, const char *help, bool lists)
{
	regmatch_t match[4], next;
	regex_t start;

	assert_int_equal(regcomp(&start, "\n {2,8}((-.), )?(--[a-z0-9-]+)", REG_EXTENDED), 0);
	while (!regexec(&start, help, ARRAY_SIZE(match), match, 0)) {
		const char *name = group_text(audit, help, match[3]);
		const struct list_option *list = lists ? find_list_option(command, name) : NULL;

		if (match[2].rm_so >= 0 &&
		    is_asked(audit, command, group_text(audit, help, match[2])))
			mark(audit, command, name);
		require(audit, command, name);
		help += match[0].rm_eo;
		if (regexec(&start, help, 1, &next, 0))
			next.rm_so = (regoff_t)strlen(help);
		if (list)
			require_listed(audit, list,
				       group_text(audit, help, (regmatch_t){ 0, next.rm_so }));
	}
	regfree(&start);
}

TEST(what_no_query_asks_is_named)
{
	static const char *words[] = { "report", "-s", "{comm,dso}", "--no-inline",
				       "--fields=+period" };
	static const char help[] = "\n    -s, --sort <key>  sort by key(s): comm\n\t\t  dso cpu"
				   "\n    -F, --fields <key>  output field(s): period ipc_lbr"
				   "\n    -n, --show-nr-samples  as --sort sample"
				   "\n        --inline\n        --tui\n";
	CLEANUP(audit_destroy) struct audit audit = { 0 };

	mark_query(&audit, "report", (struct option_list){ words, ARRAY_SIZE(words) });
	require_options(&audit, "report", help, true);
	require_options(&audit, "c2c report", "\n        --inline", true);
	assert_string_equal(buffer_text(&audit.missing),
			    "report cpu; report --show-nr-samples; c2c report --inline; ");
}

TEST(nothing_exempt_is_asked)
{
	CLEANUP(audit_destroy) struct audit audit = { 0 };

	mark_corpus(&audit);
	for (size_t i = 0; i < ARRAY_SIZE(exempt); i++) {
		CLEANUP(vector_destroy) struct strings names = { 0 };

		text_split(exempt[i].names, " ", &audit.arena, &names);
		vector_each(name, &names)
			if (is_asked(&audit, "report", *name))
				fail_msg("a query has %s, though %s", *name, exempt[i].reason);
	}
}

/* report's help has the options that all analyses share, so c2c is held only to its own. */
TEST(the_corpus_asks_all_that_perfreplay_has)
{
	CLEANUP(audit_destroy) struct audit audit = { 0 };
	AUTO_FREE char *help = NULL;
	size_t size;
	FILE *out = open_memstream(&help, &size);

	assert_non_null(out);
	query_write_options(&analysis_report, "", out);
	assert_int_equal(fclose(out), 0);
	mark_corpus(&audit);
	require_options(&audit, analysis_report.name, help, false);
	assert_true(audit.names_seen);
	for (const struct option_spec *spec = analysis_c2c.options; spec->name; spec++)
		if (!spec->letter ||
		    !is_asked(&audit, analysis_c2c.name, (char[]){ '-', spec->letter, 0 }))
			require(&audit, analysis_c2c.name,
				arena_format(&audit.arena, "--%s", spec->name));
	for (const struct key *key = report_keys; key->name; key++)
		require(&audit, "report", key->name);
	for (const struct measure *measure = report_measures; measure->name; measure++)
		require(&audit, "report", measure->name);
	assert_string_equal(buffer_text(&audit.missing), "");
}

/* The state is the perf, or NULL if it is not there. */
static void the_corpus_asks_all_that_perf_has(void **state)
{
	CLEANUP(audit_destroy) struct audit audit = { 0 };
	const struct perf *perf = *state;

	if (!perf) {
		skip();
		return;
	}
	mark_corpus(&audit);
	for (size_t i = 0; i < ARRAY_SIZE(commands); i++) {
		CLEANUP(process_result_destroy) struct process_result result = { 0 };
		CLEANUP(perf_command_destroy) struct perf_command command = { perf };
		CLEANUP(vector_destroy) struct strings words = { 0 };
		size_t before = audit.names_seen;

		text_split(commands[i]->name, " ", &audit.arena, &words);
		vector_push(&words, "-h");
		perf_command_set(&command, (struct option_list){ words.items, words.count });
		assert_ok(perf_command_run(&command, HELP_SECONDS, &result));
		require_options(&audit, commands[i]->name, buffer_text(&result.errors), true);
		assert_true(audit.names_seen > before);
	}
	assert_string_equal(buffer_text(&audit.missing), "");
}

int main(void)
{
	static const char *const names[] = { "perf", "perf-old", "perf-lts", "perf-new" };
	CLEANUP(vector_destroy) struct VECTOR(struct CMUnitTest) tests = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct perf *perfs[ARRAY_SIZE(names)] = { 0 };

	vector_push(&tests, (struct CMUnitTest)cmocka_unit_test(what_no_query_asks_is_named));
	vector_push(&tests, (struct CMUnitTest)cmocka_unit_test(nothing_exempt_is_asked));
	vector_push(&tests,
		    (struct CMUnitTest)cmocka_unit_test(the_corpus_asks_all_that_perfreplay_has));
	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		const char *path =
			i ? arena_format(&arena, "%s/%s", getenv("BUILD") ?: "build", names[i])
			  : names[i];

		error_destroy(perf_open(path, &perfs[i]));
		vector_push(&tests,
			    { arena_format(&arena, "the_corpus_asks_all_that_%s_has", names[i]),
			      the_corpus_asks_all_that_perf_has, .initial_state = perfs[i] });
	}
	int failures = _cmocka_run_group_tests("tests", tests.items, tests.count, NULL, NULL);

	for (size_t i = 0; i < ARRAY_SIZE(perfs); i++)
		perf_destroy(perfs[i]);
	return failures;
}
