// Many bouts of one encounter, for each bot and each value being compared, on the same seeds.
#pragma once

#include "game/lab/measure.h"
#include "game/lab/parallel.h"
#include "game/lab/shards.h"

namespace riposte::game {

inline constexpr int max_sweep_runs = 1'000'000;
inline constexpr std::size_t max_sweep_fights = 10'000'000; // runs times variants

inline constexpr std::size_t max_grid_cells = 400;

// One --vary.
struct Variation {
    std::string path;
    std::vector<std::string> values;
};

// Everything that decides a sweep's result, and so must agree between its shards.
struct SweepPlan {
    std::string pack;
    std::string pack_hash;
    std::string encounter;
    int rules_version = sim::rules_version;
    std::string game_version;
    std::uint64_t seed = 1; // of the first run; each later run takes the next
    int runs = 0;
    std::vector<std::string> settings; // PATH=VALUE, held for every variant
    std::vector<Variation> varied;     // two make a grid, with the first for its rows
    std::vector<std::string> bots;
    std::vector<std::string> without; // the techniques withheld from every bot
    // For the command that the text report suggests. It is a path, so no file may hold it.
    std::string pack_as_given;
};

// One bot with one value of each varied key.
struct Variant {
    std::string bot;
    std::vector<Override> changes;
    std::vector<BoutResult> results; // in the order of their seeds
    Counts counts;
};

struct Sweep {
    SweepPlan plan;
    std::optional<Shard> shard;
    std::vector<Variant> variants; // each value of the first bot, then of the next
};

// How many variants each bot has.
std::size_t cells_in(const SweepPlan& plan);
// The plan's variants with no results.
std::vector<Variant> variants_of(const SweepPlan& plan);
std::uint64_t seed_at(const Sweep& sweep, std::size_t result);

// `varied` is the pack with the variant's value.
Bout bout_in(const SharedPack& varied, const SweepPlan& plan, const Variant& variant,
             std::uint64_t seed);

// `pack` already has the plan's settings. Throws BadInput for a value that the pack refuses.
SharedPack pack_for(const SharedPack& pack, const Variant& variant);
Sweep run_sweep(const SharedPack& pack, const SweepPlan& plan, std::optional<Shard> shard,
                const Workers& workers);

struct ShardFile {
    std::string name;
    Sweep sweep;
};

// The sweep that one run would have given. Throws BadInput for a shard that is missing, repeated
// or from another sweep.
Sweep merge_shards(const std::vector<ShardFile>& files);

} // namespace riposte::game
