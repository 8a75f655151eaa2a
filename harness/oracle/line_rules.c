#include "oracle/line_rules.h"

#include <ctype.h>

#include "base/text.h"
#include "oracle/reword.h"

#define DIGITS "0123456789"
#define MODIFIERS "ukhpGH"
#define JIT_PREFIX "/tmp/perf-"
#define JIT_SUFFIX ".map"
#define ANONYMOUS "//anon"

static void replace(struct buffer *line, const char *at, size_t length, const char *by)
{
	const char *text = buffer_text(line);
	AUTO_FREE char *edited = memory_format("%.*s%s%s", (int)(at - text), text, by, at + length);

	line->count = 0;
	buffer_append_text(line, edited);
}

static size_t common_length(struct line_pair *pair)
{
	const char *ours = buffer_text(&pair->ours), *perfs = buffer_text(&pair->perfs);
	size_t length = 0;

	while (ours[length] && ours[length] == perfs[length])
		length++;
	return length;
}

bool line_align_protection(struct line_pair *pair)
{
	static const char lost[] = "]: ---p ";
	const char *record = strstr(buffer_text(&pair->ours), "PERF_RECORD_MMAP2 ");
	const char *at = record ? strstr(record, "]: ") : NULL;

	if (!at || strlen(at) < strlen(lost) || text_starts_with(at, lost) ||
	    !strstr(buffer_text(&pair->perfs), lost))
		return false;
	replace(&pair->ours, at, strlen(lost), lost);
	return true;
}

/* The length of the path of a JIT map that the text starts with, or 0. */
static size_t jit_path_length(const char *text)
{
	if (!text_starts_with(text, JIT_PREFIX))
		return 0;

	size_t length = strlen(JIT_PREFIX) + strspn(text + strlen(JIT_PREFIX), DIGITS);
	return text_starts_with(text + length, JIT_SUFFIX) ? length + strlen(JIT_SUFFIX) : 0;
}

bool line_align_anonymous_code(struct line_pair *pair)
{
	size_t same = common_length(pair);

	/* Both paths start with a slash. */
	if (!same--)
		return false;

	const char *ours = buffer_text(&pair->ours) + same;
	size_t length = jit_path_length(ours);
	if (!length || !text_starts_with(buffer_text(&pair->perfs) + same, ANONYMOUS))
		return false;
	replace(&pair->ours, ours, length, ANONYMOUS);
	return true;
}

bool line_lists_anonymous_code(const char *line)
{
	const char *path = line + strspn(line, " ");

	return path > line && (!strcmp(path, ANONYMOUS) || jit_path_length(path) == strlen(path));
}

bool line_align_absent_cpu(struct line_pair *pair)
{
	const char *ours = buffer_text(&pair->ours);
	size_t start = common_length(pair);
	char *end;

	while (start && ours[start - 1] == '0')
		start--;
	if (!start || ours[start - 1] != '[' || !isdigit((u8)ours[start]) ||
	    !text_starts_with(buffer_text(&pair->perfs) + start, "000]") ||
	    strtoull(ours + start, &end, 10) < pair->conditions->cpus_present || *end != ']')
		return false;
	replace(&pair->ours, ours + start, end - (ours + start), "000");
	return true;
}

/* Up to the blanks before the first word that differs. */
static size_t common_words_length(struct line_pair *pair)
{
	const char *ours = buffer_text(&pair->ours);
	size_t length = common_length(pair);

	while (length && ours[length - 1] != ' ')
		length--;
	while (length && ours[length - 1] == ' ')
		length--;
	return length;
}

/* "cycles:H: " for "cycles: ", or "cycles:H" for "cycles". The other labels are padded to match. */
bool line_align_modifiers(struct line_pair *pair)
{
	const char *ours = buffer_text(&pair->ours);
	const size_t start = common_words_length(pair);

	ours += start;

	const char *perfs = buffer_text(&pair->perfs) + start;
	const char *name = ours + strspn(ours, " "), *rest = perfs + strspn(perfs, " ");
	const size_t length = strcspn(name, " ");
	const bool is_label = length && name[length - 1] == ':';

	if (!isalpha((u8)*name) || (!is_label && start) ||
	    strncmp(name, rest, length - is_label) != 0)
		return false;
	rest += length - is_label;
	if (*rest == ':' && strspn(rest + 1, MODIFIERS))
		rest += 1 + strspn(rest + 1, MODIFIERS);
	if ((is_label && *rest++ != ':') || (*rest && *rest != ' '))
		return false;

	AUTO_FREE char *word = memory_format("%.*s", (int)(name + length - ours), ours);

	if (rest - perfs == name + length - ours && text_starts_with(perfs, word))
		return false;
	replace(&pair->perfs, perfs, rest - perfs, word);
	return true;
}

/* The length of blanks and a word that starts with a letter and ends with a colon; or 0. */
static size_t label_length(const char *text)
{
	const size_t blanks = strspn(text, " "), length = blanks + strcspn(text + blanks, " ");

	return isalpha((u8)text[blanks]) && text[length - 1] == ':' ? length : 0;
}

/* The label that follows the time or the period. */
bool line_align_event_name(struct line_pair *pair)
{
	const char *ours = buffer_text(&pair->ours);
	const size_t start = common_words_length(pair);
	const char *perfs = buffer_text(&pair->perfs) + start;
	AUTO_FREE char *label =
		memory_format("%.*s", (int)label_length(ours + start), ours + start);

	if (!start || !strchr(DIGITS ":", ours[start - 1]) || !*label || !label_length(perfs) ||
	    (label_length(perfs) == strlen(label) && text_starts_with(perfs, label)))
		return false;
	replace(&pair->perfs, perfs, label_length(perfs), label);
	return true;
}

