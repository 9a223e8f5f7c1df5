// The figures that every form of a sweep's report shows.
#pragma once

#include "game/lab/statistics.h"
#include "game/lab/sweep/sweep.h"

namespace riposte::game {

struct Lengths {
    double mean = 0;
    int p10 = 0;
    int median = 0;
    int p90 = 0;
    int most = 0;
};

struct NotableSeed {
    std::string_view why;
    std::uint64_t seed = 0;
    BoutResult result;
};

// Against another variant, seed by seed.
struct Comparison {
    std::size_t baseline = 0; // the bot's first value or, with no values, the first bot
    Estimate win_rate;
    Estimate danger;
};

using IntentShares = std::array<double, sim::count_of<sim::Intent>>;

struct Summary {
    const Variant& variant;
    std::string label; // "skilled", or "skilled, vigor=7"
    int runs = 0;
    std::array<int, sim::count_of<sim::Outcome>> outcomes{};
    int deaths = 0; // of the player
    Estimate win_rate;
    Estimate danger; // the share of the party's health lost
    Lengths ticks;
    std::optional<double> hits_to_kill; // none when no enemy fell
    std::optional<double> hits_to_die;  // none when the player was never hit
    IntentShares intent_shares{};
    std::optional<Comparison> comparison;
    std::vector<NotableSeed> seeds;
};

std::vector<Summary> summarise(const Sweep& sweep); // one for each variant, while it lives

// Values were compared, and for each bot they all gave the same fights.
bool values_changed_nothing(const Sweep& sweep);

int count_of_outcome(const Summary& summary, sim::Outcome outcome);
std::int64_t decisions_of(const EntityCounts& entity);
IntentShares intent_shares_of(const EntityCounts& entity);
std::optional<double> hits_to_kill_of(const EntityCounts& entity);
double per_fight(const Variant& variant, std::size_t mechanic);

} // namespace riposte::game
