// The odds before a commitment. They come from the functions that resolve it, and consume nothing.
#pragma once

#include "sim/rules/rules.h"
#include "sim/state/world.h"
#include "sim/trace.h"

namespace riposte::sim {

struct Itemised {
    int total = 0;
    Terms terms;
};

// A fighter's own numbers, with its states and the ground under it.
struct Sheet {
    int guard_reduction = 0;
    int counter = 0;
    int stabilize = 0;
    int reposition = 0;
    int disengage = 0;
    int intercept = 0;
    int morale_mitigation = 0;
    int flee_threshold = 0;
    Ticks attack_interval;
    Dominant dominant_dimension = Dominant::force;
};

struct Forecast {
    Itemised hit;
    int glance = 0;
    int crit = 0;
    Itemised damage_min; // of a plain hit, after guard and armor
    Itemised damage_max;
    int breakthrough = 0; // should the defender guard
    int intercept = 0;    // of the likeliest ally stepping in
    Itemised outflank;    // the attacker's reposition against this defender
    Itemised disengage;   // the attacker's
    HitStyle hit_style = HitStyle::balanced;
    Sheet attacker;
    Sheet defender;
};

Sheet sheet_of(const Rules& rules, const World& world, const Fighter& fighter);

// A swing, or the given maneuver, as things stand.
Forecast forecast(const Rules& rules, const World& world, const Fighter& attacker,
                  const Fighter& defender, ManeuverId maneuver = {});

// The most that one blow of this kind could take from the defender: critical, with every bonus
// that their statuses give as they are now.
int worst_damage(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                 ManeuverId maneuver = {}, Payoff payoff = Payoff::none, bool gathered = false);

struct Odds {
    Forecast forecast;
    std::vector<Forecast> later_steps; // of a maneuver that is a string
    Decision decision;                 // the attacker's, with no whim
};

// Both fresh and adjacent, with no states and no terrain.
Odds odds_between(const Rules& rules, EntityId attacker, EntityId defender,
                  ManeuverId maneuver = {});

} // namespace riposte::sim
