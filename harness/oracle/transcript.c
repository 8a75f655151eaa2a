#include "oracle/transcript.h"

#include "base/file.h"
#include "base/line_diff.h"
#include "base/text.h"
#include "oracle/allowed.h"
#include "oracle/command.h"
#include "oracle/conditions.h"
#include "oracle/ending.h"

#define ERROR_PREFIX "stderr: "
#define FAILURE_PREFIX "ending: "
#define VDSO_COPY "/tmp/perf-vdso.so-"
#define WRITTEN_LIMIT (256 * MIB)

/* Lines that tell of the host, the file's date, chance, or a build's libraries and counters. */
static const char *const noise[] = {
	"# (Tip: ",	      "# (Cannot load tips",   "# captured on", "\"captured-on\"",
	"addr2line",	      "[ perf data convert: ", ".gcda:",	"unwind: target platform=",
	"# missing features",
};

struct transcriber {
	const struct question *question;
	struct perf_command command;
	struct judgement *judgement;
	const struct conditions *conditions;
};

static void transcriber_destroy(struct transcriber *transcriber)
{
	perf_command_destroy(&transcriber->command);
}

static bool is_noise(const char *line)
{
	for (size_t i = 0; i < ARRAY_SIZE(noise); i++)
		if (strstr(line, noise[i]))
			return true;
	return false;
}

/* Where the capture has no CPUID, `data convert` gives that of this host. */
static bool is_hosts_cpuid(const struct transcriber *transcriber, const char *line)
{
	return transcriber->conditions && conditions_hold(transcriber->conditions, HAS_NO_CPUID) &&
	       text_starts_with(line, "\t\t\"cpuid\": ");
}

/* perf reads this host's vdso through a temporary file, and prints that file's random name. */
static void name_vdso(struct buffer *line)
{
	for (char *copy; (copy = strstr(buffer_text(line), VDSO_COPY));) {
		AUTO_FREE char *rest =
			memory_copy_text(copy + strnlen(copy, strlen(VDSO_COPY "XXXXXX")));

		line->count = copy - buffer_text(line);
		buffer_format(line, "[vdso]%s", rest);
	}
}

/* Tabs stay, since `script` indents with them. */
static void append_line(struct transcriber *transcriber, const char *prefix, const char *line)
{
	CLEANUP(buffer_destroy) struct buffer outside = { 0 };
	CLEANUP(buffer_destroy) struct buffer placeless = { 0 };
	struct buffer *out = &transcriber->judgement->answer;

	if (transcriber->command.scratch)
		text_append_replaced(&outside, line, transcriber->command.scratch, "SCRATCH");
	else
		buffer_append_text(&outside, line);
	question_append_without_paths(transcriber->question, buffer_text(&outside), &placeless);
	name_vdso(&placeless);
	while (placeless.count && strchr(" \t", *vector_last(&placeless)))
		placeless.count--;
	buffer_append_text(out, prefix);
	text_append_printable_with_tabs(out, buffer_text(&placeless));
	buffer_append_text(out, "\n");
}

static void append_output(struct transcriber *transcriber, struct buffer *text)
{
	for (char *rest = buffer_text(text); rest && *rest;) {
		const char *line = strsep(&rest, "\n");

		if (!is_noise(line) && !is_hosts_cpuid(transcriber, line))
			append_line(transcriber, "", line);
	}
}

/* The usage text lists the build's options, which are no part of the answer. */
static void append_errors(struct transcriber *transcriber, struct buffer *text)
{
	for (char *rest = buffer_text(text); rest && !text_starts_with(rest, " Usage: ");) {
		const char *line = strsep(&rest, "\n");

		if (line[strspn(line, " \t")] && !is_noise(line))
			append_line(transcriber, ERROR_PREFIX, line);
	}
}

