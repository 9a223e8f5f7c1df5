// Splitting many runs between machines, and putting the shares back in order.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace riposte::game {

// Shard I of N plays runs I, I + N, I + 2N and so on, counted from 1.
struct Shard {
    int index = 1;
    int count = 1;
};

int runs_in(int all_runs, Shard shard);
std::size_t run_at(Shard shard, std::size_t place); // both count from 0

struct ShardLabel {
    std::string file;
    Shard shard;
    // Each thing that shards must share: what the user calls it, and its value.
    std::vector<std::pair<std::string, std::string>> identity;
};

// For each shard, its place among the labels. Throws BadInput for shards that are missing, repeated
// or mismatched.
std::vector<std::size_t> shard_order(const std::vector<ShardLabel>& labels);

} // namespace riposte::game
