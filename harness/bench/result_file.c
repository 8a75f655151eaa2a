#include <math.h>

#include "base/file.h"
#include "base/json.h"
#include "bench/result.h"

const char *const result_setting_names[SETTING_COUNT] = {
	"version", "commit",	"compiler", "flags",  "architecture",
	"date",	   "processor", "cpus",	    "kernel", "commit_date",
};
static const char *const label_names[LABEL_COUNT] = {
	"part", "workload", "subject", "kind", "path", "shape", "arrival", "layout",
};
const char *const result_figure_names[FIGURE_COUNT] = {
	"rows", "keys", "resident_bytes", "peak_bytes", "allocations", "instructions",
};
const char *const result_timing_names[TIMING_COUNT] = {
	"cpu_seconds",
	"wall_seconds",
	"add_seconds",
	"drain_seconds",
};

static void put_texts(json_object *object, const char *const *names, const char *const *texts,
		      size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (*texts[i])
			json_object_object_add(object, names[i], json_object_new_string(texts[i]));
}

static json_object *seconds_to_json(const struct seconds *times)
{
	json_object *list = json_object_new_array();

	vector_each(time, times) {
		AUTO_FREE char *text = memory_format("%.6e", *time);

		json_object_array_add(list, json_object_new_double_s(*time, text));
	}
	return list;
}

static json_object *measurement_to_json(const struct measurement *measurement)
{
	json_object *object = json_object_new_object();

	put_texts(object, label_names, measurement->labels, LABEL_COUNT);
	for (enum figure i = 0; i < FIGURE_COUNT; i++)
		if (measurement->figures[i])
			json_object_object_add(object, result_figure_names[i],
					       json_object_new_uint64(measurement->figures[i]));
	for (enum timing i = 0; i < TIMING_COUNT; i++)
		if (measurement->timings[i].count)
			json_object_object_add(object, result_timing_names[i],
					       seconds_to_json(&measurement->timings[i]));
	return object;
}

void result_write(const struct result *result, FILE *out)
{
	CLEANUP(json_cleanup) json_object *root = json_object_new_object();
	json_object *list = json_object_new_array();

	json_object_object_add(root, "format", json_object_new_int(RESULT_FORMAT));
	put_texts(root, result_setting_names, result->settings, SETTING_COUNT);
	json_object_object_add(root, "measurements", list);
	vector_each(each, &result->measurements)
		json_object_array_add(list, measurement_to_json(*each));
	fprintf(out, "%s\n", json_print(root));
}

struct error *result_save(const struct result *result, const char *path, struct output_rules rules)
{
	CLEANUP(output_destroy) struct output output = { 0 };

	rules.signature = "\n  \"compiler\": ";
	TRY(output_open(&output, path, &rules));
	result_write(result, output.stream);
	return output_commit(&output);
}

static struct error *get_texts(const json_object *object, const char *const *names,
			       const char **texts, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		json_object *value = json_object_object_get(object, names[i]);

		if (value && !json_object_is_type(value, json_type_string))
			return error_create(ERROR_INPUT, "'%s' must be text", names[i]);
		texts[i] = json_object_get_string(value);
	}
	return NULL;
}

static struct error *get_figure(const json_object *object, const char *name, u64 *figure)
{
	json_object *value = json_object_object_get(object, name);

	if (value &&
	    (!json_object_is_type(value, json_type_int) || json_object_get_int64(value) < 0))
		return error_create(ERROR_INPUT, "'%s' must be a whole number, 0 or more", name);
	*figure = json_object_get_uint64(value);
	return NULL;
}

static struct error *get_seconds(const json_object *object, const char *name, struct seconds *times)
{
	json_object *list = json_object_object_get(object, name);

	if (list && !json_object_is_type(list, json_type_array))
		return error_create(ERROR_INPUT, "'%s' must be a list", name);
	if (json_length(list) > RESULT_TIME_LIMIT)
		return error_create(ERROR_LIMIT, "'%s' has more than %d times", name,
				    RESULT_TIME_LIMIT);
	for (size_t i = 0; i < json_length(list); i++) {
		json_object *value = json_object_array_get_idx(list, i);
		double time = json_object_get_double(value);

		if (!(json_object_is_type(value, json_type_double) ||
		      json_object_is_type(value, json_type_int)) ||
		    !isfinite(time) || time < 0)
			return error_create(ERROR_INPUT, "'%s' must hold numbers, 0 or more", name);
		vector_push(times, time);
	}
	return NULL;
}

/* Version 1.0 stored no layouts. These were its shapes. */
static const char *implied_layout(const char *shape)
{
	static const char *const layouts[][2] = {
		{ "report", "2,2,1,0" }, { "memory", "8,2,1,0" }, { "callchain", "3,2,1,0" },
		{ "branch", "5,3,1,0" }, { "c2c", "2,2,0,0" },	  { "futex", "2,2,2,1" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(layouts); i++)
		if (!strcmp(shape, layouts[i][0]))
			return layouts[i][1];
	return NULL;
}

static struct error *get_measurement(struct result *result, const json_object *object)
{
	const char *labels[LABEL_COUNT];

	TRY(get_texts(object, label_names, labels, LABEL_COUNT));
	for (enum label i = 0; i <= LABEL_SUBJECT; i++)
		if (!labels[i])
			return error_create(ERROR_INPUT, "'%s' is missing", label_names[i]);
	if (labels[LABEL_SHAPE] && !labels[LABEL_LAYOUT])
		labels[LABEL_LAYOUT] = implied_layout(labels[LABEL_SHAPE]);

	struct measurement *measurement = result_add(result, labels);

	if (result_find(result, measurement, measurement->labels[LABEL_SUBJECT]) != measurement)
		return error_create(ERROR_INPUT, "it repeats %s on %s", labels[LABEL_SUBJECT],
				    labels[LABEL_WORKLOAD]);
	for (enum figure i = 0; i < FIGURE_COUNT; i++)
		TRY(get_figure(object, result_figure_names[i], &measurement->figures[i]));
	for (enum timing i = 0; i < TIMING_COUNT; i++)
		TRY(get_seconds(object, result_timing_names[i], &measurement->timings[i]));
	return NULL;
}

static struct error *get_result(struct result *result, const json_object *root)
{
	json_object *list = json_object_object_get(root, "measurements");
	u64 format = 0;

	TRY(get_figure(root, "format", &format));
	if (format > RESULT_FORMAT)
		return error_create(ERROR_INPUT,
				    "it has format %" PRIu64 ", but this program reads up to %d",
				    format, RESULT_FORMAT);
	if (!format || !json_object_is_type(list, json_type_array))
		return error_create(ERROR_INPUT, "not a result of 'perfreplay bench': it needs "
						 "'format' and a list of 'measurements'");
	if (json_length(list) > RESULT_MEASUREMENT_LIMIT)
		return error_create(ERROR_LIMIT, "it has more than %d measurements",
				    RESULT_MEASUREMENT_LIMIT);
	TRY(get_texts(root, result_setting_names, result->settings, SETTING_COUNT));
	for (enum setting i = 0; i < SETTING_COUNT; i++)
		result->settings[i] = result_keep(result, result->settings[i]);
	for (size_t i = 0; i < json_length(list); i++)
		TRY(error_prefix(get_measurement(result, json_object_array_get_idx(list, i)),
				 "measurement %zu", i + 1));
	return NULL;
}

struct error *result_load(struct result *result, const char *path)
{
	CLEANUP(json_cleanup) json_object *root = NULL;

	*result = (struct result){ 0 };
	TRY(json_load(path, &root));
	return error_prefix(get_result(result, root), "%s", path);
}
