#include "hist/event_switch.h"

#include "base/text.h"

static struct error *find_event(const struct capture *capture, const char *name,
				const struct event **found)
{
	struct nearest nearest = { name };

	if (!name)
		return NULL;
	vector_each(event, &capture->events) {
		*found = *event;
		if (!strcmp((*event)->name, name))
			return NULL;
		nearest_offer(&nearest, (*event)->name);
	}
	return nearest_error(&nearest, "event");
}

struct error *event_switch_create(struct event_switch *state, const struct capture *capture,
				  const struct report_settings *settings)
{
	*state = (struct event_switch){ .is_off = settings->switch_on,
					.shows_switches = settings->show_on_off };
	TRY(find_event(capture, settings->switch_on, &state->on));
	return find_event(capture, settings->switch_off, &state->off);
}
