// A run's hashes as text, and two runs' hashes tick against tick.
#pragma once

#include "game/replay/replay.h"
#include "support/files.h"

namespace riposte::game {

struct HashLog {
    sim::Ticks first;
    std::vector<std::uint64_t> hashes; // never empty
    bool complete = true;              // false when the file was cut short
    bool lacks_only_line_end = false;  // as when its writer was killed, or an editor saved it so
};

// Writes what --hashes asks for: a line a tick, such as "600 9f3c...". The last line gets its end
// only from `finish`, so the log of a run that was killed shows itself to be unfinished.
class HashLogWriter {
public:
    explicit HashLogWriter(std::string path) : file_(std::move(path)) {}

    void add(sim::Ticks tick, std::uint64_t hash);
    void flush();
    void finish();

private:
    OutputFile file_;
    std::string unwritten_; // the file's own buffer could spill just after a line's end
    std::string_view line_end_;
};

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
