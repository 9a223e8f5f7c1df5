#include "game/replay/timeline.h"

#include "support/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::size_t keyframe_budget_bytes = 32 * mebibyte;

} // namespace

Timeline::Timeline(const Match& start) : keyframes_{start.world} {
    log_.pack = start.pack;
    log_.start = start;
    log_.header.first_tick = start.world.progress.tick;
    log_.header.first_hash = start.hash;
}

Timeline::Timeline(Replay replay) : log_(std::move(replay)) {
    if (!log_.complete) {
        add_notice("This recording was cut short.");
    }
    if (log_.lacks_art) {
        add_notice("Its pack's own art is not on this computer, so the game's is drawn instead.");
    }
    if (!log_.start) {
        add_notice(fmt::format("This replay can be watched, but not re-simulated or checked: {}.",
                               log_.why_no_start));
        return;
    }
    keyframes_.push_back(log_.start->world);
    const Resimulation again =
        resimulate(log_, [this](const Match& match) { offer_keyframe(match.world); });
    if (again.differs_at) {
        keyframes_.clear();
        add_notice(fmt::format("Re-simulating it differs on tick {}, so it is shown as recorded.",
                               again.differs_at->value));
    }
}

void Timeline::append(std::span<const sim::Command> commands, const Match& after) {
    log_.commands.emplace_back(commands.begin(), commands.end());
    log_.hashes.push_back(after.hash);
    offer_keyframe(after.world);
}

void Timeline::cut_after(sim::Ticks tick) {
    const auto kept = static_cast<std::size_t>((clamped(tick) - first_tick()).value);
    log_.commands.resize(kept);
    log_.hashes.resize(kept);
    std::erase_if(keyframes_,
                  [&](const sim::World& world) { return world.progress.tick > last_tick(); });
    if (cursor_ && cursor_->world.progress.tick > last_tick()) {
        cursor_.reset();
    }
}

std::uint64_t Timeline::hash_at(sim::Ticks tick) const {
    return recorded_hash(log_, clamped(tick));
}

std::span<const sim::Command> Timeline::commands_at(sim::Ticks tick) const {
    return recorded_commands(log_, clamped(tick));
}

const sim::Choreography& Timeline::choreography_at(sim::Ticks tick) {
    return can_simulate() ? match_at(tick).choreography : log_.choreography.at(clamped(tick));
}

const Match& Timeline::match_at(sim::Ticks tick) {
    tick = clamped(tick);
    const sim::World& keyframe = keyframe_before(tick);
    if (!cursor_ || cursor_->world.progress.tick > tick ||
        cursor_->world.progress.tick < keyframe.progress.tick) {
        cursor_ = resume_match(pack(), keyframe, log_.start->setup);
    }
    while (cursor_->world.progress.tick < tick) {
        advance(*cursor_, commands_at(cursor_->world.progress.tick + sim::Ticks{1}));
    }
    return *cursor_;
}

void Timeline::add_notice(const std::string& sentence) {
    notice_ += notice_.empty() ? sentence : ' ' + sentence;
}

sim::Ticks Timeline::clamped(sim::Ticks tick) const {
    return std::clamp(tick, first_tick(), last_tick());
}

// Strictly before, where there is one: only a step gives a tick its cues.
const sim::World& Timeline::keyframe_before(sim::Ticks tick) const {
    const int steps = std::max((tick - first_tick()).value - 1, 0);
    return keyframes_.at(static_cast<std::size_t>(steps / keyframe_gap_.value));
}

void Timeline::offer_keyframe(const sim::World& world) {
    if ((world.progress.tick - first_tick()).value % keyframe_gap_.value != 0) {
        return;
    }
    keyframes_.push_back(world);
    const std::size_t bytes_each = sizeof world + world.fighters.size() * sizeof(sim::Fighter);
    if (keyframes_.size() * bytes_each > keyframe_budget_bytes) {
        keyframe_gap_ = keyframe_gap_ * 2;
        std::erase_if(keyframes_, [&](const sim::World& kept) {
            return (kept.progress.tick - first_tick()).value % keyframe_gap_.value != 0;
        });
    }
}

} // namespace riposte::game
