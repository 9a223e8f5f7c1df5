// The figures of a `depth`, and where they fall short.
#pragma once

#include "game/lab/depth/depth.h"

namespace riposte::game {

// In a fight an answer matters when withholding it takes this much from the win rate of `average`,
// or adds this much to its danger.
inline constexpr int mattering_points = 5;

// Each is a share, from 0 to 1, and 0 where there was nothing to count.
double win_rate(const DepthTally& tally);
double danger(const DepthTally& tally); // of the party's health, lost
double read_share(const DepthTally& tally, std::size_t kind);
double overlap_share(const DepthTally& tally);
double surrounded_share(const DepthTally& tally);
double ground_share(const DepthTally& tally);
double mean_ticks(const DepthTally& tally);

// All the fights as one. Each has as many runs, so its rates are their means. Hordes are left out
// of its overlap.
DepthFight overall_of(const Depth& depth);

DepthRows answers_that_matter(const Depth& depth, const DepthFight& fight);
std::int64_t unfinished_in(const DepthFight& fight); // but for the cheap plans
int ground_fights(const Depth& depth);               // in which it deals a fifth of the damage

RIPOSTE_ENUM(DepthCheck, answers, reads, cheap_plans, difficulty, room, ground, unfinished)

struct Shortfall {
    DepthCheck check = DepthCheck::answers;
    std::string where; // a fight's name, or "overall"
    std::string text;
};

// A check whose rows were not played is not judged.
std::vector<Shortfall> shortfalls_of(const Depth& depth);

} // namespace riposte::game
