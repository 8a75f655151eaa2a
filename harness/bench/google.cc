#include "bench/google.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#ifdef BENCHMARK_BEFORE_1_8
#define SECONDS_UNIT ""
#else
#define SECONDS_UNIT "s"
#endif

namespace
{

using benchmark::Counter;

/* Passes each result to the suite, and to the usual display if that is wanted. */
class Reporter : public benchmark::BenchmarkReporter
{
      public:
	explicit Reporter(const google_suite &timed)
	    : suite(timed),
	      display(timed.display ? benchmark::CreateDefaultDisplayReporter() : nullptr)
	{
	}

	/* A benchmark is reported straight after its last repetition. */
	size_t last_run = 0;

	bool ReportContext(const Context &context) override
	{
		return !display || display->ReportContext(context);
	}

	void ReportRuns(const std::vector<Run> &runs) override
	{
		for (const Run &run : runs)
			if (run.run_type == Run::RT_Iteration && run.counters.count("rows"))
				report(run);
		if (display)
			display->ReportRuns(runs);
	}

	void Finalize() override
	{
		if (display)
			display->Finalize();
	}

      private:
	void report(const Run &run) const
	{
		google_iteration mean = {};

		mean.add_seconds = run.counters.at("add_seconds");
		mean.drain_seconds = run.counters.at("drain_seconds");
		mean.cpu_seconds = run.cpu_accumulated_time / double(run.iterations);
		mean.wall_seconds = run.real_accumulated_time / double(run.iterations);
		mean.rows = run.counters.at("rows");
		mean.keys = run.counters.at("keys");
		mean.peak_bytes = run.counters.at("peak_bytes");
		mean.allocations = run.counters.at("allocations");
		suite.report(suite.context, last_run, &mean);
	}

	const google_suite &suite;
	benchmark::BenchmarkReporter *display;
};

void measure(benchmark::State &state, const google_suite &suite, size_t index)
{
	const char *problem = suite.prepare(suite.context, index);
	double add_seconds = 0, drain_seconds = 0;
	google_iteration iteration = {};

	while (!problem && state.KeepRunning()) {
		problem = suite.run(suite.context, index, &iteration);
		add_seconds += iteration.add_seconds;
		drain_seconds += iteration.drain_seconds;
	}
	if (problem) {
		state.SkipWithError(problem);
		return;
	}
	state.counters = {
		{ "add_seconds", Counter(add_seconds, Counter::kAvgIterations) },
		{ "drain_seconds", Counter(drain_seconds, Counter::kAvgIterations) },
		{ "rows", iteration.rows },
		{ "rows_per_second", Counter(iteration.rows, Counter::kIsIterationInvariantRate) },
		{ "keys", iteration.keys },
		{ "peak_bytes", iteration.peak_bytes },
		{ "bytes_per_key", iteration.peak_bytes / iteration.keys },
		{ "allocations", iteration.allocations },
	};
}

/* Google Benchmark 1.7 refuses a unit after the seconds, and later releases warn without one. */
std::string with_accepted_unit(const std::string &flag)
{
	static const std::string prefix = "--benchmark_min_time=";

	if (flag.rfind(prefix, 0) != 0 || flag.back() == 'x')
		return flag;
	return flag.substr(0, flag.size() - (flag.back() == 's')) + SECONDS_UNIT;
}

} // namespace

const char *google_run(const google_suite *suite)
{
	/* Rounds give the repetition, so each can be short. A later flag overrides this one. */
	std::vector<const char *> flags = { "perfreplay bench", "--benchmark_min_time=0.02" };
	std::vector<std::string> texts;
	std::vector<char *> words;

	flags.insert(flags.end(), suite->flags, suite->flags + suite->flag_count);
	std::transform(flags.begin(), flags.end(), std::back_inserter(texts), with_accepted_unit);
	words.reserve(texts.size() + 1);
	for (std::string &text : texts)
		words.push_back(text.data());

	int count = int(words.size());

	words.push_back(nullptr);
	benchmark::Initialize(&count, words.data());
	if (count > 1)
		return flags[std::find(texts.begin(), texts.end(), words[1]) - texts.begin()];

	Reporter reporter(*suite);

	for (size_t i = 0; i < suite->count; i++) {
		auto body = [&reporter, suite, i](benchmark::State &state) {
			reporter.last_run = i;
			measure(state, *suite, i);
		};

#ifndef __clang_analyzer__ /* which reports a false leak in the library's header */
		benchmark::RegisterBenchmark(suite->names[i], body);
#endif
	}
	benchmark::RunSpecifiedBenchmarks(&reporter);
	benchmark::ClearRegisteredBenchmarks();
	benchmark::Shutdown();
	return nullptr;
}
