/* Hardware trace: its index, its info and its clock, and every packet of Arm SPE. */
#include "format/auxtrace.h"
#include "spe/info.h"
#include "validate/audit.h"

#define INFO_AT_KIND RECORD_HEADER_SIZE
#define INFO_AT_WORDS (INFO_AT_KIND + sizeof(u64))
#define TIME_CONV_AT_SHIFT RECORD_HEADER_SIZE
#define TIME_CONV_AT_MULTIPLIER (TIME_CONV_AT_SHIFT + sizeof(u64))
#define AUXTRACE_AT_CPU 40
#define DECODING_PERFS (PERFS_ALL & ~BIT(SERIES_5_10))

struct audited_stream {
	s32 cpu;
	struct spe_decoder decoder;
	u64 last_time;
	u64 end; /* of its last payload, in the file */
};

struct trace_audit {
	bool has_info, has_time_conversion;
	u32 kind;
	u64 bad_conversion; /* the offset of the fault in the last TIME_CONV, or 0 */
	u64 named_bits;	    /* event bits that were seen, and have names */
	struct spe_info info;
	struct VECTOR(struct audited_stream) streams;
	struct wordmap by_index;
	struct VECTOR(struct file_section) payload_records; /* of the file with the index */
};

static struct trace_audit *trace_of(struct audit *audit)
{
	if (!audit->trace)
		audit->trace = memory_allocate(1, sizeof(*audit->trace));
	return audit->trace;
}

static void check_time_conversion(struct audit *audit)
{
	struct cursor body = record_body(audit->record, audit->capture->swapped);
	const u64 shift = cursor_u64(&body), multiplier = cursor_u64(&body);
	struct trace_audit *trace = trace_of(audit);

	trace->has_time_conversion = true;
	if (!body.failed && (shift >= 64 || !multiplier))
		trace->bad_conversion = audit->record->offset +
					(multiplier ? TIME_CONV_AT_SHIFT : TIME_CONV_AT_MULTIPLIER);
	else
		trace->bad_conversion = 0;
}

static void check_models(struct audit *audit, const struct spe_cpu *cpus, size_t count)
{
	for (const struct spe_cpu *cpu = cpus; cpu < cpus + count; cpu++)
		if (!cpu->table)
			audit_find(audit, FINDING_SPE_UNKNOWN_CORE,
				   AT(INFO_AT_WORDS, "midr", cpu->midr),
				   "no table of data sources is known for the MIDR %#" PRIx64
				   ", so levels come from event bits; declare one with --extend",
				   cpu->midr);
}

static void check_spe_info(struct audit *audit, struct trace_audit *trace)
{
	struct spe_info *info = &trace->info;
	struct perfs *perfs = &audit->result->perfs;

	spe_info_read(info, audit->capture, audit->record);
	if (info->fault) {
		audit_find(audit, FINDING_TRACE_INFO, AT(info->fault_at, "data"),
			   "the SPE info is malformed: %s", info->fault);
		return;
	}
	if (!spe_info_event(info, audit->capture))
		audit_find(
			audit, FINDING_TRACE_INFO,
			AT(INFO_AT_WORDS + (info->version == 2 ? 2 * sizeof(u64) : 0), "pmu_type"),
			"no event has the trace's PMU type %" PRIu64 ", so it gives no samples",
			info->pmu_type);
	else if (!audit->capture->events.items[0]->layout.trailer_id)
		audit_find(audit, FINDING_TRACE_WITHOUT_IDS, AT(0, "sample_type"),
			   "the events put no id in their records, so perf fails at any of the "
			   "kernel's after this one");
	if (spe_is_timed(audit->capture) && !trace->has_time_conversion)
		audit_find(audit, FINDING_TRACE_CLOCK, AT(0, "TIME_CONV"),
			   "the events have times, but no TIME_CONV record comes before this one");
	if (info->version == 1) {
		check_models(audit, &info->unlisted, 1);
	} else {
		check_models(audit, info->cpus.items, info->cpus.count);
		audit_refused_by(audit, PERFS_ALL & ~BIT(SERIES_7_3),
				 "it finds no samples with version 2 of the SPE info");
	}
	perfs_predict(perfs, BIT(SERIES_5_10), PERF_MISREADS,
		      "it loses each SPE stream's first record, and ignores times and threads");
}

