/*
 * A library's map as an engine plugin: -DABSEIL_HASH, -DABSEIL_BTREE or -DBOOST_HASH chooses it.
 * Each is used as well as its interface allows: rows of a fixed size, stored inline, with
 * prefetching where it is offered.
 */
#if defined(ABSEIL_HASH)
#include <absl/container/flat_hash_map.h>
#elif defined(ABSEIL_BTREE)
#include <absl/container/btree_map.h>
#else
#include <boost/unordered/unordered_flat_map.hpp>
#endif

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <vector>

#include "output_buffer.h"

namespace
{

/* Not every map survives a failed allocation, so one is served from the heap and then reported. */
struct Memory {
	const engine_allocator *allocator;
	std::set<void *> from_heap;
	bool refused;

	void *allocate(size_t size)
	{
		if (void *block = engine_allocate(allocator, size))
			return block;
		refused = true;
		return *from_heap.insert(operator new(size)).first;
	}

	void release(void *block, size_t size)
	{
		if (refused && from_heap.erase(block))
			operator delete(block);
		else
			engine_release(allocator, block, size);
	}
};

template <class T> struct Allocator {
	using value_type = T;
	Memory *memory;

	explicit Allocator(Memory *from) : memory(from)
	{
	}

	template <class Other> Allocator(const Allocator<Other> &other) : memory(other.memory)
	{
	}

	T *allocate(size_t count)
	{
		return static_cast<T *>(memory->allocate(count * sizeof(T)));
	}

	void deallocate(T *block, size_t count)
	{
		memory->release(block, count * sizeof(T));
	}

	bool operator==(const Allocator &other) const
	{
		return memory == other.memory;
	}

	bool operator!=(const Allocator &other) const
	{
		return memory != other.memory;
	}
};

struct Table {
	virtual ~Table() = default;
	virtual engine_status add(const uint64_t *rows, size_t count) = 0;
	virtual engine_status drain(engine_sink *sink, void *context) = 0;
};

/* A layout with fewer words than the template's is padded with zeros. */
template <size_t KEYS, size_t VALUES> class SizedTable : public Table
{
	using Key = std::array<uint64_t, KEYS>;
	using Values = std::array<uint64_t, VALUES>;
	using Entry = std::pair<const Key, Values>;

	struct Equal {
		bool operator()(const Key &a, const Key &b) const
		{
			return key_equal(a.data(), b.data(), KEYS);
		}
	};

#ifdef BOOST_HASH
	/* boost::hash multiplies twice for each word. This does it once, as absl::Hash does. */
	struct Hash {
		using is_avalanching = void;

		size_t operator()(const Key &key) const
		{
			uint64_t hash = 0;

			for (uint64_t word : key) {
				__uint128_t product = __uint128_t(hash + word) * 0x9ddfea08eb382d69;

				hash = uint64_t(product) ^ uint64_t(product >> 64);
			}
			return hash;
		}
	};
#endif

	struct Below {
		bool operator()(const Key &a, const Key &b) const
		{
			return key_below(a.data(), b.data(), KEYS);
		}
	};

#if defined(ABSEIL_HASH)
	using Map = absl::flat_hash_map<Key, Values, absl::Hash<Key>, Equal, Allocator<Entry>>;
#elif defined(ABSEIL_BTREE)
	using Map = absl::btree_map<Key, Values, Below, Allocator<Entry>>;
#else
	using Map = boost::unordered_flat_map<Key, Values, Hash, Equal, Allocator<Entry>>;
#endif

	const engine_layout layout;
	Memory memory;
	Map map;

	template <size_t SIZE>
	static std::array<uint64_t, SIZE> load(const uint64_t *words, size_t count)
	{
		std::array<uint64_t, SIZE> array = {};

		if (count == SIZE)
			memcpy(array.data(), words, sizeof(array));
		else
			std::copy_n(words, std::min(count, SIZE), array.begin());
		return array;
	}

	void prefetch([[maybe_unused]] const uint64_t *rows, [[maybe_unused]] size_t count) const
	{
#ifdef ABSEIL_HASH
		const size_t cached_keys = 1 << 14; /* below this, it costs more than it saves */

		for (size_t i = 0; map.size() > cached_keys && i < count; i++)
			map.prefetch(load<KEYS>(rows + i * engine_row_words(&layout), layout.keys));
#endif
	}

	template <class Entries>
	engine_status write(const Entries &entries, engine_sink *sink, void *context) const
	{
		uint64_t row[KEYS + VALUES];
		output_buffer batch;

		output_buffer_open(&batch, engine_row_words(&layout), sink, context);
		for (const auto &entry : entries) {
			memcpy(row, entry.first.data(), sizeof(Key));
			memcpy(row + layout.keys, entry.second.data(), sizeof(Values));
			output_buffer_put(&batch, row);
		}
		return output_buffer_flush(&batch);
	}

      public:
	SizedTable(const engine_layout &wanted, const engine_allocator *allocator)
	    : layout(wanted), memory{ allocator, {}, false }, map(Allocator<Entry>(&memory))
	{
	}

	engine_status add(const uint64_t *row, size_t count) override
	{
		constexpr uint32_t minimums = std::min<size_t>(VALUES - 2, 2);
		constexpr engine_layout usual = { KEYS, 2, minimums, VALUES - 2 - minimums };

		prefetch(row, count);
		/* The built-in engines have a loop for each common layout, so these get one too. */
		return layout_is(layout, usual) ? add_rows(row, count, usual)
						: add_rows(row, count, layout);
	}

	__attribute__((always_inline)) engine_status add_rows(const uint64_t *row, size_t count,
							      engine_layout known)
	{
		const engine_layout values = layout_with_keys(known, 0);
		const uint32_t keys = known.keys, width = engine_row_words(&known);
		for (; count && !memory.refused; count--, row += width) {
			auto [entry, is_new] = map.try_emplace(load<KEYS>(row, keys));

			if (is_new)
				entry->second = load<VALUES>(row + keys, width - keys);
			else
				engine_fold(&values, entry->second.data(), row + keys);
		}
		return memory.refused ? ENGINE_NO_MEMORY : ENGINE_OK;
	}

	engine_status drain(engine_sink *sink, void *context) override
	{
#ifdef ABSEIL_BTREE
		return write(map, sink, context);
#else
		using Copy = std::pair<Key, Values>;
		std::vector<Copy, Allocator<Copy>> sorted(map.begin(), map.end(),
							  Allocator<Copy>(&memory));

		std::sort(sorted.begin(), sorted.end(),
			  [](const Copy &a, const Copy &b) { return Below()(a.first, b.first); });
		return memory.refused ? ENGINE_NO_MEMORY : write(sorted, sink, context);
#endif
	}
};

/* Takes pairs of numbers of key words and other words, and makes the first table that fits. */
template <size_t KEYS, size_t VALUES, size_t... LARGER>
Table *create_table(const engine_layout &layout, const engine_allocator *allocator)
{
	if constexpr (sizeof...(LARGER) > 0)
		if (layout.keys > KEYS || engine_row_words(&layout) - layout.keys > VALUES)
			return create_table<LARGER...>(layout, allocator);
	return new SizedTable<KEYS, VALUES>(layout, allocator);
}

} // namespace

const engine *perfreplay_engine(void)
{
	static const engine yardstick = {
		ENGINE_ABI_VERSION,
		sizeof(engine),
		YARDSTICK_NAME,
		[](const engine_layout *layout, const engine_allocator *allocator) -> void * {
			/* The generators' shapes fit exactly. */
			return create_table<2, 2, 2, 3, 2, 5, 3, 3, 4, 2, 4, 3, 4, 4, 6, 4, 8, 4,
					    12, 8, ENGINE_MAX_WORDS, ENGINE_MAX_WORDS>(*layout,
										       allocator);
		},
		[](void *table, const uint64_t *rows, size_t count) {
			return static_cast<Table *>(table)->add(rows, count);
		},
		[](void *table, engine_sink *sink, void *context) {
			return static_cast<Table *>(table)->drain(sink, context);
		},
		[](void *table) { delete static_cast<Table *>(table); },
	};

	return &yardstick;
}
