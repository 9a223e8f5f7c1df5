#include "ui/inspector/tallies.h"

namespace riposte::ui::inspector {

bool was_felt(const render::Fired& fired) {
    return fired.shake_pixels > 0 || fired.rumble_percent > 0;
}

std::string_view breach_in(const Sensed& sensed) {
    constexpr int senses_needed = 2;
    const int senses = int{sensed.fired.sight} + int{sensed.sound} + int{was_felt(sensed.fired)};
    if (senses >= senses_needed) {
        return {};
    }
    return sensed.muted ? "sound is off" : senses == 0 ? "no sense" : "1 sense";
}

void add_to_tallies(Tallies& tallies, const Sensed& sensed) {
    if (!sensed.fired.impact) {
        return;
    }
    Tally& tally = tallies.at(sim::index_of(*sensed.fired.impact));
    const bool fails = !breach_in(sensed).empty();
    ++tally.seen;
    tally.failed += fails ? 1 : 0;
    if (fails || tally.failed == 0) {
        tally.shown = sensed;
    }
}

} // namespace riposte::ui::inspector
