#include "oracle/reword.h"

#include <ctype.h>
#include <stdio.h>

#include "base/text.h"

#define BARE_OFFSET_WIDTH 11

static void cut(char *from, const char *to)
{
	memmove(from, to, strlen(to) + 1);
}

void reword_data_offset(char *text)
{
	char *offset = strstr(text, "+0x");

	if (offset)
		*offset = '\0';
}

static bool is_identifier(char letter)
{
	return isalnum((u8)letter) || letter == '_';
}

static bool is_keyword(const char *text, const char *at, const char *word)
{
	return (at == text || !is_identifier(at[-1])) && text_starts_with(at, word) &&
	       !is_identifier(at[strlen(word)]);
}

/* A parameter list comes right after a name, unlike `(anonymous namespace)`. */
static bool opens_parameters(const char *text, const char *at)
{
	return *at == '(' && at > text && !strchr(" :<", at[-1]);
}

/*
 * A template function's name follows its return type: it starts after the last blank outside
 * brackets, or after the `(*` of a returned pointer to a function.
 */
static const char *skip_return_type(const char *text)
{
	const char *name = text;
	int depth = 0;

	for (const char *at = text; *at && *at != ';'; at++) {
		if (depth) {
			depth += !!strchr("<({[", *at) - !!strchr(">)}]", *at);
		} else if (opens_parameters(text, at) || is_keyword(text, at, "operator")) {
			return name;
		} else if (text_starts_with(at, "decltype(")) {
			at += strlen("decltype");
			depth++;
		} else if (*at == ' ' || text_starts_with(at, "(*") || text_starts_with(at, "(&")) {
			at += *at == '(';
			name = at + 1;
		} else {
			depth += !!strchr("<({[", *at);
		}
	}
	return text;
}

void reword_signature(char *text)
{
	while (*text) {
		char *at = text;

		cut(text, skip_return_type(text));
		while (*at && *at != ';' && !opens_parameters(text, at))
			at++;
		cut(at, at + strcspn(at, ";"));
		text = at + (*at == ';');
	}
}

void reword_place(char *text)
{
	for (char *start; (start = strstr(text, " +") ?: strstr(text, " ??:0"));)
		cut(start, start + strcspn(start, ";"));
}

void reword_command(char *text)
{
	size_t length = strnlen(text, strlen("Command"));

	while (length && text[length - 1] == ' ')
		length--;
	text[length] = '\0';
}

void reword_nan(char *text)
{
	if (strstr(text, "nan"))
		cut(text, "0.0%");
}

void reword_symbol_version(char *text)
{
	for (char *start; (start = strstr(text, "@@"));)
		cut(start, start + strcspn(start, "; "));
}

void reword_address(char *text)
{
	while (text_starts_with(text, "0x0") && isxdigit((u8)text[3]))
		cut(text + 2, text + 3);
}

void reword_level(char *text)
{
	char *alias = strstr(text, "/MAB"), *second;

	if (alias)
		cut(alias, alias + strlen("/MAB"));
	if (text_starts_with(text, "Local "))
		cut(text, text + strlen("Local "));
	second = strstr(text, " or ");
	if (second && !strncmp(text, second + strlen(" or "), second - text))
		cut(text, second + strlen(" or "));
}

void reword_modifiers(char *text)
{
	char *colon = strrchr(text, ':');

	if (colon && !colon[1 + strspn(colon + 1, "ukhpGH")])
		*colon = '\0';
}

void reword_low_bits(char *text)
{
	char *end;
	const u32 bits = strtoull(text, &end, 10);
	AUTO_FREE char *plain = memory_format("%u", bits);
	AUTO_FREE char *with_sign = memory_format("%d", (s32)bits);

	if (end > text && !*end)
		snprintf(text, strlen(text) + 1, "%s",
			 strlen(with_sign) < strlen(plain) ? with_sign : plain);
}

void reword_shared_letter(char *text)
{
	if (!strcmp(text, "s"))
		*text = '.';
}

void reword_transaction(char *text)
{
	text[strnlen(text, TRANSACTION_WIDTH)] = '\0';
}

void reword_bare_offset(char *text)
{
	if (text_starts_with(text, "0x"))
		text[strnlen(text, BARE_OFFSET_WIDTH)] = '\0';
}

void reword_section(char *text)
{
	char *section = strstr(text, "].");

	if (section && text_starts_with(text, "[kernel."))
		section[1] = '\0';
}

void reword_page_offset(char *text)
{
	char *open = strrchr(text, '[');

	if (open && open > text && !strcmp(open + 1 + strspn(open + 1, "0123456789abcdef"), "]") &&
	    strlen(open) > strlen("[000]"))
		cut(open + 1, strchr(open, '\0') - strlen("000]"));
}
