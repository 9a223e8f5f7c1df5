// Every way in which an encounter can touch the player, each at its worst. It is worked out from
// the rules, so it misses nothing that a sample of fights would. `check` warns by it, and `verify`
// judges by it.
#pragma once

#include "game/content/harm.h"
#include "game/content/worst_case.h"

namespace riposte::game {

// A `trigger` needs no tell, since its status can be seen. A `burst` is a trigger's area.
RIPOSTE_ENUM(ThreatKind, blow, gathered, outflank, hazard, trigger, burst)

struct Threat {
    std::string name; // "ogre's slam", "ogre's swing" or "the hazard coals"
    std::string row;  // that sets its tell: "maneuvers.slam.steps.2", "entities.ogre"...
    ThreatKind kind = ThreatKind::blow;
    Entrant source; // no entity, for a hazard
    int phase = 0;  // the source's, from 1; 0 is before the first
    sim::ManeuverId step;
    sim::StatusId status; // of a trigger or a burst
    bool unguardable = false;
    sim::Ticks tell;
    Harm harm;
    sim::EntityId player;
    int player_hp = 0;
    sim::ArmorId armor; // the campaign's, if the harm is greater in it than in the player's own
};

// The player is at level 1, since a level only adds health.
std::vector<Threat> threats_in(WorstCase& worst, const Cast& cast);
std::vector<Threat> threats_in(const Pack& pack, const Cast& cast);

// The long tell if no guard stops it, it is gathered, or it can take a third of the player's
// health.
sim::Ticks needed_tell(const sim::Rules& rules, const Threat& threat);
std::int64_t touches_survived(const Threat& threat); // if it harms at all

// Why the threat needs the long tell; empty if it does not.
std::string why_heavy(const sim::Rules& rules, const Threat& threat);
// "it can take 24 of the 60 hp of 'hero' (9 at once, 15 over time) in phase 2".
std::string harm_text(const sim::Rules& rules, const Threat& threat);

} // namespace riposte::game
