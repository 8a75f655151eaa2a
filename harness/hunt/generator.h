/* The trials of a hunt. A seed and a number decide a capture and all that is asked of it. */
#pragma once

#include "hunt/trial.h"
#include "oracle/series.h"

/* What the readers can be asked. */
struct trial_generator {
	u64 seed;
	const char *family; /* only this one; or NULL */
	enum series series; /* options and keys that came after it are left out */
	bool own_only;	    /* no reader is a perf */
	bool laws, lacks_zstd;
	bool two_builds; /* any option can be judged, not only those that perfreplay has */
};

/* The trials of one capture, which share their outline. All zeros is ready to be filled. */
struct trial_set {
	const char *family;
	struct VECTOR(struct trial) trials;
	struct arena arena;
};

/* Fails if there is no family of that name. */
struct error *trials_check_family(const struct trial_generator *generator);

struct error *trials_generate(const struct trial_generator *generator, u64 number,
			      struct trial_set *set);

void trial_set_destroy(struct trial_set *set);
