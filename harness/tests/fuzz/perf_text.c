/* The parsers of perf's text. The whole input and its first half are compared as two answers. */
#include "oracle/cosmetic.h"
#include "oracle/divergence.h"
#include "oracle/reading.h"
#include "tests/fuzz/fuzz.h"

static void parse(const char *analysis, const u8 *bytes, size_t size, struct sheet *sheet)
{
	struct buffer borrowed = { (u8 *)bytes, size, size };
	const struct reading reading = { .analysis = analysis,
					 .result = { .output = borrowed, .errors = borrowed } };

	reading_parse(&reading, sheet);
}

static void compare(const char *analysis, const u8 *bytes, size_t size)
{
	CLEANUP(sheet_destroy) struct sheet whole = { 0 }, half = { 0 };
	CLEANUP(survey_destroy) struct survey survey = { 0 };
	CLEANUP(table_destroy) struct table table = { 0 };

	parse(analysis, bytes, size, &whole);
	parse(analysis, bytes, size / 2, &half);
	if (sheet_settle_equal(&whole, &half))
		sheet_same_order(&whole, &half);
	for (size_t i = 0; divergences[i].name; i++) {
		/* Some drop every row, so each input gets a different few. */
		if (divergences[i].remedy == REMEDY_REFUSAL || (size + i) % 4)
			continue;
		divergence_edit(&divergences[i], &survey, &whole);
		divergence_edit(&divergences[i], &survey, &half);
	}
	sheet_settle_sums(&whole, &half);
	sheet_tabulate(&whole, &half, &table);
	cosmetic_only(&whole, &half);
}

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	compare("report", bytes, size);
	compare("c2c", bytes, size);
	compare("futex", bytes, size);
	return 0;
}
