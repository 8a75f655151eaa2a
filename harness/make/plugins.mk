# Engine plugins for tests, as $(BUILD)/plugins/NAME.so: the example, and the hash engine with one
# fault each. They hold its portable path, so `portable`, which has no fault, tests that.

PLUGIN_FAULTS := portable drops-row drops-tail misorders repeats-key folds-key ignores-sink \
	wrong-size chatters crashes hangs wrong-abi incomplete no-symbol
FAULTY_PLUGINS := $(PLUGIN_FAULTS:%=$(BUILD)/plugins/%.so)
PLUGIN_OBJECTS := $(patsubst %,$(BUILD)/plugins/%.o,hash pool radix)
PLUGIN_CC = $(CC) -D_GNU_SOURCE -Iengines $(CPPFLAGS) $(ALL_CFLAGS) -fPIC -fvisibility=hidden

$(PLUGIN_OBJECTS): $(BUILD)/plugins/%.o: engines/%.c $(wildcard engines/*.h) | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(call say,CC,$@)$(PLUGIN_CC) -DHASH_PORTABLE -c -o $@ $<

$(BUILD)/plugins/no-symbol.so: PLUGIN_FLAGS := -Dperfreplay_engine=misspelt_engine
$(FAULTY_PLUGINS): $(BUILD)/plugins/%.so: harness/tests/plugins/faulty.c $(PLUGIN_OBJECTS)
	$(call say,PLUGIN,$@)$(PLUGIN_CC) -DFAULT='"$*"' $(PLUGIN_FLAGS) $(LDFLAGS) -shared -o $@ $^

$(BUILD)/plugins/example.so: engines/example/example.c engines/engine.h | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(call say,PLUGIN,$@)$(PLUGIN_CC) $(LDFLAGS) -shared -o $@ $<

test-needs: $(FAULTY_PLUGINS) $(BUILD)/plugins/example.so