static void judge_ending(struct transcriber *transcriber, struct process_result *result)
{
	CLEANUP(buffer_destroy) struct buffer reason = { 0 };
	const struct perf *perf = transcriber->command.perf;
	struct judgement *judgement = transcriber->judgement;
	enum verdict verdict = ending_classify(result, &reason);

	if (verdict == VERDICT_SAME && result->code) {
		verdict = VERDICT_REFUSED;
		ending_quote_refusal(result, &reason);
	}
	judgement->tested_refused = verdict == VERDICT_REFUSED || verdict == VERDICT_UNSUPPORTED;
	judgement->lacks_feature = verdict == VERDICT_UNSUPPORTED;
	if (judgement->lacks_feature && !ending_is_too_old(perf, buffer_text(&reason)))
		verdict = VERDICT_REFUSED;
	if (verdict != VERDICT_SAME)
		judgement_decide(judgement, verdict, "%s: %s", perf->name, buffer_text(&reason));

	/* How much is printed before a crash is chance. */
	if (result->end == PROCESS_EXITED) {
		append_output(transcriber, &result->output);
		append_errors(transcriber, &result->errors);
	}
	if (verdict != VERDICT_SAME) {
		buffer_append_text(&judgement->answer, FAILURE_PREFIX);
		process_describe_end(result, &judgement->answer);
		buffer_append_text(&judgement->answer, "\n");
	}
}

static struct error *run_step(struct transcriber *transcriber, struct option_list words,
			      const struct allowed_paths *paths)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(buffer_destroy) struct buffer written = { 0 };
	struct perf_command *command = &transcriber->command;
	struct allowed_call call;

	TRY(allowed_call_build(words, paths, &command->arena, &call));
	if (!call.has_symfs)
		TRY(conditions_cache_binaries(transcriber->conditions, paths->symfs, command));
	perf_command_set(command, call.arguments);
	TRY(perf_command_run(command, transcriber->question->seconds, &result));
	judge_ending(transcriber, &result);
	if (call.result != ALLOWED_WRITES_TEXT || !file_exists(paths->output))
		return NULL;
	TRY(file_read(paths->output, WRITTEN_LIMIT, &written));
	append_output(transcriber, &written);
	command->written = paths->output;
	return NULL;
}

static struct allowed_paths paths_of(const struct question *question, const char *output)
{
	return (struct allowed_paths){ .capture = question->capture,
				       .folder = question->folder,
				       .symfs = question->symfs,
				       .kallsyms = question->kallsyms,
				       .output = output };
}

struct error *transcript_check(const struct question *question, struct arena *arena,
			       struct strings *captures)
{
	const struct allowed_paths paths = paths_of(question, "output");
	const struct option_list steps[] = { question->words, question->then };

	for (size_t i = 0; i < ARRAY_SIZE(steps) && (!i || steps[i].count); i++) {
		struct allowed_call call;

		TRY(allowed_call_build(steps[i], &paths, arena, &call));
		if (!i && question->then.count && call.result != ALLOWED_WRITES_CAPTURE)
			return error_create(ERROR_USAGE,
					    "'%s' writes no capture for 'then' to read",
					    call.command);
		for (size_t k = 0; k < call.captures.count; k++)
			vector_push(captures, call.captures.items[k]);
	}
	return NULL;
}

/* The keys type, typeoff and typecln are worked out from the sampled instruction. */
static bool disassembles(const struct question *question)
{
	const struct option_list *words = &question->words;

	for (size_t i = 1; i < words->count && !strcmp(words->items[0], "report"); i++)
		if (strstr(words->items[i], "type") && !strstr(words->items[i], "-type"))
			return true;
	return !strcmp(words->items[0], "annotate");
}

/* Why perf could not annotate on this host, or NULL. */
static const char *find_missing_disassembler(const struct question *question,
					     const struct conditions *conditions)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	const struct process_request request = { (const char *[]){ "objdump", "--help", NULL },
						 .seconds = question->seconds };

	if (!disassembles(question))
		return NULL;
	CLEANUP(error_cleanup) struct error *error = process_run(&request, &result);
	if (error)
		return "it needs objdump to annotate";
	if (!conditions_hold(conditions, HAS_OTHER_MACHINE) &&
	    !strstr(buffer_text(&result.output), "x86-64"))
		return "it needs an objdump for x86-64 to annotate";
	return NULL;
}

