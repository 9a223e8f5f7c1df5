// A run's hashes as text, and two runs' hashes tick against tick.
#pragma once

#include "game/replay/replay.h"

namespace riposte::game {

struct HashLog {
    sim::Ticks first;
    std::vector<std::uint64_t> hashes; // never empty
    bool complete = true;              // false when the file was cut short
};

// What --hashes writes: "600 9f3c..." and a line end.
std::string hash_line(sim::Ticks tick, std::uint64_t hash);

// Reads what --hashes wrote. Throws BadInput, naming the line.
HashLog parse_hash_log(std::string_view text, const std::string& name);
HashLog hash_log_of(const Replay& replay); // from its start state on

sim::Ticks last_tick(const HashLog& log);
std::uint64_t logged_hash(const HashLog& log, sim::Ticks tick);

struct HashComparison {
    sim::Ticks first; // of the ticks that both have; there are none when it is after `last`
    sim::Ticks last;
    std::optional<sim::Ticks> differs_at;
};

HashComparison compare_hashes(const HashLog& a, const HashLog& b);

} // namespace riposte::game
