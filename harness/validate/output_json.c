#include "base/json.h"
#include "validate/output.h"

static void put(json_object *object, const char *key, json_object *value)
{
	json_object_object_add(object, key, memory_require(value));
}

static void put_text(json_object *object, const char *key, const char *text)
{
	json_object_object_add(object, key, json_text(text));
}

static void put_number_if(json_object *object, const char *key, u64 number, bool present)
{
	json_object_object_add(object, key,
			       present ? memory_require(json_object_new_uint64(number)) : NULL);
}

static void put_number(json_object *object, const char *key, u64 number)
{
	put_number_if(object, key, number, true);
}

static json_object *put_array(json_object *object, const char *key)
{
	json_object *array = json_object_new_array();

	put(object, key, array);
	return array;
}

static json_object *push_object(json_object *array)
{
	json_object *object = memory_require(json_object_new_object());

	json_object_array_add(array, object);
	return object;
}

static void describe_finding(json_object *object, const struct finding *finding)
{
	const struct finding_kind *kind = &finding_kinds[finding->code];
	const struct file_position *place = &finding->first;

	put_text(object, "severity", severity_name(kind->severity));
	put_text(object, "code", kind->code);
	put_text(object, "path", place->path);
	put_number(object, "offset", place->offset);
	put_number_if(object, "record", place->record, place->in_record);
	put_number_if(object, "record_offset", place->record_offset, place->in_record);
	put_number_if(object, "position", place->position, place->in_record);
	put(object, "compressed", json_object_new_boolean(place->compressed));
	put_text(object, "field", finding->field);
	put_text(object, "message", finding->message);
	put_number(object, "count", finding->count);
	put_number_if(object, "last_record", finding->last.record, finding->last.in_record);
	put_number(object, "last_offset", finding->last.offset);
}

static void describe_contents(json_object *object, const struct validation *file, bool coverage)
{
	json_object *bytes = json_object_new_object();

	put_number(object, "size", file->size);
	put(object, "bytes", bytes);
	for (size_t use = 0; use < BYTE_USE_COUNT; use++)
		put_number(bytes, byte_use_names[use], file->bytes[use]);
	put_number(object, "events", file->events);
	put_number(object, "records", file->records);
	put_number(object, "samples", file->samples);

	json_object *list = put_array(object, "census");
	vector_each(item, &file->census.items) {
		json_object *entry = push_object(list);

		put_text(entry, "kind", item->kind);
		put_text(entry, "value", item->value);
		put_number(entry, "count", item->count);
		if (coverage)
			put(entry, "covered", json_object_new_boolean(item->covered));
	}
	list = put_array(object, "perf");
	for (size_t i = 0; i < SERIES_COUNT; i++) {
		json_object *entry = push_object(list);

		put_text(entry, "version", series_table[i].name);
		put_text(entry, "verdict",
			 perfs_compatibility_name(file->perfs.of[i].compatibility));
		put_text(entry, "reason", file->perfs.of[i].reason);
	}
}

static void describe_file(json_object *object, const struct validation *file,
			  const struct validation_output *output)
{
	put_text(object, "path", file->path);
	put(object, "valid", json_object_new_boolean(validation_passes(file, output->strict)));
	put_text(object, "failure", file->failure ? file->failure->message : NULL);
	put_number(object, "errors", findings_count(&file->findings, SEVERITY_ERROR));
	put_number(object, "notes", findings_count(&file->findings, SEVERITY_NOTE));

	json_object *findings = put_array(object, "findings");
	vector_each(finding, &file->findings.list)
		describe_finding(push_object(findings), finding);
	if (!file->failure)
		describe_contents(object, file, output->coverage);
}

void validation_write_json(const struct validation_output *output, FILE *out)
{
	json_object *root = memory_require(json_object_new_object());

	put_number(root, "format", VALIDATION_JSON_FORMAT);
	put(root, "strict", json_object_new_boolean(output->strict));
	put_text(root, "corpus", output->coverage ? output->coverage->corpus : NULL);

	json_object *files = put_array(root, "files");
	for (size_t i = 0; i < output->count; i++)
		describe_file(push_object(files), &output->files[i], output);
	fprintf(out, "%s\n", json_print(root));
	json_object_put(root);
}
