#include "format/decode.h"

#include "format/writer_encode.h"
#include "tests/support/test.h"

/* Records are written in the order that is not the host's. */
#define FOREIGN_ENCODER(name) \
	CLEANUP(encoder_destroy) struct encoder name = { .big_endian = !HOST_BIG_ENDIAN }

static struct record record_of(const struct encoder *out, u32 type, u16 misc)
{
	return (struct record){ out->bytes.items, type, misc, out->bytes.count };
}

static void assert_text(struct span span, const char *text)
{
	assert_int_equal(span.size, strlen(text));
	assert_memory_equal(span.bytes, text, span.size);
}

static void encode_mmap2(struct encoder *out)
{
	encode_header(out, 0, 0, 0);
	encode_u32(out, -1);
	encode_u32(out, 7);
	encode_u64(out, 0x1000);
	encode_u64(out, 0x2000);
	encode_u64(out, 0x3000);
	encode_span(out, (struct span){ (const u8 *)"\002\000\000\002abcd", 8 });
	encode_u64(out, 11);
	encode_u64(out, 12);
	encode_u32(out, 4);
	encode_u32(out, 1);
	encode_text(out, "/bin/true", 8);
}

TEST(mmap2_holds_an_inode_or_a_build_id)
{
	FOREIGN_ENCODER(out);

	encode_mmap2(&out);
	struct record record = record_of(&out, RECORD_MMAP2, MODE_USER);
	struct mmap_record mmap = decode_mmap(&record, true);
	assert_true(mmap.mode == MODE_USER && mmap.pid == -1 && mmap.tid == 7);
	assert_true(mmap.start == 0x1000 && mmap.size == 0x2000 && mmap.file_offset == 0x3000);
	assert_true(mmap.major == 0x2000002 && mmap.inode == 11 && mmap.generation == 12);
	assert_true(mmap.executable && mmap.shared && !mmap.huge && !mmap.has_build_id);
	assert_text(mmap.path, "/bin/true");

	record.misc |= MISC_MMAP_BUILD_ID;
	mmap = decode_mmap(&record, true);
	assert_true(mmap.has_build_id && mmap.build_id.size == 2 && !mmap.inode);
	assert_memory_equal(mmap.build_id.bytes, "ab\0", 4);
	assert_text(mmap.path, "/bin/true");
}

TEST(a_short_record_gives_zeros)
{
	FOREIGN_ENCODER(out);

	encode_mmap2(&out);
	struct record record = record_of(&out, RECORD_MMAP2, MISC_MMAP_BUILD_ID);
	record.size = 44;
	struct mmap_record mmap = decode_mmap(&record, true);
	assert_true(mmap.file_offset == 0x3000 && !mmap.build_id.size && !mmap.path.size);
}

TEST(a_task_record_has_both_pids_before_the_tids)
{
	FOREIGN_ENCODER(out);

	encode_header(&out, 0, 0, 0);
	for (u32 id = 1; id <= 4; id++)
		encode_u32(&out, id);
	encode_u64(&out, 99);
	struct record record = record_of(&out, RECORD_FORK, MISC_FORK_EXEC);
	struct task_record task = decode_task(&record, true);
	assert_true(task.pid == 1 && task.parent_pid == 2 && task.tid == 3 && task.parent_tid == 4);
	assert_true(task.time == 99 && task.synthesized);
}

TEST(build_id_entries_end_at_one_that_does_not_fit)
{
	FOREIGN_ENCODER(out);
	struct build_id_record decoded;
	struct record entry;

	encode_header(&out, 0, MODE_KERNEL | MISC_BUILD_ID_SIZE, BUILD_ID_ENTRY_SIZE + 8);
	encode_u32(&out, -1);
	encode_text(&out, "0123456789abcdefghij\20", 24);
	encode_text(&out, "/vmlinu", 8);
	encode_header(&out, 0, 0, 100);
	struct cursor feature = cursor_over(buffer_span(&out.bytes), true);
	assert_true(decode_next_build_id_entry(&feature, &entry));
	assert_true(decode_build_id(&entry, true, &decoded));
	assert_true(decoded.mode == MODE_KERNEL && decoded.pid == -1 && decoded.id.size == 16);
	assert_text(decoded.path, "/vmlinu");
	assert_false(decode_next_build_id_entry(&feature, &entry));
	assert_true(feature.failed);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(mmap2_holds_an_inode_or_a_build_id),
		cmocka_unit_test(a_short_record_gives_zeros),
		cmocka_unit_test(a_task_record_has_both_pids_before_the_tids),
		cmocka_unit_test(build_id_entries_end_at_one_that_does_not_fit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
