// Every way in which an encounter can touch the player, each at its worst. It is worked out from
// the rules, so it misses nothing that a sample of fights would. `check` warns by it, and `verify`
// judges by it.
#pragma once

#include "game/content/cast.h"
#include "sim/state/fighter.h"

#include <cstdint>

namespace riposte::game {

// The health that one touch can cost.
struct Harm {
    std::int64_t blow = 0;       // as it lands: critical, with every bonus
    std::int64_t over_time = 0;  // every pulse, at full stacks
    std::int64_t hazards = 0;    // pulses that land before the player can walk clear
    std::int64_t own_phases = 0; // what the player's phases cost it, should the wound start them

    [[nodiscard]] std::int64_t total() const { return blow + over_time + hazards + own_phases; }
};

struct Threat {
    std::string name;  // "ogre's slam", "ogre's swing" or "the hazard coals"
    std::string row;   // that sets its tell: "maneuvers.slam", "entities.ogre"...
    CastMember source; // no entity, for a hazard
    int phase = 0;     // the source's, from 1; 0 is before the first
    sim::ManeuverId maneuver;
    bool outflank = false;
    bool unguardable = false;
    sim::Ticks tell;
    Harm harm;
    sim::EntityId player;
    sim::ArmorId armor; // the campaign's, if the harm is greater in it than in the player's own
};

// The player is at level 1, since a level only adds health.
std::vector<Threat> threats_in(const sim::Rules& rules, sim::EncounterId encounter,
                               const Cast& cast);

// The long tell if it is unguardable or can take a third of the player's health, else the short.
sim::Ticks needed_tell(const sim::Rules& rules, const Threat& threat);
std::int64_t touches_survived(const sim::Rules& rules, const Threat& threat); // if it harms at all

// "it cannot be guarded" or harm_text, when the threat needs the long tell; otherwise empty.
std::string why_heavy(const sim::Rules& rules, const Threat& threat);
// "it can take 24 of the 60 hp of 'hero' (9 at once, 15 over time) in phase 2".
std::string harm_text(const sim::Rules& rules, const Threat& threat);

// A fighter as it enters a fight, for the formulas; it stands in no room.
sim::Fighter fresh_fighter(const sim::Rules& rules, sim::EntityId id);

} // namespace riposte::game
