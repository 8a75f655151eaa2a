#include "base/pieces.h"

#include <unistd.h>

#include "base/memory.h"
#include "tests/support/test.h"

#define PIECES 300
#define LONG_PIECE_LINES 400000

struct plan {
	size_t first_failure; /* this piece fails, and all after it */
	size_t most_held;
};

/* Two pieces are longer than may be held. */
static size_t lines_of(size_t index)
{
	return index == 1 || index == 7 ? LONG_PIECE_LINES : index % 3;
}

static struct error *make(void *context, struct piece *piece)
{
	struct plan *plan = context;

	/* A slow piece lets later ones be made first. */
	if (piece->index % 50 == 0)
		usleep(2000);
	for (size_t line = 0; line < lines_of(piece->index); line++) {
		buffer_format(&piece->text, "%zu %zu\n", piece->index, line);
		piece_bound(piece);
		if (piece->index == 7)
			plan->most_held = MAX(plan->most_held, piece->text.count);
	}
	return piece->index < plan->first_failure
		       ? NULL
		       : error_create(ERROR_SYSTEM, "piece %zu", piece->index);
}

/* The text must be that of the first `count` pieces. */
static struct error *write_and_check(struct plan *plan, size_t workers, size_t count)
{
	CLEANUP(buffer_destroy) struct buffer expected = { 0 };
	AUTO_FREE char *text = NULL;
	size_t size;
	FILE *out = open_memstream(&text, &size);
	struct error *error = pieces_write(PIECES, workers, make, plan, out);

	assert_int_equal(fclose(out), 0);
	for (size_t index = 0; index < count; index++)
		for (size_t line = 0; line < lines_of(index); line++)
			buffer_format(&expected, "%zu %zu\n", index, line);
	assert_int_equal(size, expected.count);
	assert_memory_equal(text, expected.items, size);
	return error;
}

TEST(pieces_come_in_order_and_a_long_one_is_not_held)
{
	for (size_t workers = 1; workers <= 5; workers += 2) {
		struct plan plan = { PIECES };

		assert_null(write_and_check(&plan, workers, PIECES));
		assert_in_range(plan.most_held, 1, PIECE_HELD_BYTES);
	}
}

TEST(the_first_failure_ends_the_text)
{
	struct plan plan = { .first_failure = 50 };
	CLEANUP(error_cleanup)
	struct error *error = write_and_check(&plan, 4, plan.first_failure + 1);

	assert_non_null(error);
	assert_string_equal(error->message, "piece 50");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pieces_come_in_order_and_a_long_one_is_not_held),
		cmocka_unit_test(the_first_failure_ends_the_text),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
