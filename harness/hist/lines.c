#include "hist/lines.h"

#include "hist/place_keys.h"

static void add_key(struct line_reading *reading, size_t key)
{
	struct hist *hist = reading->hist;
	const struct rows *rows = &hist->raw.rows;
	struct key_input input;

	for (size_t i = 0; i < rows->count; i++) {
		const struct location *location = &input.place.location;

		if (raw_is_filtered(rows_at(rows, i)))
			continue;
		hist_key_input(hist, (struct origin){ rows_at(rows, i) }, key, &input);
		if (!binary_has_debug_info(objects_binary(reading->objects, location->object)))
			continue;
		if (!reading->waits) {
			reading->waits = memory_allocate(rows->count, sizeof(*reading->waits));
			reading->addresses = memory_allocate(reading->objects->list.count,
							     sizeof(*reading->addresses));
		}
		reading->waits[i] = true;
		vector_push(&reading->addresses[location->object], location->address);
	}
}

void line_reading_create(struct line_reading *reading, struct hist *hist)
{
	*reading = (struct line_reading){ hist, &hist->replay->machine.objects };
	for (size_t i = 0; i < hist->plan.key_count; i++)
		if (hist->plan.keys[i].identify == identify_line ||
		    hist->plan.keys[i].identify == identify_source_file)
			add_key(reading, i);
}

void line_reading_destroy(struct line_reading *reading)
{
	for (size_t i = 0; reading->addresses && i < reading->objects->list.count; i++)
		vector_destroy(&reading->addresses[i]);
	free(reading->addresses);
	free(reading->waits);
}

/* The binaries keep the line tables, so the answers need not be kept. */
void line_reading_work(struct line_reading *reading)
{
	size_t object;

	while ((object = __atomic_fetch_add(&reading->next_object, 1, __ATOMIC_RELAXED)) <
	       reading->objects->list.count)
		vector_each(address, &reading->addresses[object])
			objects_line(reading->objects, (struct location){ object, *address });
}
