/* The features that name PMUs and their capabilities: as a scenario gives them, or as it implies.
 */
#include "scenario/pmus.h"

#include "format/pmus.h"

enum {
	/* The kernel numbers such PMUs as it finds them, after the fixed types. */
	FIRST_IMPLIED_TYPE = 10,
};

bool pmu_feature_has_names(unsigned feature)
{
	return feature == FEATURE_PMU_MAPPINGS || feature == FEATURE_CPU_PMU_CAPS ||
	       feature == FEATURE_PMU_CAPS;
}

static void put_capabilities(struct compiler *compiler, const struct yaml *node)
{
	const struct yaml *map = parser_map(&compiler->parser, node, NULL);

	encode_u32(&compiler->out, map ? map->count : 0);
	parser_each(item, &compiler->parser, map) {
		encode_feature_string(&compiler->out, item->key);
		encode_feature_string(&compiler->out, parser_text(&compiler->parser, item, ""));
	}
}

void scenario_pmus_put(struct compiler *compiler, unsigned feature, const struct yaml *map)
{
	if (feature == FEATURE_CPU_PMU_CAPS) {
		put_capabilities(compiler, map);
		return;
	}
	encode_u32(&compiler->out, map->count);
	parser_each(pmu, &compiler->parser, map) {
		if (feature == FEATURE_PMU_CAPS)
			put_capabilities(compiler, pmu);
		else
			encode_u32(&compiler->out,
				   parser_word(&compiler->parser, pmu, NUMBER(32), 0));
		encode_feature_string(&compiler->out, pmu->key);
	}
}

/* As in `ibs_op` or `ibs_op/cnt_ctl=1/`. */
static const struct register_layout *layout_in_name(const struct schema *schema, const char *name)
{
	const size_t length = strcspn(name, "/:");

	for (const struct register_layout *layout = schema->register_layouts; layout->name;
	     layout++)
		if (!layout->by_event && layout->area == AREA_RAW &&
		    strlen(layout->name) == length && text_starts_with(name, layout->name))
			return layout;
	return NULL;
}

void scenario_pmus_note_raw(struct compiler *compiler, struct scenario_event *event,
			    const struct yaml *raw)
{
	const struct register_layout *layout = layout_in_name(compiler->schema, event->name);

	if (!layout || !raw || raw->kind != YAML_MAP)
		return;
	event->pmu = layout;
	parser_each(item, &compiler->parser, raw) {
		const struct register_field *field = register_layout_find(layout, item->key);

		for (size_t i = 0; field && layout->traits[i].name; i++)
			if (!layout->traits[i].cpuid &&
			    register_condition_needs(field->condition, layout->traits[i].name))
				event->capabilities |= BIT(i);
	}
}

static void keep(struct compiler *compiler, enum feature feature, u32 count)
{
	const struct span span = template_finish_constant(compiler, compiler->root);

	if (count)
		compiler->features[feature] = (struct feature_section){ true, 0, span };
}

/* Writes the count at the start, where room was left for it. */
static void keep_list(struct compiler *compiler, enum feature feature, u32 count)
{
	template_patch(compiler, 0, sizeof(u32), 0, CONSTANT(count));
	keep(compiler, feature, count);
}

/* The first event that names the layout's PMU, or NULL. */
static const struct scenario_event *first_user(const struct compiler *compiler,
					       const struct register_layout *layout)
{
	vector_each(event, &compiler->events)
		if (event->pmu == layout)
			return event;
	return NULL;
}

static void imply_mappings(struct compiler *compiler)
{
	const struct register_layout *layouts = compiler->schema->register_layouts;
	u32 count = 0;

	encode_u32(&compiler->out, 0);
	for (const struct register_layout *layout = layouts; layout->name; layout++) {
		const struct scenario_event *event = first_user(compiler, layout);

		if (!event)
			continue;
		encode_u32(&compiler->out,
			   parser_get(event->node, "type")
				   ? parser_number(&compiler->parser, event->node, "type", 32, 0)
				   : FIRST_IMPLIED_TYPE + count);
		encode_feature_string(&compiler->out, layout->name);
		count++;
	}
	keep_list(compiler, FEATURE_PMU_MAPPINGS, count);
}

/* What the samples need of one PMU, once each. */
static void find_capabilities(const struct compiler *compiler, const char *pmu,
			      struct interner *names)
{
	vector_each(event, &compiler->events)
		for (u64 bits = event->capabilities; bits; bits &= bits - 1) {
			const struct register_trait *trait =
				&event->pmu->traits[__builtin_ctzll(bits)];

			if (!strcmp(trait->pmu ?: event->pmu->name, pmu))
				interner_add_text(names, trait->name);
		}
}

static void imply_capabilities(struct compiler *compiler)
{
	CLEANUP(interner_destroy) struct interner pmus = { 0 };
	u32 count = 0;

	encode_u32(&compiler->out, 0);
	for (const struct register_layout *layout = compiler->schema->register_layouts;
	     layout->name; layout++) {
		CLEANUP(interner_destroy) struct interner names = { 0 };

		if (interner_find_text(&pmus, layout->name))
			continue;
		interner_add_text(&pmus, layout->name);
		find_capabilities(compiler, layout->name, &names);
		if (!names.entries.count)
			continue;
		encode_u32(&compiler->out, names.entries.count);
		for (size_t id = 1; id <= names.entries.count; id++) {
			encode_feature_string(&compiler->out, interner_text(&names, id));
			encode_feature_string(&compiler->out, "1");
		}
		encode_feature_string(&compiler->out, layout->name);
		count++;
	}
	keep_list(compiler, FEATURE_PMU_CAPS, count);
}

static void imply_counters(struct compiler *compiler)
{
	const char *const texts[] = {
		CAPABILITY_COUNTER_COUNT,
		arena_format(compiler->parser.arena, "%d", LISTED_COUNTERS),
		CAPABILITY_COUNTER_WIDTH,
		arena_format(compiler->parser.arena, "%d", LISTED_COUNTER_BITS),
	};

	encode_u32(&compiler->out, 0);
	for (size_t i = 0; i < ARRAY_SIZE(texts); i++)
		encode_feature_string(&compiler->out, texts[i]);
	keep_list(compiler, FEATURE_CPU_PMU_CAPS, ARRAY_SIZE(texts) / 2);
}

static void settle_cpuid(struct compiler *compiler)
{
	const char *cpuid = NULL;

	vector_each(event, &compiler->events)
		if (compiler->implied && event->pmu && !cpuid)
			cpuid = event->pmu->cpuid;
	cpuid = parser_text(&compiler->parser,
			    parser_get(parser_get(compiler->root, "machine"), "cpuid"), cpuid);
	encode_feature_string(&compiler->out, cpuid ?: "");
	keep(compiler, FEATURE_CPUID, cpuid != NULL);
}

void scenario_pmus_settle(struct compiler *compiler)
{
	settle_cpuid(compiler);
	if (compiler->implied) {
		imply_mappings(compiler);
		imply_capabilities(compiler);
	}
	if (compiler->implied && compiler->lists_counters)
		imply_counters(compiler);
	scenario_features_read(compiler, true);
	vector_each(event, &compiler->events)
		if (event->pmu)
			pmu_find_type(compiler->features,
				      compiler->file.big_endian != HOST_BIG_ENDIAN,
				      event->pmu->name, &event->attr.type);
}
