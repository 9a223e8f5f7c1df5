// A fight that can be looked at on any past tick: one being played, or a replay.
#pragma once

#include "game/replay/replay.h"

namespace riposte::game {

// Every tick given to it is clamped to first_tick()..last_tick().
class Timeline {
public:
    explicit Timeline(const Match& start);
    explicit Timeline(Replay replay);

    // Call it after each advance, with that tick's commands.
    void append(std::span<const sim::Command> commands, const Match& after);
    // Forgets what follows `tick`, so that play can branch from match_at(tick).
    void cut_after(sim::Ticks tick);

    [[nodiscard]] const SharedPack& pack() const { return log_.pack; }
    [[nodiscard]] sim::Ticks first_tick() const { return log_.header.first_tick; }
    [[nodiscard]] sim::Ticks last_tick() const { return game::last_tick(log_); }
    [[nodiscard]] std::uint64_t hash_at(sim::Ticks tick) const;
    [[nodiscard]] std::span<const sim::Command> commands_at(sim::Ticks tick) const;

    // Always available, with that tick's cues. Valid until the next call that is not const.
    const sim::Choreography& choreography_at(sim::Ticks tick);

    // False for a replay with no start state, or one whose hashes do not come out again.
    // Such a one can only be watched: it has no match.
    [[nodiscard]] bool can_simulate() const { return !keyframes_.empty(); }
    // What a viewer should say about the file, if anything, such as that it is incomplete.
    [[nodiscard]] const std::string& notice() const { return notice_; }

    // An independent fight at that tick. Needs can_simulate(). Stepping forward costs one tick.
    const Match& match_at(sim::Ticks tick);

private:
    void add_notice(const std::string& sentence);
    [[nodiscard]] sim::Ticks clamped(sim::Ticks tick) const;
    [[nodiscard]] const sim::World& keyframe_before(sim::Ticks tick) const;
    void offer_keyframe(const sim::World& world);

    Replay log_;
    std::string notice_;
    std::vector<sim::World> keyframes_; // the start, then one every keyframe_gap_
    sim::Ticks keyframe_gap_{sim::ticks_per_second};
    std::optional<Match> cursor_;
};

} // namespace riposte::game
