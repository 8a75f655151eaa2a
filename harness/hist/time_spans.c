#include "hist/time_spans.h"

#include <ctype.h>
#include <math.h>

#include "base/text.h"

#define NANOSECOND_DIGITS 9

/* Seconds with up to nine decimals. Nothing leaves the time as it was. */
static bool read_time(struct span span, u64 *time)
{
	const u8 *point = memchr(span.bytes, '.', span.size);
	size_t decimals = point ? (size_t)(span.bytes + span.size - point - 1) : 0;
	u64 value = 0;

	for (size_t i = 0; i < span.size + NANOSECOND_DIGITS - MIN(decimals, NANOSECOND_DIGITS);
	     i++) {
		u8 digit = i < span.size ? span.bytes[i] : '0';

		if (i < span.size && span.bytes + i == point)
			continue;
		if (!isdigit(digit) || __builtin_mul_overflow(value, 10, &value) ||
		    __builtin_add_overflow(value, digit - '0', &value))
			return false;
	}
	*time = value ?: *time;
	return decimals <= NANOSECOND_DIGITS;
}

static struct error *read_seconds(struct ranges *ranges, const char *list)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings entries = { 0 };

	text_split(list, " ", &arena, &entries);
	vector_each(entry, &entries) {
		size_t length = strcspn(*entry, ",");
		const char *rest = *entry + length + !!(*entry)[length];
		struct range range = { 0, UINT64_MAX };

		if (!read_time((struct span){ (const u8 *)*entry, length }, &range.first) ||
		    !read_time((struct span){ (const u8 *)rest, strlen(rest) }, &range.last) ||
		    range.first > range.last)
			return error_create(ERROR_USAGE,
					    "--time needs START,STOP in seconds, not '%s'", *entry);
		vector_push(ranges, range);
	}
	return NULL;
}

/* Moves `text` past a number and its percent sign. */
static bool read_percent(const char **text, double *share)
{
	char *end;

	*share = strtod(*text, &end) / 100;
	if (!isdigit((u8) * *text) || *end != '%')
		return false;
	*text = end + 1;
	return true;
}

/* `10%/2` is the second tenth, `10%` the first, and `10%-30%` what lies between. */
static bool read_shares(const char *text, double *start, double *end)
{
	double width;
	u64 slice = 1;

	if (!read_percent(&text, &width))
		return false;
	if (*text == '-') {
		*start = width;
		text++;
		return read_percent(&text, end) && !*text && *start <= *end && *end <= 1;
	}
	if (*text && (*text != '/' || !text_to_u64(text + 1, &slice) || !slice))
		return false;
	*start = width * (double)(slice - 1);
	*end = width * (double)slice;
	return *end <= 1;
}

static u64 time_at(struct range whole, double share)
{
	const u64 length = whole.last - whole.first;
	const double offset = round(share * (double)length);

	return whole.first + (offset < (double)length ? (u64)offset : length);
}

static struct error *read_percentages(struct ranges *ranges, const char *list,
				      const struct capture *capture)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings entries = { 0 };
	struct cursor times = capture_feature(capture, FEATURE_SAMPLE_TIME);
	struct range whole = { cursor_u64(&times) };

	whole.last = cursor_u64(&times);
	if (!whole.last || whole.first > whole.last)
		return error_create(ERROR_USAGE,
				    "%s: --time in percent needs the times of the first and last "
				    "sample, which the header lacks; give seconds, or record with "
				    "`perf record --timestamp-boundary`",
				    capture->path);
	text_split(list, ", ", &arena, &entries);
	vector_each(entry, &entries) {
		double start, end;

		if (!read_shares(*entry, &start, &end))
			return error_create(
				ERROR_USAGE,
				"--time needs slices such as 10%%/2 or 0%%-10%%, within "
				"100%%, not '%s'",
				*entry);
		/* A slice ends just before the next, so that no sample is in both. */
		u64 first = time_at(whole, start), last = time_at(whole, end);
		vector_push(ranges, { first, last - (last > first && last != whole.last) });
	}
	return NULL;
}

struct error *time_spans_read(struct ranges *spans, const char *text, const struct capture *capture)
{
	if (!text)
		return NULL;
	return strchr(text, '%') ? read_percentages(spans, text, capture)
				 : read_seconds(spans, text);
}

struct error *time_quantum_read(const char *text, u64 *nanoseconds)
{
	static const struct {
		const char *name;
		u64 nanoseconds;
	} units[] = {
		{ "", 1 }, { "ns", 1 }, { "us", 1000 }, { "ms", 1000000 }, { "s", 1000000000 }
	};
	const size_t digits = strspn(text, "0123456789");
	const char *unit = text + digits + strspn(text + digits, " ");
	AUTO_FREE char *number = memory_format("%.*s", (int)digits, text);
	u64 count;

	for (size_t i = 0; i < ARRAY_SIZE(units); i++)
		if (!strcasecmp(unit, units[i].name) && text_to_u64(number, &count) && count &&
		    !__builtin_mul_overflow(count, units[i].nanoseconds, nanoseconds))
			return NULL;
	return error_create(ERROR_USAGE,
			    "--time-quantum needs a whole number of s, ms, us or ns, not '%s'",
			    text);
}