struct error *transcript_take(const struct perf *perf, const struct question *question,
			      struct judgement *judgement)
{
	CLEANUP(conditions_destroy) struct conditions conditions = { 0 };
	CLEANUP(transcriber_destroy)
	struct transcriber transcriber = { question, { perf }, judgement, &conditions };
	struct perf_command *command = &transcriber.command;

	/* If the capture cannot be read, perf will say so. */
	error_destroy(conditions_from_capture(&conditions, question->capture));
	const char *obstacle = conditions_find_missing_library(&conditions, perf)
				       ?: find_missing_disassembler(question, &conditions);
	if (obstacle) {
		judgement_skip(judgement, perf->name, obstacle);
		return NULL;
	}
	TRY(perf_command_make_scratch(command));

	struct allowed_paths paths =
		paths_of(question, arena_format(&command->arena, "%s/first", command->scratch));
	AUTO_FREE char *vmlinux = perf_command_find_vmlinux(question);

	paths.vmlinux = vmlinux;
	TRY(run_step(&transcriber, question->words, &paths));
	if (question->then.count && judgement->verdict == VERDICT_SAME) {
		perf_command_chain(command);
		paths.capture = paths.output;
		paths.output = arena_format(&command->arena, "%s/second", command->scratch);
		TRY(run_step(&transcriber, question->then, &paths));
	}
	perf_command_describe(command, &judgement->command);
	return NULL;
}

void transcript_append_output(const struct question *question, struct buffer *text,
			      struct buffer *out)
{
	struct judgement judgement = { .answer = *out };

	append_output(&(struct transcriber){ question, .judgement = &judgement }, text);
	*out = judgement.answer;
}

void transcript_select_output(const char *transcript, struct buffer *out)
{
	for (const char *line = transcript, *end; (end = strchr(line, '\n')); line = end + 1)
		if (!text_starts_with(line, ERROR_PREFIX) &&
		    !text_starts_with(line, FAILURE_PREFIX))
			buffer_append(out, line, end + 1 - line);
}

bool transcript_shows_failure(const char *transcript)
{
	return text_starts_with(transcript, FAILURE_PREFIX) ||
	       strstr(transcript, "\n" FAILURE_PREFIX);
}

static bool ended_badly(const struct judgement *judgement)
{
	return judgement->verdict == VERDICT_CRASHED || judgement->verdict == VERDICT_TIMED_OUT;
}

static bool differ_in_spacing_only(struct buffer *a, struct buffer *b)
{
	return !strcmp(text_fold_blanks(buffer_text(a)), text_fold_blanks(buffer_text(b)));
}

struct error *transcript_compare(const struct perf *reference, const struct perf *tested,
				 const struct question *question, struct judgement *judgement)
{
	CLEANUP(judgement_destroy) struct judgement expected = { 0 };

	TRY(transcript_take(reference, question, &expected));
	TRY(transcript_take(tested, question, judgement));
	if (ended_badly(judgement) || judgement->verdict == VERDICT_UNSUPPORTED)
		return NULL;
	if (ended_badly(&expected) || expected.verdict == VERDICT_UNSUPPORTED) {
		judgement_destroy(judgement);
		*judgement = expected;
		expected = (struct judgement){ 0 };
	} else if (expected.verdict == VERDICT_REFUSED && judgement->verdict == VERDICT_REFUSED) {
		judgement_decide(judgement, VERDICT_UNSUPPORTED, "both refuse: %s",
				 buffer_text(&expected.reason));
	} else if (expected.verdict == VERDICT_REFUSED) {
		judgement_decide(judgement,
				 expected.lacks_feature ? VERDICT_UNSUPPORTED : VERDICT_REFUSED,
				 "%s", buffer_text(&expected.reason));
	} else if (judgement->verdict == VERDICT_SAME &&
		   line_diff(buffer_text(&expected.answer), buffer_text(&judgement->answer),
			     &judgement->detail)) {
		judgement_decide(judgement, VERDICT_DIFFERS,
				 "the first prints -, and the second +");
		judgement->cosmetic = differ_in_spacing_only(&expected.answer, &judgement->answer);
	}
	return NULL;
}