bool line_align_raw_type(struct line_pair *pair)
{
	static const char constant[] = "4 (PERF_TYPE_RAW)", pmu[] = "4 (cpu)";
	const char *at = strstr(buffer_text(&pair->perfs), constant);

	if (!at || !strstr(buffer_text(&pair->ours), pmu))
		return false;
	replace(&pair->perfs, at, strlen(constant), pmu);
	return true;
}

/* Neither the name nor the fields are left to compare. */
bool line_align_unknown_tracepoint(struct line_pair *pair)
{
	const char *perfs = buffer_text(&pair->perfs);

	if (!text_starts_with(perfs, "unknown tracepoint id=") ||
	    !text_ends_with(perfs, ": (no trace field)") ||
	    !strstr(buffer_text(&pair->ours), ": trace_fields: "))
		return false;
	pair->ours.count = pair->perfs.count = 0;
	return true;
}

/* "{a,b}" becomes a line for each member. */
bool line_align_group(struct line_pair *pair)
{
	char *ours = buffer_text(&pair->ours);
	const char *brace = strchr(ours, '{');

	if (!brace || !text_ends_with(ours, "}") || strchr(buffer_text(&pair->perfs), '{'))
		return false;
	for (char *comma = ours; (comma = strchr(comma, ','));)
		*comma = '\n';
	pair->ours.count--;
	replace(&pair->ours, ours, brace + 1 - ours, "");
	return true;
}

/* Where ours has one of the symbols and an offset in it, perf may have anything. */
static bool align_symbol(struct line_pair *pair, const struct interner *symbols)
{
	const char *ours = buffer_text(&pair->ours), *perfs = buffer_text(&pair->perfs);
	const size_t same = common_length(pair);

	for (size_t start = 1; start <= same; start++) {
		for (size_t end = start; ours[start - 1] == ' ' && ours[end++];) {
			if (!strchr("+ ", ours[end]) ||
			    !interner_find(symbols, ours + start, end - start))
				continue;
			const char *rest = ours + end + strcspn(ours + end, " ");

			if (!text_ends_with(perfs + start, rest))
				continue;
			pair->perfs.count = 0;
			buffer_append_text(&pair->perfs, ours);
			return true;
		}
	}
	return false;
}

bool line_align_nested_symbol(struct line_pair *pair)
{
	return align_symbol(pair, &pair->conditions->nested);
}

bool line_align_outlying_symbol(struct line_pair *pair)
{
	struct line_pair reverse = { pair->conditions, pair->perfs, pair->ours };
	const bool aligned = align_symbol(&reverse, &pair->conditions->outlying);

	*pair = (struct line_pair){ pair->conditions, reverse.perfs, reverse.ours };
	return aligned || align_symbol(pair, &pair->conditions->outlying);
}

bool line_align_section(struct line_pair *pair)
{
	const char *object = strstr(buffer_text(&pair->perfs), "[kernel.");
	const char *section = object ? strstr(object, "].") : NULL;
	const char *bare = strstr(buffer_text(&pair->ours), "[unknown] ([kernel.");

	if (section)
		replace(&pair->perfs, section + 1, strcspn(section + 1, "+)["), "");
	/* A section without symbols is in no object at all. */
	else if (bare && strstr(buffer_text(&pair->perfs), "[unknown] ([unknown])"))
		replace(&pair->ours, bare, strcspn(bare, ")"), "[unknown] ([unknown]");
	else
		return false;
	return true;
}

bool line_align_segment(struct line_pair *pair)
{
	const size_t before = pair->ours.count + pair->perfs.count;

	reword_page_offset(buffer_text(&pair->ours));
	reword_page_offset(buffer_text(&pair->perfs));
	pair->ours.count = strlen((const char *)pair->ours.items);
	pair->perfs.count = strlen((const char *)pair->perfs.items);
	return pair->ours.count + pair->perfs.count < before;
}

/* A frame of a chain, with a kernel address that was looked up among the user's maps. */
bool line_align_user_leaf(struct line_pair *pair)
{
	const char *ours = buffer_text(&pair->ours), *perfs = buffer_text(&pair->perfs);

	if (*ours != '\t' || text_starts_with(ours, "\tffff") ||
	    !text_starts_with(perfs, "\tffff") ||
	    (strchr(perfs, ' ') && !strstr(perfs, "[unknown]")))
		return false;
	pair->ours.count = pair->perfs.count = 0;
	return true;
}

/* Takes the name out of "config: 0x1 (sched:sched_switch)", unless it is one of the ABI's. */
static bool drop_config_name(struct buffer *line)
{
	const char *config = strstr(buffer_text(line), ", config");
	const char *name = config ? config + 1 + strcspn(config + 1, "(,") : "";

	if (*name != '(' || text_starts_with(name, "(PERF_") || !strchr(name, ')'))
		return false;
	replace(line, name - 1, strcspn(name, ")") + strlen(" )"), "");
	return true;
}

bool line_align_config(struct line_pair *pair)
{
	const bool edited = drop_config_name(&pair->ours);

	return drop_config_name(&pair->perfs) || edited;
}

bool line_align_transaction(struct line_pair *pair)
{
	const char *name = strstr(buffer_text(&pair->ours), "|TRANSACTION");

	if (!name || strstr(buffer_text(&pair->perfs), "|TRANSACTION"))
		return false;
	replace(&pair->ours, name, strlen("|TRANSACTION"), "");
	return true;
}

bool line_is_group_tip(const char *line)
{
	return !strcmp(line, "# Tip: use 'perf evlist -g' to show group information");
}
