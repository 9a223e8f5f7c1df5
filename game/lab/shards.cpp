#include "game/lab/shards.h"

#include "support/error.h"
#include "support/lists.h"

#include <fmt/format.h>
#include <map>

namespace riposte::game {
namespace {

void require_same_work(const ShardLabel& first, const ShardLabel& other) {
    const auto require_same = [&](std::string_view what, const auto& ours, const auto& theirs) {
        if (ours != theirs) {
            throw BadInput(
                "{} and {} are mismatched shards of different sweeps: the {} is {} in one and {} "
                "in the other",
                first.file, other.file, what, ours, theirs);
        }
    };
    for (std::size_t row = 0; row < first.identity.size(); ++row) {
        require_same(first.identity[row].first, first.identity[row].second,
                     other.identity.at(row).second);
    }
    require_same("number of shards", first.shard.count, other.shard.count);
}

void require_all(const std::map<int, std::size_t>& found, int count) {
    constexpr std::size_t most_named = 10;
    const std::size_t missing = static_cast<std::size_t>(count) - found.size();
    std::vector<std::string> named;
    for (int index = 1; named.size() < std::min(missing, most_named); ++index) {
        if (!found.contains(index)) {
            named.push_back(fmt::format("{}/{}", index, count));
        }
    }
    if (missing > 0) {
        throw BadInput("{} of {} shards missing: {}{}", missing, count, joined(named, ", "),
                       missing > most_named ? " and more" : "");
    }
}

} // namespace

int runs_in(int all_runs, Shard shard) {
    return static_cast<int>((std::int64_t{all_runs} - shard.index + shard.count) / shard.count);
}

std::size_t run_at(Shard shard, std::size_t place) {
    return static_cast<std::size_t>(shard.index - 1) +
           place * static_cast<std::size_t>(shard.count);
}

std::vector<std::size_t> shard_order(const std::vector<ShardLabel>& labels) {
    std::map<int, std::size_t> found;
    for (std::size_t place = 0; place < labels.size(); ++place) {
        const ShardLabel& label = labels[place];
        require_same_work(labels.front(), label);
        if (const auto [first, is_new] = found.emplace(label.shard.index, place); !is_new) {
            throw BadInput("shard {}/{} is repeated: it is in both {} and {}", label.shard.index,
                           label.shard.count, labels[first->second].file, label.file);
        }
    }
    require_all(found, labels.at(0).shard.count);
    return mapped(found, [](const auto& entry) { return entry.second; });
}

} // namespace riposte::game
