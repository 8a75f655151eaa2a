/* The packets of Arm's Statistical Profiling Extension: a header, then a little-endian value. */
#pragma once

#include "base/cursor.h"

#define SPE_PACKET_SIZE_LIMIT 16 /* that of the widest alignment */

enum spe_packet_kind {
	SPE_BAD, /* its first byte starts no packet */
	SPE_PADDING,
	SPE_ALIGNMENT,
	SPE_EXTENDED, /* the first byte of a header of two. No whole packet has this kind */

	/* The rest are parts of a record. */
	SPE_PC,
	SPE_TARGET,
	SPE_DATA_ADDRESS,
	SPE_PHYSICAL_ADDRESS,
	SPE_PREVIOUS_TARGET,
	SPE_OTHER_ADDRESS,
	SPE_LATENCY,
	SPE_ISSUE_LATENCY,
	SPE_TRANSLATION_LATENCY,
	SPE_OTHER_COUNTER,
	SPE_CONTEXT,
	SPE_OPERATION,
	SPE_EVENTS,
	SPE_SOURCE,

	/* These two end it. */
	SPE_TIMESTAMP,
	SPE_END,
	SPE_KIND_COUNT,
};

/* Headers. The low bits of some are an index, and bits 5:4 of others give the value's size. */
enum {
	SPE_HEADER_END = 0x01,
	SPE_HEADER_EXTENDED = 0x20,
	SPE_HEADER_EVENTS = 0x42,
	SPE_HEADER_SOURCE = 0x43,
	SPE_HEADER_OPERATION = 0x48,
	SPE_HEADER_CONTEXT = 0x64,
	SPE_HEADER_TIMESTAMP = 0x71,
	SPE_HEADER_COUNTER = 0x98,
	SPE_HEADER_ADDRESS = 0xb0,
	SPE_HEADER_SIZE_SHIFT = 4,
};

/* The classes of an operation packet. */
enum spe_class {
	SPE_CLASS_OTHER,
	SPE_CLASS_ACCESS,
	SPE_CLASS_BRANCH,
};

struct spe_packet {
	u8 kind;
	u8 size;       /* in all. More than the bytes left if it is cut, and then it has no value */
	u8 value_size; /* the value is the last of the packet */
	u8 index;      /* of an address or counter; the class of an operation; a context's level */
	u64 value;
};

/* By the first byte. */
extern const struct spe_header {
	u8 kind, value_size, index;
} spe_headers[256];

/* The general case of spe_packet_at(). */
struct spe_packet spe_packet_read(struct span bytes, size_t position, u64 origin);

/* `origin` is where the bytes start in their payload, which alignment goes by. */
static inline struct spe_packet spe_packet_at(struct span bytes, size_t position, u64 origin)
{
	const u8 *at = bytes.bytes + position;
	const struct spe_header header = spe_headers[*at];

	if (unlikely(header.kind == SPE_EXTENDED || bytes.size - position <= sizeof(u64)))
		return spe_packet_read(bytes, position, origin);
	/* With a branch for each size, the next header can be read before this one has arrived. */
	if (header.value_size == 8)
		return (struct spe_packet){ header.kind, 9, 8, header.index,
					    load_u64(at + 1, HOST_BIG_ENDIAN) };
	if (header.value_size == 1)
		return (struct spe_packet){ header.kind, 2, 1, header.index, at[1] };
	if (header.value_size == 4)
		return (struct spe_packet){ header.kind, 5, 4, header.index,
					    load_u32(at + 1, HOST_BIG_ENDIAN) };
	if (header.value_size == 2)
		return (struct spe_packet){ header.kind, 3, 2, header.index,
					    load_u16(at + 1, HOST_BIG_ENDIAN) };
	return (struct spe_packet){ header.kind, 1 };
}

/* An address packet has 56 bits of address. What its top byte means depends on its kind. */
#define SPE_ADDRESS_MASK (BIT(56) - 1)
#define SPE_NON_SECURE BIT(63)
#define SPE_LEVEL_SHIFT 61

static inline u64 spe_code_address(u64 value)
{
	const u64 level = bits_get(value, SPE_LEVEL_SHIFT, 2);
	const bool high = value & SPE_NON_SECURE && (level == 1 || level == 2);

	return high ? value | ~SPE_ADDRESS_MASK : value & SPE_ADDRESS_MASK;
}

/* The top byte is a tag. */
static inline u64 spe_data_address(u64 value)
{
	return bits_get(value, 52, 4) == 0xf ? value | ~SPE_ADDRESS_MASK : value & SPE_ADDRESS_MASK;
}
