#include "game/match/bots/profile.h"

#include "sim/math/random.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr int second_ms = 1000;
constexpr int quickest_reaction_ms = 150;

// The sum of four even draws of 16 bits is close to a bell curve, and needs no floating point.
int bell(std::uint64_t bits, int spread) {
    constexpr std::int64_t mean = 131'070;
    constexpr std::int64_t deviation = 37'837;
    std::int64_t sum = 0;
    for (unsigned shift = 0; shift < 64; shift += 16) {
        sum += static_cast<std::int64_t>((bits >> shift) & 0xFFFFU);
    }
    return static_cast<int>((sum - mean) * spread / deviation);
}

} // namespace

Lapse lapse_for(const Profile& profile, std::uint64_t dice, std::uint64_t key) {
    const std::uint64_t first = scramble(scramble(dice) ^ key);
    const std::uint64_t second = scramble(first);
    const int reaction_ms = std::max(std::min(profile.reaction_ms, quickest_reaction_ms),
                                     profile.reaction_ms + bell(first, profile.reaction_spread_ms));
    Lapse lapse{.reaction = {(reaction_ms * ticks_per_second + second_ms / 2) / second_ms},
                .early_ms = bell(second, profile.timing_spread_ms)};
    // Half of all slips are of each kind.
    if (const int roll = pick(scramble(second), 0, 199); roll < profile.slip_percent * 2) {
        lapse.slip = roll % 2 == 0 ? Slip::missed : Slip::wrong_button;
    }
    return lapse;
}

Ticks lead_for(Ticks window, const Lapse& lapse) {
    return {((window.value + 2) * second_ms / 2 + lapse.early_ms * ticks_per_second) / second_ms};
}

} // namespace riposte::game::bots
