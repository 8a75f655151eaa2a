#include "tests/support/scenarios.h"

#include "base/file.h"
#include "format/writer.h"
#include "scenario/dump.h"
#include "tests/support/test.h"

const char *test_scenario(const char *name, const char *text, const struct schema *schema)
{
	AUTO_FREE char *whole = memory_format("format: 1\n%s", text);
	const char *path = test_path(name);

	assert_ok(file_remove_tree(path));
	assert_ok(scenario_compile_text(whole, name, path, &(struct scenario_options){ schema }));
	return path;
}

struct capture *test_capture_open(const char *path, const struct schema *schema)
{
	struct capture *capture = NULL;

	assert_ok(capture_open(path, &(struct capture_options){ schema, true }, &capture));
	return capture;
}

char *test_dump(const char *path, const struct schema *schema)
{
	CLEANUP(capture_cleanup) struct capture *capture = test_capture_open(path, schema);
	char *text = NULL;
	size_t size;
	FILE *out = memory_require(open_memstream(&text, &size));
	struct error *error = dump_capture(capture, &(struct dump_selection){ 0 }, out);

	fclose(out);
	if (error && error->kind == ERROR_DAMAGE)
		error_destroy(TAKE(error));
	assert_ok(error);
	return text;
}

static bool same_bytes(struct span a, struct span b)
{
	return a.size == b.size && (!a.size || !memcmp(a.bytes, b.bytes, a.size));
}

static struct span next_record(struct capture *capture, struct span *payload)
{
	struct record record;

	*payload = (struct span){ 0 };
	while (capture_next(capture, &record))
		if (record.type != RECORD_COMPRESSED && record.type != RECORD_COMPRESSED2) {
			*payload = writer_payload_of(capture, &record);
			return (struct span){ record.bytes, record.size };
		}
	assert_ok(TAKE(capture->failure));
	return (struct span){ 0 };
}

static void compare(const char *path, const char *other_path, const struct schema *schema,
		    bool features)
{
	CLEANUP(capture_cleanup) struct capture *a = test_capture_open(path, schema);
	CLEANUP(capture_cleanup) struct capture *b = test_capture_open(other_path, schema);
	struct span record, payload, other_payload;
	size_t number = 0;

	do {
		record = next_record(a, &payload);
		if (!same_bytes(record, next_record(b, &other_payload)) ||
		    !same_bytes(payload, other_payload))
			fail_msg("%s: record %zu differs", path, number);
		number++;
	} while (record.size);
	assert_int_equal(a->events.count, b->events.count);
	for (size_t i = 0; i < a->events.count; i++) {
		const struct event *event = a->events.items[i], *other = b->events.items[i];

		assert_string_equal(event->name, other->name);
		assert_true(same_bytes(event->attr_bytes, other->attr_bytes));
		assert_int_equal(event->ids.count, other->ids.count);
		for (size_t id = 0; id < event->ids.count; id++)
			assert_int_equal(event->ids.items[id], other->ids.items[id]);
	}
	for (size_t i = 0; features && i < FEATURE_BIT_COUNT; i++)
		if (a->features[i].present != b->features[i].present ||
		    !same_bytes(a->features[i].span, b->features[i].span))
			fail_msg("%s: feature %zu differs", path, i);
}

void assert_same_records(const char *path, const char *other_path, const struct schema *schema)
{
	compare(path, other_path, schema, false);
}

void assert_round_trip(const char *path, const struct schema *schema)
{
	AUTO_FREE char *text = test_dump(path, schema);

	compare(path, test_scenario("again.data", strchr(text, '\n') + 1, schema), schema, true);
}
