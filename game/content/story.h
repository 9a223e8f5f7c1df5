// A pack's campaign as it is written: what comes in which order, and what is said.
#pragma once

#include "sim/rules/rules.h"
#include "sim/stage.h"

#include <algorithm>

namespace riposte::game {

struct Gear {
    std::vector<sim::WeaponId> weapons;
    std::vector<sim::ArmorId> armor;
    std::vector<sim::ManeuverId> maneuvers;
};

using Exchange = std::vector<sim::Speech>;

struct Chapter {
    sim::EncounterId encounter;
    Exchange before;
    Exchange after;             // once it is won
    bool optional = false;      // the next chapter opens without it
    bool escape_counts = false; // getting away finishes it, as a victory does
    bool fixed_party = false;   // fought as the encounter is written, as every drill is
    int companions = 1;         // how many the player may bring, beside the encounter's own
    Gear rewards;               // certain, unlike loot
    std::vector<sim::EntityId> recruits;
    Exchange greetings;     // what the recruits say as they join
    std::vector<int> place; // on the map, in percent across and down; empty leaves it to the game
};

// What the hero may take at a new level, in place of the level's health.
struct Talent {
    std::string id;
    sim::StatusId status;
};

// A faction says the last of its sayings whose conditions all hold.
struct Saying {
    std::optional<int> alert_at_least;
    std::optional<int> reputation_at_most;
    std::optional<int> reputation_at_least;
    bool once_won = false; // the campaign
    std::string text;
};

struct FactionVoice {
    std::string name;
    std::vector<Saying> sayings;
};

struct Story {
    std::vector<Chapter> chapters; // none: the pack has no campaign
    sim::EntityId hero;
    Gear gear; // owned from the start, beside what the hero carries
    std::vector<sim::EntityId> companions;
    std::vector<Talent> talents;
    std::string map; // maps/MAP.svg
    Exchange ending;
    std::vector<std::string> credits;
    std::vector<FactionVoice> factions;      // by FactionId
    std::vector<std::string> district_names; // by DistrictId
};

// Such as a training room, whose foe never falls.
inline bool cannot_be_won(const sim::Rules& rules, sim::EncounterId id) {
    const sim::Encounter& encounter = rules.encounters[id.index()];
    return encounter.objective.kind == sim::ObjectiveKind::defeat_all &&
           std::ranges::any_of(encounter.enemies, [&](const sim::Spawn& foe) {
               return rules.entities[foe.entity.index()].immortal;
           });
}

// Nothing finishes it, so it is optional, and never the next chapter.
inline bool is_endless(const sim::Rules& rules, const Chapter& chapter) {
    return !chapter.escape_counts && cannot_be_won(rules, chapter.encounter);
}

} // namespace riposte::game
