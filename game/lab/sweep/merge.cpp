#include "game/lab/sweep/sweep.h"

#include "support/error.h"
#include "support/lists.h"

#include <fmt/core.h>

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
            {"--vary", plan.varied_path + " " + spaced(plan.values)},
            {"number of shards", std::to_string(sweep.shard.value().count)},
            {"number of entities", spaced(entities)}};
}

void require_same_sweep(const ShardFile& first, const ShardFile& other) {
    const auto ours = identity_of(first.sweep);
    const auto theirs = identity_of(other.sweep);
    for (std::size_t row = 0; row < ours.size(); ++row) {
        if (ours[row] != theirs[row]) {
            throw BadInput(
                "{} and {} are mismatched shards of different sweeps: the {} is {} in one and {} "
                "in the other",
                first.name, other.name, ours[row].first, ours[row].second, theirs[row].second);
        }
    }
}

void require_all(const std::vector<const ShardFile*>& shards) {
    constexpr std::size_t most_named = 10;
    std::string named;
    std::size_t missing = 0;
    for (std::size_t index = 0; index < shards.size(); ++index) {
        if (shards[index] == nullptr && ++missing <= most_named) {
            named += fmt::format("{}{}/{}", missing > 1 ? ", " : "", index + 1, shards.size());
        }
    }
    if (missing > 0) {
        throw BadInput("{} of {} shards missing: {}{}", missing, shards.size(), named,
                       missing > most_named ? " and more" : "");
    }
}

std::vector<const ShardFile*> in_shard_order(const std::vector<ShardFile>& files) {
    std::vector<const ShardFile*> shards(
        static_cast<std::size_t>(files.at(0).sweep.shard.value().count));
    for (const ShardFile& file : files) {
        require_same_sweep(files.front(), file);
        const Shard shard = file.sweep.shard.value();
        const ShardFile*& place = shards[static_cast<std::size_t>(shard.index - 1)];
        if (place != nullptr) {
            throw BadInput("shard {}/{} is repeated: it is in both {} and {}", shard.index,
                           shard.count, place->name, file.name);
        }
        place = &file;
    }
    require_all(shards);
    return shards;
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
