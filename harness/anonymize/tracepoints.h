/* Which fields of each tracepoint may stay, going by the formats in the tracing data. */
#pragma once

#include "base/cursor.h"
#include "base/vector.h"
#include "base/wordmap.h"

enum field_role {
	ROLE_BLANKED,
	ROLE_NUMBER,
	ROLE_NAME,
	ROLE_LOCATION,	   /* says where its data is, which is blanked */
	ROLE_LOCATED_NAME, /* the same, of a name */
};

struct kept_field {
	u32 offset, size;
	enum field_role role;
};

/* All zeros is ready to be filled. */
struct tracepoint_rules {
	struct VECTOR(struct kept_field) fields; /* each tracepoint's end with one of size 0 */
	struct wordmap first_by_id;		 /* an index into them, plus 1 */
};

void tracepoint_rules_learn(struct tracepoint_rules *rules, struct cursor tracing_data);
void tracepoint_rules_destroy(struct tracepoint_rules *rules);
