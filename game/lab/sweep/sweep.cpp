#include "game/lab/sweep/sweep.h"

#include "game/content/load.h"
#include "support/error.h"
#include "support/lists.h"

#include <mutex>
#include <utility>

namespace riposte::game {

std::size_t cells_in(const SweepPlan& plan) {
    std::size_t cells = 1;
    for (const Variation& variation : plan.varied) {
        cells *= variation.values.size();
    }
    return cells;
}

std::vector<Variant> variants_of(const SweepPlan& plan) {
    std::vector<Variant> variants =
        mapped(plan.bots, [](const std::string& bot) { return Variant{.bot = bot}; });
    for (const Variation& variation : plan.varied) {
        for (const Variant& without : std::exchange(variants, {})) {
            for (const std::string& value : variation.values) {
                variants.emplace_back(without).changes.push_back({variation.path, value});
            }
        }
    }
    return variants;
}

std::uint64_t seed_at(const Sweep& sweep, std::size_t result) {
    return sweep.plan.seed + run_at(sweep.shard.value_or(Shard{}), result);
}

Bout bout_in(const SharedPack& varied, const SweepPlan& plan, const Variant& variant,
             std::uint64_t seed) {
    return {.pack = varied,
            .encounter = encounter_named(*varied, plan.encounter),
            .bot = parse_bot(variant.bot).value(),
            .seed = seed,
            .without = techniques_named(plan.without)};
}

SharedPack pack_for(const SharedPack& pack, const Variant& variant) {
    return variant.changes.empty() ? pack : pack_or_throw(try_override(*pack, variant.changes));
}

Sweep run_sweep(const SharedPack& pack, const SweepPlan& plan, std::optional<Shard> shard,
                const Workers& workers) {
    if (cells_in(plan) > max_grid_cells) {
        throw BadInput("--vary: that grid has {} cells, and a sweep compares at most {}",
                       cells_in(plan), max_grid_cells);
    }
    Sweep sweep{plan, shard, variants_of(plan)};
    const std::size_t fights = sweep.variants.size() * static_cast<std::size_t>(plan.runs);
    if (fights > max_sweep_fights) {
        throw BadInput("that is {} fights, and a sweep plays at most {}; ask for "
                       "fewer runs, values or bots",
                       fights, max_sweep_fights);
    }
    if (shard && shard->count > plan.runs) {
        throw BadInput("--shard: {} runs cannot fill {} shards", plan.runs, shard->count);
    }
    const auto runs = static_cast<std::size_t>(runs_in(plan.runs, shard.value_or(Shard{})));
    std::vector<Bout> bouts;
    for (Variant& variant : sweep.variants) {
        const SharedPack varied = pack_for(pack, variant);
        bouts.push_back(bout_in(varied, plan, variant, plan.seed));
        variant.results.resize(runs);
        variant.counts = no_counts(*varied);
    }
    std::mutex mutex;
    run_in_parallel(bouts.size() * runs, workers, [&](std::size_t fight) {
        Variant& variant = sweep.variants[fight % bouts.size()];
        Bout bout = bouts[fight % bouts.size()];
        const std::size_t run = fight / bouts.size();
        bout.seed = seed_at(sweep, run);
        Counts counts = no_counts(*bout.pack);
        variant.results[run] = measure_bout(bout, counts);
        const std::lock_guard lock(mutex);
        add_counts(variant.counts, counts);
    });
    return sweep;
}

} // namespace riposte::game
