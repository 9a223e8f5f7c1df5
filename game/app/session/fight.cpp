#include "game/app/session/fight.h"

#include <algorithm>

namespace riposte::game {

Fight::Fight(const Match& start) : timeline_(start), live_(start), shown_(timeline_.first_tick()) {}

Fight::Fight(Replay replay) : timeline_(std::move(replay)), shown_(timeline_.first_tick()) {}

const sim::Choreography& Fight::seen() {
    return at_present() ? live_->choreography : timeline_.choreography_at(shown_);
}

const Match* Fight::match() {
    if (at_present()) {
        return &*live_;
    }
    return timeline_.can_simulate() ? &timeline_.match_at(shown_) : nullptr;
}

void Fight::step(std::span<const sim::Command> commands) {
    advance(*live_, commands);
    timeline_.append(commands, *live_);
    shown_ = timeline_.last_tick();
}

void Fight::seek(sim::Ticks tick) {
    shown_ = std::clamp(tick, timeline_.first_tick(), timeline_.last_tick());
}

void Fight::branch() {
    if (!at_present()) {
        live_ = timeline_.match_at(shown_);
        timeline_.cut_after(shown_);
    }
}

} // namespace riposte::game
