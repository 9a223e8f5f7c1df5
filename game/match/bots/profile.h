// How well a bot sees and presses. Its errors are keyed, so a fight repeats on any machine.
#pragma once

#include "sim/math/units.h"

namespace riposte::game::bots {

// A spread is the standard deviation of a bell curve.
struct Profile {
    int reaction_ms = 0;
    int reaction_spread_ms = 0;
    int timing_spread_ms = 0;
    int slip_percent = 0;
    int ground_percent = 0; // how much it cares to stand where a push would do harm
};

inline constexpr Profile flawless_profile{};
inline constexpr Profile skilled_profile{250, 0, 0, 0, 60};
inline constexpr Profile expert_profile{320, 60, 30, 1, 100};
inline constexpr Profile average_profile{420, 90, 50, 3, 35};
inline constexpr Profile novice_profile{550, 140, 80, 6, 0};

enum class Slip : std::uint8_t { none, missed, wrong_button };

// How it takes one tell or stance.
struct Lapse {
    sim::Ticks reaction;
    int early_ms = 0; // of its press; late, if below 0
    Slip slip = Slip::none;
};

Lapse lapse_for(const Profile& profile, std::uint64_t dice, std::uint64_t key);

// How long before a landing it presses, when it aims for the middle of a window that ends there.
sim::Ticks lead_for(sim::Ticks window, const Lapse& lapse);

} // namespace riposte::game::bots
