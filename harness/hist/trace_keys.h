/*
 * The keys that read tracepoint payloads: `trace`, and fields by name. A sample's dimension is the
 * number of the bytes that these keys look at, so a payload is printed once for each distinct row.
 */
#pragma once

#include "hist/keys.h"
#include "replay/replay.h"

struct key_list VECTOR(struct key);

/* `raw`: show what is stored, not what the print fmt makes of it. */
struct error *trace_keys_create(struct replay *replay, bool raw, struct trace_keys **keys);
void trace_keys_destroy(struct trace_keys *keys);

/* Whether every event is a tracepoint with a format, which makes `trace` the default key. */
bool trace_keys_cover_capture(const struct trace_keys *keys);

/*
 * Appends the keys for `trace_fields` or [EVENT.]FIELD[/raw], where FIELD may be `*`. The n-th key
 * holds each event's n-th field. It appends none if no event has such a field.
 */
struct error *trace_keys_find(struct trace_keys *keys, const char *typed, struct key_list *found);

/* Must be called for each key of the report that has DIMENSION_PAYLOAD. */
void trace_keys_use(struct trace_keys *keys, const struct key *key);

/* The value of DIMENSION_PAYLOAD. For one worker only. */
u64 trace_keys_number(struct trace_keys *keys, const struct event *event, struct span payload);

struct identity identify_trace(const struct key_input *input);

/* A key's title in the table of an event. NULL if it is a field that the event lacks. */
const char *key_title(const struct key *key, const struct event *event);

/* For a field's key: the width that its type asks for, and that which a row does. */
size_t trace_field_least_width(const struct key *key, const struct event *event);
size_t trace_field_width(const struct key_input *input);

/* For a field's key: the stored value, whole. An empty cell if the row's event lacks the field. */
struct cell trace_field_cell(const struct key_input *input, struct table *table);
