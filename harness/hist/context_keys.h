/* The keys of a sample's circumstances: its time, socket, control group, transaction and command.
 */
#pragma once

#include "hist/keys.h"

struct identity identify_digitless_comm(const struct key_input *input);
struct identity identify_socket(const struct key_input *input);

void show_digitless_comm(struct buffer *out, const struct key_input *input,
			 struct identity identity);
void show_time(struct buffer *out, const struct key_input *input, struct identity identity);
void show_cgroup(struct buffer *out, const struct key_input *input, struct identity identity);
void show_cgroup_namespace(struct buffer *out, const struct key_input *input,
			   struct identity identity);
void show_transaction(struct buffer *out, const struct key_input *input, struct identity identity);

struct rank rank_cgroup_namespace(const struct key_input *input, struct identity identity);
