// A recorded fight, read back.
#pragma once

#include "game/match/match.h"
#include "game/replay/recorded_choreography.h"
#include "support/error.h"

#include <functional>

namespace riposte::game {

inline constexpr int max_replay_ticks = 24 * 60 * 60 * sim::ticks_per_second;

// What a replay says of itself.
struct ReplayHeader {
    int format = 0;
    int rules_version = 0;
    std::string game_version;
    std::string pack;
    std::string encounter;
    std::string pack_name; // as shown to players
    std::string encounter_name;
    std::uint64_t seed = 0;
    sim::Ticks first_tick; // not 0 for one who joined late
    std::uint64_t first_hash = 0;
};

struct Replay {
    ReplayHeader header;
    SharedPack pack;                   // with no start, it has only a stage and the default tuning
    bool lacks_art = false;            // its pack has art of its own, which is not on this computer
    std::optional<Match> start;        // none when this build cannot re-simulate it...
    std::string why_no_start;          // ...and then this is the cause: "it is from..."
    std::vector<std::uint64_t> hashes; // [0] is of first_tick + 1
    std::vector<std::vector<sim::Command>> commands; // likewise
    RecordedChoreography choreography;
    sim::Outcome outcome = sim::Outcome::unfinished;
    bool complete = false; // otherwise the file stops short, and this is what it holds
};

// The file is a replay, but ends before there is a tick to check or to watch.
class CutBeforeStart : public BadInput {
public:
    using BadInput::BadInput;
};

// Both trust nothing, and throw BadInput for an empty, foreign, damaged or newer file.
Replay read_replay(const std::string& path);
Replay parse_replay(std::string_view bytes, const std::string& name);

std::string read_replay_bytes(const std::string& path); // within the size limit

sim::Ticks last_tick(const Replay& replay);
std::uint64_t recorded_hash(const Replay& replay, sim::Ticks tick); // first to last tick
// The commands of the step that led to `tick`; none outside the recording.
std::span<const sim::Command> recorded_commands(const Replay& replay, sim::Ticks tick);

// How what a replay says of its fight differs from its own start state, or nothing.
std::string misdescription(const Replay& replay);

struct Resimulation {
    Match match;                          // at the last tick, or at the first that differs
    std::optional<sim::Ticks> differs_at; // from the recorded hash
};

// Needs replay.start. `on_tick` is called after each step.
Resimulation resimulate(const Replay& replay, const std::function<void(const Match&)>& on_tick = {},
                        sim::Ticks until = sim::forever);

// The world that a replay had on a tick. Nothing if re-simulating does not give the recorded hash.
std::optional<sim::World> recorded_world(const Replay& replay, sim::Ticks tick);

} // namespace riposte::game
