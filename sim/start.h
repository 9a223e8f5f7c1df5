// How a fight begins.
#pragma once

#include "sim/aftermath.h"

namespace riposte::sim {

// A member of the party as a campaign has equipped it.
struct Loadout {
    EntityId entity;
    WeaponId weapon; // none keeps the entity's
    ArmorId armor;   // none keeps the entity's
    std::optional<std::vector<ManeuverId>> maneuvers;
    int level = 1;
    std::vector<Dose> statuses;                  // beside its own: boons, relics, a difficulty
    std::optional<int> hp;                       // what it has left; otherwise all
    std::optional<std::vector<ManeuverId>> deck; // in place of the entity's
    PlayerId player; // a friend's seat, from 1. The AI plays it until that player joins
};

struct Setup {
    EncounterId encounter;
    std::uint64_t seed = 1;
    // The first equips the player. One with a seat comes along as that player. Each other equips
    // the encounter's companion of that entity, or comes along as one more.
    std::vector<Loadout> party;
    Standing standing;
};

// Whether a setup from a file or a packet is safe to start under these rules.
bool is_sound(const Rules& rules, const Setup& setup);

// The world at tick 0, with player 0 seated in the party's first fighter.
World start_world(const Rules& rules, const Setup& setup);

} // namespace riposte::sim
