/* One record as an item of a scenario. For the dump alone. */
#pragma once

#include "base/interner.h"
#include "format/capture.h"
#include "scenario/printer.h"

/* A record being read, and the map that describes it. */
struct record_view {
	const struct capture *capture;
	const struct event *event; /* NULL for the recorder's types */
	struct cursor cursor;	   /* it fails if only `raw` can express the record */
	struct buffer *out;
	u64 id; /* that the record has if it names none */
};

/* `labels` has the events', in order. `spe` says that the capture's trace is Arm SPE. */
void dump_record(const struct capture *capture, const struct record *record,
		 const struct interner *labels, bool spe, struct buffer *out);

/* Prints what follows an AUXTRACE record, as a list of SPE records. */
void dump_spe_payload(const struct capture *capture, const struct record *record,
		      struct buffer *out);

void dump_sample_fields(struct record_view *view, const struct record *record);

/* Prints PMU_MAPPINGS, CPU_PMU_CAPS or PMU_CAPS by name. False if only bytes can express it. */
bool dump_pmu_feature(const struct capture *capture, unsigned feature, struct buffer *out);

/* Prints the next bytes as `raw`, by the names of their fields. */
void dump_register_fields(struct record_view *view, const struct register_set *set, u64 size);

/* Prints a field that trailers have too. False if it is not one. */
bool dump_identity(struct record_view *view, enum sample_bit bit);

/* Prints a count, and that many frames, as `callchain`. */
void dump_chain(struct record_view *view);

/* Prints the next bytes as hex. */
void dump_bytes(struct record_view *view, const char *key, u64 size);
