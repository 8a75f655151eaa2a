/*
 * Builds a capture's description (events, names, groups, build ids, machine) from its header and
 * features, or from the records that stand for them in pipe mode. Private to format/.
 */
#pragma once

#include "format/capture.h"

/* The bytes are copied. `ids` are u64s in the file's byte order. */
struct error *describe_add_event(struct capture *capture, struct span attr, u64 offset,
				 struct span ids);

NEW_ERROR struct error *describe_too_many_ids(const struct capture *capture, u64 offset);

/* Fails if the features cannot grow by this much. */
struct error *describe_check_feature_size(const struct capture *capture, u64 offset, u64 size);

/* Gives room for a feature's section, for the caller to fill. */
struct error *describe_add_feature(struct capture *capture, unsigned feature, u64 offset, u64 size,
				   u8 **bytes);

/* Applies the features, once all that come before the first kernel record are there. */
void describe_events(struct capture *capture);

/* Takes from a record whatever it says about the capture. */
struct error *describe_record(struct capture *capture, const struct record *record);
