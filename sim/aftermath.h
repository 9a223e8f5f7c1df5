// What a finished fight leaves behind: experience, loot and fallout.
#pragma once

#include "sim/rules/rules.h"
#include "sim/state/world.h"

namespace riposte::sim {

struct Opinion {
    int reputation = 0; // -100 to 100
    int alert = 0;      // 0 to 100
};

// News of a fight, on its way from one faction to its neighbours.
struct Rumor {
    FactionId about;
    Opinion change;
};

inline constexpr int full_safety = 100;
inline constexpr int max_level = 100;

// The world's memory between fights. Rows past the end of a list are at their defaults.
struct Standing {
    std::vector<Opinion> factions; // by FactionId
    std::vector<int> safety;       // by DistrictId, 0 to full_safety
    std::vector<Rumor> rumors;
};

// With a row for everything.
inline Standing untouched_standing(const Rules& rules) {
    return {std::vector<Opinion>(rules.factions.size()),
            std::vector<int>(rules.districts.size(), full_safety)};
}

struct Share {
    EntityId entity;
    PlayerId player;
    int experience = 0;
};

struct OpinionChange {
    FactionId faction;
    FactionId heard_from; // none when its own people were killed
    Opinion change;
};

struct Aftermath {
    std::vector<Share> shares; // one for each of the party
    std::vector<Loot> loot;    // only after a victory
    std::vector<OpinionChange> changes;
    int safety_change = 0;
    Standing standing; // for the next fight
};

Aftermath aftermath_of(const Rules& rules, const World& world, const Standing& before);
bool applies(const Consequence& consequence, const Encounter& encounter, const Standing& standing);
int level_at(const Tuning& tuning, int experience);
int experience_for(const Tuning& tuning, int level);

} // namespace riposte::sim
