#include "bench/result.h"

#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "bench/statistics.h"

#define QUOTE(number) #number
#define QUOTE_VALUE(macro) QUOTE(macro)
#ifdef __clang__
#define COMPILER "clang-" QUOTE_VALUE(__clang_major__)
#else
#define COMPILER "gcc-" QUOTE_VALUE(__GNUC__)
#endif

const char *result_keep(struct result *result, const char *text)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_printable(&printable, text ?: "");
	return arena_copy_text(&result->arena, buffer_text(&printable));
}

static const char *processor_name(struct buffer *contents)
{
	error_destroy(file_read("/proc/cpuinfo", 16 * MIB, contents));

	char *line = strstr(buffer_text(contents), "model name");
	char *name = line ? strstr(line, ": ") : NULL;

	if (!name)
		return "unknown";
	name[strcspn(name, "\n")] = 0;
	return name + strlen(": ");
}

void result_create(struct result *result, const struct build_stamp *stamp)
{
	CLEANUP(buffer_destroy) struct buffer cpuinfo = { 0 };
	AUTO_FREE char *cpus = memory_format("%ld", sysconf(_SC_NPROCESSORS_ONLN));
	char date[sizeof("2000-01-01T00:00:00Z")];
	struct utsname system;
	struct tm now;

	uname(&system);
	strftime(date, sizeof(date), "%FT%TZ", gmtime_r(&(time_t){ time(NULL) }, &now));

	const char *settings[SETTING_COUNT] = {
		[SETTING_VERSION] = PERFREPLAY_VERSION,
		[SETTING_COMMIT] = stamp->commit,
		[SETTING_COMPILER] = (COMPILER),
		[SETTING_FLAGS] = stamp->flags,
		[SETTING_ARCHITECTURE] = system.machine,
		[SETTING_DATE] = date,
		[SETTING_PROCESSOR] = processor_name(&cpuinfo),
		[SETTING_CPUS] = cpus,
		[SETTING_KERNEL] = system.release,
		[SETTING_COMMIT_DATE] = stamp->commit_date,
	};

	*result = (struct result){ 0 };
	for (enum setting i = 0; i < SETTING_COUNT; i++)
		result->settings[i] = result_keep(result, settings[i]);
}

void result_destroy(struct result *result)
{
	vector_each(each, &result->measurements)
		for (enum timing i = 0; i < TIMING_COUNT; i++)
			vector_destroy(&(*each)->timings[i]);
	vector_destroy(&result->measurements);
	arena_destroy(&result->arena);
}

struct measurement *result_add(struct result *result, const char *const labels[LABEL_COUNT])
{
	struct measurement *measurement = arena_allocate(&result->arena, 1, sizeof(*measurement));

	for (enum label i = 0; i < LABEL_COUNT; i++)
		measurement->labels[i] = result_keep(result, labels[i]);
	vector_push(&result->measurements, measurement);
	return measurement;
}

bool result_built_alike(const struct result *a, const struct result *b)
{
	for (enum setting i = SETTING_COMPILER; i <= SETTING_ARCHITECTURE; i++)
		if (strcmp(a->settings[i], b->settings[i]) != 0)
			return false;
	return true;
}

const struct measurement *result_find_subject(const struct result *result, const char *subject)
{
	vector_each(each, &result->measurements)
		if (measurement_has(*each, LABEL_SUBJECT, subject))
			return *each;
	return NULL;
}

static bool same_workload(const struct measurement *a, const struct measurement *b)
{
	return measurement_shares(a, b, LABEL_WORKLOAD) && measurement_shares(a, b, LABEL_PART);
}

const struct measurement *result_find(const struct result *result, const struct measurement *like,
				      const char *subject)
{
	vector_each(each, &result->measurements)
		if (same_workload(*each, like) && measurement_has(*each, LABEL_SUBJECT, subject))
			return *each;
	return NULL;
}

double measurement_seconds(const struct measurement *measurement, enum timing timing)
{
	return statistics_median(measurement->timings[timing].items,
				 measurement->timings[timing].count);
}

struct quartiles measurement_quartiles(const struct measurement *measurement, enum timing timing)
{
	const struct seconds *times = &measurement->timings[timing];

	return (struct quartiles){ statistics_quantile(times->items, times->count, 0.25),
				   measurement_seconds(measurement, timing),
				   statistics_quantile(times->items, times->count, 0.75) };
}

struct cell measurement_spread(const struct measurement *measurement, enum timing timing)
{
	struct quartiles seconds = measurement_quartiles(measurement, timing);

	if (measurement->timings[timing].count < 2 || seconds.median == 0)
		return (struct cell){ 0 };
	return cell_real(100 * (seconds.high - seconds.low) / 2 / seconds.median);
}

const struct measurement *result_fastest(const struct result *result,
					 const struct measurement *like, const char *kind)
{
	const struct measurement *fastest = NULL;
	double least = 0;

	vector_each(each, &result->measurements) {
		if (!same_workload(*each, like) || !measurement_has(*each, LABEL_KIND, kind))
			continue;

		double seconds = measurement_seconds(*each, TIMING_CPU);

		if (seconds > 0 && (!fastest || seconds < least)) {
			fastest = *each;
			least = seconds;
		}
	}
	return fastest;
}
