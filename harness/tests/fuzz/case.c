/* case.yaml: its queries are run on the capture beside it, and its facts are judged. */
#include "corpus/case.h"
#include "corpus/facts.h"
#include "corpus/perf_query.h"
#include "tests/fuzz/fuzz.h"

#define QUERIES_RUN 2

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	free(fuzz_file(CASE_FILE, bytes, size));
	AUTO_FREE char *folder = fuzz_path("");
	CLEANUP(case_destroy) struct corpus_case loaded = { 0 };
	CLEANUP(error_cleanup) struct error *error = case_load(folder, &loaded);

	for (size_t i = 0; !error && i < MIN(loaded.queries.count, QUERIES_RUN); i++) {
		const struct case_query *query =
			&loaded.queries.items[(size + i) % loaded.queries.count];
		CLEANUP(answer_destroy) struct answer answer = { 0 };
		CLEANUP(buffer_destroy) struct buffer report = { 0 };

		if (query->only_perf) {
			perf_query_facts_hold(query, "a line\nending: exited with status 1\n",
					      &report);
			continue;
		}
		CLEANUP(error_cleanup)
		struct error *failure = case_answer(&loaded, query, DEFAULT_ENGINE, &answer);

		facts_hold(query, &answer, failure, &report);
	}
	return 0;
}