static void check_info(struct audit *audit)
{
	struct trace_audit *trace = trace_of(audit);

	if (trace->has_info) {
		audit_find(audit, FINDING_TRACE_INFO, AT(0, "type"),
			   "this is a second AUXTRACE_INFO");
		return;
	}
	trace->has_info = true;
	trace->kind = auxtrace_kind_of(audit->record, audit->capture->swapped);
	perfs_judge_trace(&audit->result->perfs, audit->capture->pipe,
			  trace->kind == AUXTRACE_ARM_SPE);
	if (trace->kind == AUXTRACE_ARM_SPE)
		check_spe_info(audit, trace);
}

static void check_event_bits(struct audit *audit, u64 bits, u64 at)
{
	for (bits &= ~audit->trace->named_bits; bits; bits &= bits - 1) {
		const unsigned bit = __builtin_ctzll(bits);

		if (bit_field_name(audit->schema->spe_events, bit))
			audit->trace->named_bits |= BIT(bit);
		else
			audit_find(audit, FINDING_SPE_UNKNOWN_VALUE, AT(at, "events", bit),
				   "event bit %u has no name; declare it with --extend", bit);
	}
}

/* Says what is odd in the whole packets between two positions, which end a record or a part. */
static void check_packets(struct audit *audit, struct audited_stream *stream, size_t position,
			  size_t end)
{
	const struct span payload = { audit->capture->payload.bytes, end };
	const struct spe_source_table *table =
		spe_info_cpu(&audit->trace->info, stream->cpu)->table;

	for (struct spe_packet packet; position < end; position += packet.size) {
		const u64 at = audit->record->size + position;

		packet = spe_packet_at(payload, position, 0);
		if (packet.kind == SPE_OTHER_ADDRESS)
			audit_find(audit, FINDING_SPE_UNKNOWN_VALUE,
				   AT(at, "address", packet.index),
				   "an address has the unknown index %u", packet.index);
		else if (packet.kind == SPE_EVENTS)
			check_event_bits(audit, packet.value, at);
		else if (packet.kind == SPE_SOURCE && table &&
			 !spe_source_table_get(table, packet.value))
			audit_find(audit, FINDING_SPE_UNKNOWN_VALUE, AT(at, "source", packet.value),
				   "the data source %" PRIu64 " is not in this CPU's table, '%s'",
				   packet.value, table->name);
		if (packet.kind != SPE_TIMESTAMP)
			continue;
		if (packet.value < stream->last_time)
			audit_find(audit, FINDING_SPE_TIME_FALLS, AT(at, "time"),
				   "the time of a stream goes back from %" PRIu64 " to %" PRIu64,
				   stream->last_time, packet.value);
		stream->last_time = packet.value;
	}
}

static void check_payload(struct audit *audit, struct audited_stream *stream)
{
	struct spe_input input = { audit->capture->payload };
	enum spe_outcome outcome;

	do {
		const size_t start = input.position;
		size_t fault = 0;

		outcome = spe_decode(&stream->decoder, &input, &fault);

		const u64 at = audit->record->size + fault;

		if (outcome == SPE_BAD_HEADER)
			audit_find(audit, FINDING_SPE_BAD_PACKET,
				   AT(at, "header", input.bytes.bytes[fault]),
				   "no SPE packet starts with the byte %#04x",
				   input.bytes.bytes[fault]);
		else if (outcome == SPE_CUT_PACKET)
			audit_find(audit, FINDING_SPE_CUT_PACKET, AT(at, "payload"),
				   "the payload ends %zu bytes into a packet",
				   input.bytes.size - fault);
		else if (!stream->decoder.broken)
			check_packets(audit, stream, start, input.position);
	} while (outcome != SPE_NEEDS_MORE);
	stream->end = audit->record->offset + audit->record->size + input.bytes.size;
}

static struct audited_stream *stream_of(struct audit *audit, struct auxtrace_record record)
{
	struct trace_audit *trace = audit->trace;
	const u64 number = wordmap_get(&trace->by_index, record.index);

	if (number)
		return &trace->streams.items[number - 1];
	if (trace->info.version == 2 && !trace->info.fault && record.cpu >= 0 &&
	    !wordmap_get(&trace->info.by_number, record.cpu))
		audit_find(audit, FINDING_TRACE_INFO, AT(AUXTRACE_AT_CPU, "cpu", record.cpu),
			   "CPU %d has trace, but the SPE info does not list it", record.cpu);
	if (record.cpu < 0 && spe_is_timed(audit->capture))
		perfs_predict(&audit->result->perfs, DECODING_PERFS, PERF_MISREADS,
			      "it stops at a context packet in the timed trace of a thread");
	wordmap_set(&trace->by_index, record.index, trace->streams.count + 1);
	return vector_push(&trace->streams, { record.cpu });
}

