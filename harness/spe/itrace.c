#include "spe/itrace.h"

#include <ctype.h>
#include <errno.h>

#define ALL_LETTERS "ibfmtaM"
#define EVERY_EVENT "i1ibfmtaM"
#define DECLARED_LETTER 'f'

/* They ask for what only other kinds of trace have. perf accepts them, and they do nothing. */
#define IDLE_LETTERS "xwpoeIAZq"

static const struct itrace_event perf_events[] = {
	{ "l1d-miss", BIT(SPE_L1D_REFILL), 0, 'f' }, { "l1d-access", BIT(SPE_L1D_ACCESS), 0, 'f' },
	{ "llc-miss", BIT(SPE_LLC_MISS), 0, 'm' },   { "llc-access", BIT(SPE_LLC_ACCESS), 0, 'm' },
	{ "tlb-miss", BIT(SPE_TLB_WALK), 0, 't' },   { "tlb-access", BIT(SPE_TLB_ACCESS), 0, 't' },
	{ "branch", 0, ITRACE_BRANCH, 'b' },	     { "remote-access", BIT(SPE_REMOTE), 0, 'a' },
	{ "memory", 0, ITRACE_MEMORY, 'M' },	     { "instructions", 0, ITRACE_ANY, 'i' },
};

static const char *skip_number(const char *text)
{
	return text + strspn(text, "0123456789");
}

/* SPE samples one operation in so many, so a period in ticks or in time has no meaning. */
static struct error *read_period(struct itrace *itrace, const char **text)
{
	const char *end = skip_number(*text);

	errno = 0;
	itrace->period = end > *text ? strtoull(*text, NULL, 10) : 0;
	if (errno || !itrace->period || *end != 'i')
		return error_create(ERROR_USAGE, "--itrace: for Arm SPE, 'i' needs a period in "
						 "instructions, as in i1i or i100i");
	*text = end + 1;
	return NULL;
}

static struct error *read_letters(struct itrace *itrace, const char *text, bool *selected)
{
	while (*text) {
		const u8 letter = *text++;

		if (letter == 'i')
			TRY(read_period(itrace, &text));
		if (letter == 'l' || letter == 's')
			text = skip_number(text);
		itrace->branch_stacks |= letter == 'l';
		if (letter == 'c' || letter == 'r')
			selected['b'] = true;
		else if (strchr(ALL_LETTERS IDLE_LETTERS "ls, ", letter))
			selected[letter] = true;
		else
			return error_create(ERROR_USAGE,
					    "--itrace: '%c' is not supported; for Arm SPE use iNi, "
					    "b, f, m, t, a, M and l",
					    isgraph(letter) ? letter : '?');
	}
	return NULL;
}

struct error *itrace_parse(struct itrace *itrace, const char *text, const struct schema *schema)
{
	bool selected[UINT8_MAX + 1] = { 0 };

	*itrace = (struct itrace){ .period = 1 };
	TRY(read_letters(itrace, text && *text ? text : EVERY_EVENT, selected));
	for (size_t i = 0; i < ARRAY_SIZE(perf_events); i++)
		if (selected[(u8)perf_events[i].letter])
			itrace->events[itrace->event_count++] = perf_events[i];
	for (u8 bit = 0; bit < 64 && selected[DECLARED_LETTER]; bit++) {
		const char *name = bit_field_name(schema->spe_events, bit);

		if (name && !bit_field_name(&spe_event_names, bit))
			itrace->events[itrace->event_count++] =
				(struct itrace_event){ name, BIT(bit), 0, DECLARED_LETTER };
	}
	return NULL;
}
