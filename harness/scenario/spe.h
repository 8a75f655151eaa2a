/* Arm SPE in the scenario compiler. */
#pragma once

#include "scenario/compiler.h"
#include "scenario/spe_keys.h"

struct spe_template {
	struct spe_packet_template {
		const struct spe_key *key; /* or NULL for `bytes` */
		struct value value;
		u64 form;
		struct span bytes;
	} * packets;
	size_t count;
	struct value cpu, thread; /* one of them chooses its stream */
};

/* spe.c, in the order of the compiler's stages. */
void scenario_spe_note_record(struct compiler *compiler, u32 type, const struct yaml *body);
void scenario_spe_read(struct compiler *compiler);
void scenario_spe_imply(struct compiler *compiler);

/* An `spe` item of `records`, and the payload of an `auxtrace` that has an `spe` list. */
struct step scenario_spe_compile(struct compiler *compiler, const struct yaml *place,
				 const struct yaml *body);
struct span scenario_spe_payload(struct compiler *compiler, const struct yaml *body);

void spe_template_encode(const struct spe_template *record, struct draw_state *state,
			 struct buffer *out);

/* spe_buffers.c: as in a recorder, records wait in a buffer for each CPU or thread. */
struct spe_buffers {
	struct compiler *compiler;
	struct writer *writer;
	struct VECTOR(struct spe_buffer) list;
	struct wordmap by_owner; /* index + 1 */
	struct words in_use;	 /* indexes */
	size_t bytes;
};

/* Both write AUXTRACE records: the first once enough is waiting, the second for all that waits. */
struct error *spe_buffers_add(struct spe_buffers *buffers, const struct spe_template *record);
struct error *spe_buffers_drain(struct spe_buffers *buffers);
void spe_buffers_destroy(struct spe_buffers *buffers);
