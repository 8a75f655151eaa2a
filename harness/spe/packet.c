#include "spe/packet.h"

#define INDEXES_PER_HEADER 8

/* clang-format off */
#define SIZED(header, kind) \
	[(header)] = { kind, 1 }, [(header) + 0x10] = { kind, 2 }, \
	[(header) + 0x20] = { kind, 4 }, [(header) + 0x30] = { kind, 8 }
#define INDEXED(header, index, kind, size) [(header) + (index)] = { kind, size, index }
#define EXTENDED(index) INDEXED(SPE_HEADER_EXTENDED, index, SPE_EXTENDED, 0)
#define OPERATION(class) INDEXED(SPE_HEADER_OPERATION, class, SPE_OPERATION, 1)
#define CONTEXT(index) INDEXED(SPE_HEADER_CONTEXT, index, SPE_CONTEXT, 4)
#define COUNTER(index, kind) INDEXED(SPE_HEADER_COUNTER, index, kind, 2)
#define ADDRESS(index, kind) INDEXED(SPE_HEADER_ADDRESS, index, kind, 8)

const struct spe_header spe_headers[256] = {
	[0] = { SPE_PADDING },
	[SPE_HEADER_END] = { SPE_END },
	[SPE_HEADER_TIMESTAMP] = { SPE_TIMESTAMP, 8 },
	SIZED(SPE_HEADER_EVENTS, SPE_EVENTS),
	SIZED(SPE_HEADER_SOURCE, SPE_SOURCE),
	EXTENDED(0), EXTENDED(1), EXTENDED(2), EXTENDED(3),
	OPERATION(SPE_CLASS_OTHER), OPERATION(SPE_CLASS_ACCESS), OPERATION(SPE_CLASS_BRANCH),
	INDEXED(SPE_HEADER_OPERATION, 3, SPE_BAD, 1),
	CONTEXT(0), CONTEXT(1), CONTEXT(2), CONTEXT(3),
	COUNTER(0, SPE_LATENCY), COUNTER(1, SPE_ISSUE_LATENCY), COUNTER(2, SPE_TRANSLATION_LATENCY),
	COUNTER(3, SPE_OTHER_COUNTER), COUNTER(4, SPE_OTHER_COUNTER), COUNTER(5, SPE_OTHER_COUNTER),
	COUNTER(6, SPE_OTHER_COUNTER), COUNTER(7, SPE_OTHER_COUNTER),
	ADDRESS(0, SPE_PC), ADDRESS(1, SPE_TARGET), ADDRESS(2, SPE_DATA_ADDRESS),
	ADDRESS(3, SPE_PHYSICAL_ADDRESS), ADDRESS(4, SPE_PREVIOUS_TARGET),
	ADDRESS(5, SPE_OTHER_ADDRESS), ADDRESS(6, SPE_OTHER_ADDRESS), ADDRESS(7, SPE_OTHER_ADDRESS),
};
/* clang-format on */

/* The first byte gives the high bits of an index, or with a zero after it a power of two. */
static struct spe_packet read_extended_header(const u8 *at, u64 offset)
{
	const unsigned high = spe_headers[at[0]].index, alignment = 2 << high;
	struct spe_header second = spe_headers[at[1]];

	if (second.kind == SPE_PADDING)
		return (struct spe_packet){ SPE_ALIGNMENT, alignment - offset % alignment };
	if (second.kind < SPE_PC || second.kind > SPE_OTHER_COUNTER)
		return (struct spe_packet){ SPE_BAD, 1 };
	if (high)
		second.kind = second.kind < SPE_LATENCY ? SPE_OTHER_ADDRESS : SPE_OTHER_COUNTER;
	return (struct spe_packet){ second.kind, 2 + second.value_size, second.value_size,
				    high * INDEXES_PER_HEADER + second.index };
}

struct spe_packet spe_packet_read(struct span bytes, size_t position, u64 origin)
{
	const u8 *at = bytes.bytes + position;
	const size_t left = bytes.size - position;
	const struct spe_header header = spe_headers[*at];
	struct spe_packet packet = { header.kind, 1 + header.value_size, header.value_size,
				     header.index };

	if (header.kind == SPE_EXTENDED && left == 1)
		return (struct spe_packet){ SPE_BAD, 2 };
	if (header.kind == SPE_EXTENDED)
		packet = read_extended_header(at, origin + position);
	if (packet.value_size && packet.size <= left)
		packet.value = load_number(at + packet.size - packet.value_size, packet.value_size,
					   HOST_BIG_ENDIAN);
	return packet;
}
