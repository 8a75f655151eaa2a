/* All of a capture that is not its records: header, attrs and features. For writer.c alone. */
#pragma once

#include "format/writer.h"
#include "format/writer_encode.h"

struct head_event {
	struct span attr, ids; /* in the file's byte order */
};

struct head {
	struct VECTOR(struct head_event) events;
	struct feature_section features[FEATURE_BIT_COUNT];
};

/* What comes before the records of a file. Its length does not depend on `data_size`. */
void head_encode_start(const struct head *head, const struct writer_options *options, u64 data_size,
		       struct encoder *out);

/* What comes after them, if they end at `offset`. */
void head_encode_features(const struct head *head, u64 offset, struct encoder *out);

/* The start of a pipe-mode stream. */
struct error *head_encode_pipe(const struct head *head, struct encoder *out);
