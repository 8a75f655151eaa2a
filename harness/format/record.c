#include "format/record.h"

/* clang-format off */
#define KIND(name, ...) \
	{ RECORD_##name, #name, (const struct record_field[]){ __VA_ARGS__, { 0 } } }
#define U16(name) { #name, FIELD_UNSIGNED, 2 }
#define U32(name) { #name, FIELD_UNSIGNED, 4 }
#define U64(name) { #name, FIELD_UNSIGNED, 8 }
#define S32(name) { #name, FIELD_SIGNED, 4 }
#define ADDRESS(name) { #name, FIELD_ADDRESS, 8 }
#define TEXT(name) { #name, FIELD_TEXT }
#define BYTES(name, size) { #name, FIELD_BYTES, size }
#define REST BYTES(data, 0)
#define NOTHING { 0 }

#define THREAD S32(pid), S32(tid)
#define MAPPING THREAD, ADDRESS(start), ADDRESS(size), ADDRESS(offset)
#define TASK S32(pid), S32(ppid), S32(tid), S32(ptid), U64(task_time)
#define THROTTLING U64(throttle_time), U64(throttle_id), U64(throttle_stream_id)

const struct record_kind record_kinds[] = {
	KIND(MMAP, MAPPING, TEXT(path)),
	KIND(LOST, U64(lost_id), U64(lost)),
	KIND(COMM, THREAD, TEXT(name)),
	KIND(EXIT, TASK),
	KIND(THROTTLE, THROTTLING),
	KIND(UNTHROTTLE, THROTTLING),
	KIND(FORK, TASK),
	KIND(READ, THREAD, REST),
	KIND(SAMPLE, REST),
	/* With MISC_MMAP_BUILD_ID, the 24 bytes from `major` are a u8 size, 3 of padding and an id. */
	KIND(MMAP2, MAPPING, U32(major), U32(minor), U64(inode), U64(generation), U32(prot),
	     U32(flags), TEXT(path)),
	KIND(AUX, U64(offset), U64(size), U64(flags)),
	KIND(ITRACE_START, THREAD),
	KIND(LOST_SAMPLES, U64(lost)),
	KIND(SWITCH, NOTHING),
	KIND(SWITCH_CPU_WIDE, S32(other_pid), S32(other_tid)),
	KIND(NAMESPACES, THREAD, U64(count), REST),
	KIND(KSYMBOL, ADDRESS(start), U32(size), U16(kind), U16(flags), TEXT(name)),
	KIND(BPF_EVENT, U16(kind), U16(flags), U32(program), BYTES(tag, 8)),
	KIND(CGROUP, U64(cgroup), TEXT(path)),
	KIND(TEXT_POKE, ADDRESS(address), U16(old_size), U16(new_size), REST),
	KIND(AUX_OUTPUT_HW_ID, U64(hw_id)),
	KIND(CALLCHAIN_DEFERRED, U64(cookie), U64(count), REST),

	KIND(ATTR, REST),
	KIND(EVENT_TYPE, U64(config), REST),
	KIND(TRACING_DATA, U32(size), REST),
	KIND(BUILD_ID, S32(pid), BYTES(build_id, 24), REST),
	KIND(FINISHED_ROUND, NOTHING),
	KIND(ID_INDEX, U64(count), REST),
	KIND(AUXTRACE_INFO, U32(kind), U32(reserved), REST),
	KIND(AUXTRACE, U64(size), U64(offset), U64(reference), U32(index), S32(tid), S32(cpu),
	     U32(reserved)),
	KIND(AUXTRACE_ERROR, U32(kind), U32(code), S32(cpu), THREAD, U32(version), ADDRESS(ip),
	     REST),
	KIND(THREAD_MAP, U64(count), REST),
	KIND(CPU_MAP, U16(kind), REST),
	KIND(STAT_CONFIG, U64(count), REST),
	KIND(STAT, U64(counter_id), U32(cpu), U32(thread), U64(value), U64(enabled), U64(running)),
	KIND(STAT_ROUND, U64(kind), U64(round_time)),
	KIND(EVENT_UPDATE, U64(kind), U64(event_id), REST),
	KIND(TIME_CONV, U64(shift), U64(multiplier), U64(zero), REST),
	KIND(FEATURE, U64(feature), REST),
	KIND(COMPRESSED, REST),
	KIND(FINISHED_INIT, NOTHING),
	KIND(COMPRESSED2, U64(size), REST),
	KIND(BPF_METADATA, REST),
	KIND(SCHEDSTAT_CPU, REST),
	KIND(SCHEDSTAT_DOMAIN, REST),
	{ 0 },
};
/* clang-format on */

size_t record_fixed_size(const struct record_kind *kind)
{
	size_t size = RECORD_HEADER_SIZE;

	for (const struct record_field *field = kind->fields; field->name; field++)
		size += field->size;
	return size;
}
