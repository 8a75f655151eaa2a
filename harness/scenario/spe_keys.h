/* The keys of an SPE record in a scenario, for compiling and for dumping. Each is one packet. */
#pragma once

#include "format/schema.h"
#include "format/writer_encode.h"
#include "scenario/parser.h"
#include "spe/packet.h"

/* A key that starts so, as `bytes` and `bytes2` do, has packets in hex. */
#define SPE_BYTES_KEY "bytes"

/* For `tid` and `time`: the record has no such packet. */
#define SPE_ABSENT "none"

/* The packet takes the form that suits its value. */
#define SPE_USUAL_FORM UINT64_MAX

struct spe_key {
	const char *name;
	enum spe_packet_kind kind;
	u8 header, size;
	const char *form; /* the key of its exception level or its size, or NULL */
};

/* Then a row of zeros. */
extern const struct spe_key spe_keys[];

/* NULL if no key is of that kind. */
const struct spe_key *spe_key_of(enum spe_packet_kind kind);

struct syntax spe_key_syntax(const struct spe_key *key, const struct schema *schema);

/* Whether a form is one that the key has, and can hold the value. */
bool spe_key_has_form(const struct spe_key *key, u64 form, u64 value);

/* Appends a packet. */
void spe_key_encode(const struct spe_key *key, u64 value, u64 form, struct buffer *out);

/* The value and the form that say most nearly what a packet holds. */
u64 spe_key_value(struct spe_packet packet, u64 *form);
