.PHONY: goals
goals: $(PROGRAM) $(BUILD)/perf-new ## measure the speed-ups of docs/performance.md (GOALS='flat c2c')
	@harness/bench/goals/run $(PROGRAM) results/goals perf $(BUILD)/perf-new
