/* --switch-on and --switch-off: the samples of one event turn those of all others on or off. */
#pragma once

#include "format/capture.h"
#include "hist/settings.h"

struct event_switch {
	const struct event *on, *off; /* or NULL */
	bool is_off, shows_switches;
};

struct error *event_switch_create(struct event_switch *state, const struct capture *capture,
				  const struct report_settings *settings);

static inline bool event_switch_is_used(const struct event_switch *state)
{
	return state->on || state->off;
}

/* Whether a sample of the event counts. If the switch is used, samples must come in time order. */
static inline bool event_switch_passes(struct event_switch *state, const struct event *event)
{
	if (event != (state->is_off ? state->on : state->off))
		return !state->is_off;
	state->is_off = !state->is_off;
	return state->shows_switches;
}
