// What one touch costs a player: the blow, and all that follows from it.
#pragma once

#include "game/content/cast.h"
#include "game/content/possibilities.h"
#include "sim/state/fighter.h"

#include <cstdint>

namespace riposte::game {

struct Harm {
    std::int64_t blow = 0;       // as it lands: critical, with every bonus
    std::int64_t triggered = 0;  // by the statuses of either fighter, which the blow sets off
    std::int64_t over_time = 0;  // by the statuses that it gives, at full stacks
    std::int64_t slam = 0;       // into a wall, a pit or water
    std::int64_t hazards = 0;    // pulses that land before the player can walk clear
    std::int64_t own_phases = 0; // what the player's phases cost it, should the wound start them

    [[nodiscard]] std::int64_t total() const {
        return blow + triggered + over_time + slam + hazards + own_phases;
    }
};

// Hazards that share a spot, so that their pulses can land together.
using HazardStack = std::vector<sim::HazardId>;

// That of all the encounter's rooms, with whatever its cast can lay.
struct Ground {
    std::vector<HazardStack> hazards;
    sim::Flags<sim::Terrain> terrain;
    bool has_drop = false;           // a pit or water
    bool has_hazard_by_drop = false; // so that one push can end in both
};

Ground ground_of(const sim::Rules& rules, const Cast& cast);

// The trigger behind an effect, if there is one.
struct Firing {
    sim::Dose dose;
    std::int64_t amount = 0; // of its event
    std::int64_t times = 1;
};

// Adds up the effects that one touch has on a player.
struct Toll {
    const sim::Rules& rules;
    const sim::Fighter& source;
    const sim::Fighter& player;
    Harm harm;
    sim::Ticks held; // from walking
    sim::Length pushed;
    sim::Length knocked; // back by the wound, which never slams
    std::vector<sim::StatusId> given;
    std::vector<const sim::Effect*> laid;

    void add_effect(const sim::Effect& effect, std::int64_t Harm::*part, const Firing& firing = {});
    void add_status(sim::StatusId id, std::optional<sim::Ticks> lasts = {});
    void add_push(sim::Length distance);
    [[nodiscard]] std::int64_t pulse_damage(sim::HazardId id) const;
    // With what the ground does to one who is held and moved so.
    [[nodiscard]] Harm with_ground(const Ground& ground) const;
};

} // namespace riposte::game
