/*
 * The fields of declared records as keys. A report that has one counts the records of that type in
 * place of samples.
 */
#pragma once

#include "hist/trace_keys.h"

/* Appends each key twice: as TYPE.FIELD, and as FIELD. Their texts are kept in `texts`. */
void record_keys_list(const struct schema *schema, struct interner *texts, struct arena *arena,
		      struct key_list *keys);

/* The type of record whose field the key reads, or NULL. */
const struct record_kind *key_record_kind(const struct key *key);

/*
 * Makes a record the only sample of a batch, which has its fields and resolver already. It has no
 * address and a period of 1, and the record's body is its raw data.
 */
void record_as_batch(struct sample_batch *batch, const struct sample_context *thread,
		     const struct record *record);
