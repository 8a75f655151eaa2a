/*
 * What the parts of the anonymizer share. Each reads a record or a feature through a filter, and
 * builds its copy. No byte gets into the copy unless some code asks for it to be kept.
 */
#pragma once

#include "anonymize/anonymize.h"
#include "format/writer_encode.h"

struct byte_filter {
	struct anonymizer *anonymizer;
	struct cursor in;
	struct encoder *out;
};

/* Each of these does nothing if the input is too short, but for failing the cursor. */
static inline void filter_keep(struct byte_filter *filter, u64 count, size_t size)
{
	const u8 *bytes = cursor_take(&filter->in, count, size);

	if (bytes)
		buffer_append(&filter->out->bytes, bytes, count * size);
}

static inline void filter_blank(struct byte_filter *filter, u64 size)
{
	if (cursor_take(&filter->in, size, 1))
		buffer_repeat(&filter->out->bytes, 0, size);
}

static inline u64 filter_keep_number(struct byte_filter *filter, size_t size)
{
	struct cursor ahead = filter->in;

	filter_keep(filter, 1, size);
	return cursor_number(&ahead, size);
}

/* Writes a word in place of the next one. */
static inline void filter_replace_word(struct byte_filter *filter, u64 word)
{
	if (cursor_take(&filter->in, 1, sizeof(word)))
		encode_u64(filter->out, word);
}

static inline u64 filter_peek_word(const struct byte_filter *filter)
{
	struct cursor ahead = filter->in;

	return cursor_u64(&ahead);
}

static inline struct span filter_rest(const struct byte_filter *filter)
{
	return (struct span){ filter->in.span.bytes + filter->in.position,
			      filter->in.span.size - filter->in.position };
}

/* Blanks all that has not been read, even after a failure. */
static inline void filter_finish(struct byte_filter *filter)
{
	filter->in.failed = false;
	filter_blank(filter, cursor_left(&filter->in));
}

/* Takes the next `size` bytes, or all that are left, for a filter of their own. */
static inline struct byte_filter filter_part(struct byte_filter *filter, u64 size)
{
	struct byte_filter part = *filter;

	size = MIN(size, cursor_left(&filter->in));
	part.in = cursor_over((struct span){ filter_rest(filter).bytes, size }, filter->in.swapped);
	cursor_take(&filter->in, size, 1);
	return part;
}

/* Cleans a name into a field of `size` bytes that holds zeros, and cuts it if it has grown. */
static inline void clean_name_into(struct redactor *redactor, u8 *field, const u8 *name,
				   size_t size, enum name_kind kind)
{
	const char *cleaned = redactor_clean(redactor, (struct span){ name, size }, kind);
	size_t room = memchr(name, 0, size) ? size - 1 : size;

	memcpy(field, cleaned, strnlen(cleaned, room));
}

/* records.c. The filter is at the start of the record, as for the next. */
void filter_record(struct byte_filter *filter, const struct record *record);

/* samples.c */
void filter_sample(struct byte_filter *filter, const struct record *record);
/* A count, and that many frames. */
void filter_chain(struct byte_filter *filter, bool of_user);

/* features.c. False if the feature is to be left out, and then nothing is written. */
bool filter_feature(struct byte_filter *filter, u64 feature);
void filter_attr(struct byte_filter *filter, u64 size);
/* The EVENT_DESC feature, from the events as they were read. */
void encode_event_descriptions(struct anonymizer *anonymizer, struct encoder *out);

/* spe.c: a whole payload. */
void filter_spe(struct byte_filter *filter);

/* tracepoints.c. Each takes all the rest of its filter. */
void filter_tracing_data(struct byte_filter *filter);
void filter_tracepoint(struct byte_filter *filter, u64 id);
