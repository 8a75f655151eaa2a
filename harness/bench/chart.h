/* The gnuplot scripts that draw one result. Error bars span the middle half of the rounds. */
#pragma once

#include "base/buffer.h"
#include "bench/result.h"

struct chart {
	const char *name; /* of its files */
	const char *title;
	/* False if the result has too little for this chart. */
	bool (*write)(const struct chart *chart, const struct result *result,
		      struct buffer *script);
};

/* It ends with a row of zeros. */
extern const struct chart charts[];
