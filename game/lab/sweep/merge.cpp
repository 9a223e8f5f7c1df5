#include "game/lab/sweep/sweep.h"

#include "support/lists.h"

namespace riposte::game {
namespace {

std::string spaced(const std::vector<std::string>& words) {
    return words.empty() ? "none" : "'" + joined(words, "' '") + "'";
}

// Each thing that shards must share: what the user calls it, and its value.
std::vector<std::pair<std::string, std::string>> identity_of(const Sweep& sweep) {
    const SweepPlan& plan = sweep.plan;
    const auto entities = mapped(sweep.variants, [](const Variant& variant) {
        return std::to_string(variant.counts.entities.size());
    });
    return {{"pack", plan.pack},
            {"encounter", plan.encounter},
            {"--set", spaced(plan.settings)},
            {"pack's content (hash)", plan.pack_hash},
            {"rules_version", std::to_string(plan.rules_version)},
            {"game's version", plan.game_version},
            {"--seed", std::to_string(plan.seed)},
            {"--runs", std::to_string(plan.runs)},
            {"--bot", spaced(plan.bots)},
            {"--without", spaced(plan.without)},
            {"--vary",
             joined(plan.varied, " by ",
                    [](const Variation& one) { return one.path + " " + spaced(one.values); })},
            {"number of entities", spaced(entities)}};
}

std::vector<const ShardFile*> in_shard_order(const std::vector<ShardFile>& files) {
    const auto label_of = [](const ShardFile& file) {
        return ShardLabel{file.name, file.sweep.shard.value(), identity_of(file.sweep)};
    };
    return mapped(shard_order(mapped(files, label_of)), [&](std::size_t at) { return &files[at]; });
}

} // namespace

Sweep merge_shards(const std::vector<ShardFile>& files) {
    const std::vector<const ShardFile*> shards = in_shard_order(files);
    Sweep whole = shards.front()->sweep;
    whole.shard.reset();
    for (std::size_t row = 0; row < whole.variants.size(); ++row) {
        Variant& variant = whole.variants[row];
        variant.results.resize(static_cast<std::size_t>(whole.plan.runs));
        for (std::size_t run = 0; run < variant.results.size(); ++run) {
            const Variant& part = shards[run % shards.size()]->sweep.variants.at(row);
            variant.results[run] = part.results.at(run / shards.size());
        }
        for (std::size_t shard = 1; shard < shards.size(); ++shard) {
            add_counts(variant.counts, shards[shard]->sweep.variants[row].counts);
        }
    }
    return whole;
}

} // namespace riposte::game
