/* The parsers of perf's text. The whole input and its first half are compared as two answers. */
#include "oracle/canonical.h"
#include "oracle/cosmetic.h"
#include "oracle/divergence.h"
#include "oracle/run.h"
#include "tests/fuzz/fuzz.h"

static void parse(enum comparison_kind kind, const u8 *bytes, size_t size,
		  struct parsed_report *report)
{
	struct buffer borrowed = { (u8 *)bytes, size, size };
	const struct run_result run = { .kind = kind,
					.last = FORM_LAYOUT,
					.processes = { { .output = borrowed, .errors = borrowed },
						       { .output = borrowed } } };

	run_parse(&run, report);
}

static void compare(enum comparison_kind kind, const u8 *bytes, size_t size)
{
	CLEANUP(parsed_destroy) struct parsed_report whole = { 0 }, half = { 0 };
	CLEANUP(conditions_destroy) struct conditions conditions = { 0 };
	CLEANUP(table_destroy) struct table table = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	parse(kind, bytes, size, &whole);
	parse(kind, bytes, size / 2, &half);
	parsed_match_equal(&whole, &half);
	canonical_append_answer(&whole, &text);
	canonical_append_difference(&whole, &half, &text);
	for (size_t i = 0; divergences[i].name; i++) {
		/* Some drop every row, so each input gets a different few. */
		if ((size + i) % 4)
			continue;
		divergence_edit(&divergences[i], &conditions, &whole);
		divergence_edit(&divergences[i], &conditions, &half);
	}
	parsed_match_sums(&whole, &half);
	parsed_tabulate(&whole, &half, &table);
	cosmetic_only(&whole, &half, size % 2);
}

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	compare(COMPARE_REPORT, bytes, size);
	compare(COMPARE_C2C, bytes, size);
	compare(COMPARE_FUTEX, bytes, size);
	return 0;
}
