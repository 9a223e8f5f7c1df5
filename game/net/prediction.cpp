#include "game/net/prediction.h"

namespace riposte::game {
namespace {

constexpr sim::Length max_eased_error{3000}; // further than this, sliding looks worse than a cut
constexpr int error_kept_percent = 80;       // each tick

} // namespace

Prediction::Prediction(const Match& start) : match_(start), shown_(start.choreography) {}

void Prediction::confirm(const Match& confirmed) {
    cues_.note_confirmed(confirmed.choreography.cues);
    mistaken_ = mistaken_ || hashes_.empty() || hashes_.front() != confirmed.hash;
    if (!hashes_.empty()) {
        hashes_.pop_front();
    }
}

const sim::Choreography& Prediction::show(sim::Ticks tick, const Match& confirmed,
                                          const std::deque<StampedCommand>& unconfirmed) {
    const sim::Ticks confirmed_tick = confirmed.world.progress.tick;
    if (mistaken_) {
        match_ = confirmed;
        hashes_.clear();
        mistaken_ = false;
        cues_.begin_correction();
        step_to(shown_.tick, confirmed_tick, unconfirmed);
        measure_errors();
    }
    step_to(tick, confirmed_tick, unconfirmed);

    shown_ = match_.choreography;
    shown_.outcome = confirmed.choreography.outcome;
    shown_.cues = cues_.drain_unshown(tick, confirmed_tick);
    for (PositionError& error : errors_) {
        error.offset = {{sim::percent_of(error.offset.x.value, error_kept_percent)},
                        {sim::percent_of(error.offset.y.value, error_kept_percent)}};
        for (sim::Figure& figure : shown_.figures) {
            if (figure.id == error.fighter) {
                figure.position += error.offset;
            }
        }
    }
    std::erase_if(errors_, [](const PositionError& error) { return error.offset == sim::Vec2{}; });
    return shown_;
}

void Prediction::step_to(sim::Ticks tick, sim::Ticks confirmed,
                         const std::deque<StampedCommand>& unconfirmed) {
    std::vector<sim::Command> commands;
    while (match_.world.progress.tick < tick) {
        const sim::Ticks next = match_.world.progress.tick + sim::Ticks{1};
        commands.clear();
        for (const StampedCommand& stamped : unconfirmed) {
            // One that has missed its tick will be applied as soon as it arrives.
            if (std::max(stamped.tick, confirmed + sim::Ticks{1}) == next) {
                commands.push_back(stamped.command);
            }
        }
        game::advance(match_, commands);
        hashes_.push_back(match_.hash);
        cues_.note_predicted(match_.choreography.cues);
    }
}

void Prediction::measure_errors() {
    errors_.clear();
    for (const sim::Figure& drawn : shown_.figures) {
        const sim::Fighter* truth = sim::find_fighter(match_.world, drawn.id);
        if (truth != nullptr && truth->room == drawn.room && truth->position != drawn.position &&
            sim::within(truth->position, drawn.position, max_eased_error)) {
            errors_.push_back({drawn.id, drawn.position - truth->position});
        }
    }
}

} // namespace riposte::game