static void check_auxtrace(struct audit *audit)
{
	const struct record *record = audit->record;
	const struct auxtrace_record decoded = auxtrace_decode(record, audit->capture->swapped);
	struct trace_audit *trace = trace_of(audit);

	if (audit->capture->inflated || record->size < AUXTRACE_RECORD_SIZE)
		return;
	if (audit->capture->path == audit->main_path)
		vector_push(&trace->payload_records, { record->offset, record->size });
	if (!trace->has_info)
		audit_find(audit, FINDING_TRACE_INFO, AT(0, "AUXTRACE_INFO"),
			   "trace comes before any AUXTRACE_INFO record, so its kind is not known");
	if (trace->kind != AUXTRACE_ARM_SPE)
		return;

	struct audited_stream *stream = stream_of(audit, decoded);

	if (stream->cpu != decoded.cpu)
		audit_find(audit, FINDING_TRACE_INFO, AT(AUXTRACE_AT_CPU, "index"),
			   "stream %u was of CPU %d, and is now of CPU %d", decoded.index,
			   stream->cpu, decoded.cpu);
	if (decoded.size)
		check_payload(audit, stream);
}

void audit_trace_record(struct audit *audit)
{
	if (audit->record->type == RECORD_TIME_CONV)
		check_time_conversion(audit);
	else if (audit->record->type == RECORD_AUXTRACE_INFO)
		check_info(audit);
	else if (audit->record->type == RECORD_AUXTRACE)
		check_auxtrace(audit);
}

static void check_index(struct audit *audit, const struct trace_audit *trace)
{
	const struct feature_section *feature = &audit->capture->features[FEATURE_AUXTRACE];
	struct auxtrace_index index = auxtrace_index_of(audit->capture);
	CLEANUP(wordmap_destroy) struct wordmap unlisted = { 0 }; /* sizes, or 1 once listed */

	vector_each(record, &trace->payload_records)
		wordmap_set(&unlisted, record->offset, record->size);
	for (struct file_section entry; auxtrace_index_next(&index, &entry);) {
		if (wordmap_get(&unlisted, entry.offset) == entry.size && entry.size > 1) {
			wordmap_set(&unlisted, entry.offset, 1);
			continue;
		}
		audit_find(audit, FINDING_TRACE_INDEX,
			   AT(feature->offset + index.entries.position - sizeof(entry), "entry"),
			   "the index has an AUXTRACE record of %" PRIu64
			   " bytes at offset %" PRIu64 ", but there is none, or it is listed twice",
			   entry.size, entry.offset);
		audit_refused_by(audit, PERFS_ALL, "the index of the trace is wrong");
	}
	vector_each(record, &trace->payload_records)
		if (wordmap_get(&unlisted, record->offset) != 1)
			audit_find(audit, FINDING_TRACE_INDEX, AT(record->offset, "AUXTRACE"),
				   "this AUXTRACE record is not in the index");
}

static void check_spe_end(struct audit *audit, const struct trace_audit *trace)
{
	if (trace->bad_conversion && spe_is_timed(audit->capture))
		audit_find(audit, FINDING_TRACE_CLOCK, AT(trace->bad_conversion, "conversion"),
			   "TIME_CONV has a multiplier of 0 or a shift of more than 63");
	vector_each(stream, &trace->streams)
		if (spe_decoder_is_midway(&stream->decoder))
			audit_find(audit, FINDING_SPE_UNFINISHED, AT(stream->end, "payload"),
				   "a stream ends here, inside a record");
}

void audit_trace_end(struct audit *audit)
{
	const struct capture *capture = audit->capture;
	struct trace_audit *trace = trace_of(audit);

	if (capture->features[FEATURE_AUXTRACE].present && !capture->pipe && !capture->damage)
		check_index(audit, trace);
	else if (trace->payload_records.count && !capture->pipe && !capture->damage)
		audit_find(audit, FINDING_TRACE_UNINDEXED,
			   AT(trace->payload_records.items[0].offset, "AUXTRACE"),
			   "the trace has no index, so perf may give its samples later names and "
			   "maps");
	if (trace->kind == AUXTRACE_ARM_SPE)
		check_spe_end(audit, trace);
	spe_info_destroy(&trace->info);
	vector_destroy(&trace->streams);
	vector_destroy(&trace->payload_records);
	wordmap_destroy(&trace->by_index);
	free(TAKE(audit->trace));
}
