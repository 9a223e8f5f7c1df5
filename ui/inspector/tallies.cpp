#include "ui/inspector/tallies.h"

namespace riposte::ui::inspector {

bool was_felt(const render::Fired& fired) {
    return fired.shake_pixels > 0 || fired.rumble_percent > 0;
}

std::string_view breach_in(const CueFeedback& feedback) {
    constexpr int senses_needed = 2;
    const int senses =
        int{feedback.fired.sight} + int{feedback.sound} + int{was_felt(feedback.fired)};
    if (senses >= senses_needed) {
        return {};
    }
    return feedback.muted ? "sound is off" : senses == 0 ? "no sense" : "1 sense";
}

void add_to_tallies(Tallies& tallies, const CueFeedback& feedback) {
    if (!feedback.fired.impact) {
        return;
    }
    Tally& tally = tallies.at(sim::index_of(*feedback.fired.impact));
    const bool fails = !breach_in(feedback).empty();
    ++tally.seen;
    tally.failed += fails ? 1 : 0;
    if (fails || tally.failed == 0) {
        tally.shown = feedback;
    }
}

} // namespace riposte::ui::inspector
