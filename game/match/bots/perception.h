// What a bot has to go on. Of the rules it reads only what a player knows: the floor plans, its own
// gear and the numbers in the manual. Other fighters are only ever figures.
#pragma once

#include "game/content/pack.h"
#include "sim/choreography.h"

namespace riposte::game::bots {

struct Perception {
    const Pack& pack;
    const sim::Tuning& tuning;
    const sim::Choreography& seen;
    const sim::Figure& self;
    const sim::PlayerPanel& panel;
    const sim::Room& room;
    const sim::Weapon& weapon;
    std::span<const sim::Figure* const> foes; // those still fighting in this room
};

// Empty when the player is down or not seated, or the fight is over. `foes` is the storage for its
// list of them.
std::optional<Perception> perceive(const Pack& pack, const sim::Choreography& seen,
                                   sim::PlayerId player, std::vector<const sim::Figure*>& foes);

// Null when there is none.
const sim::Figure* nearest_foe(const Perception& view);
const sim::Figure* find_foe(const Perception& view, sim::FighterId id);

int foes_within(const Perception& view, sim::Vec2 point, sim::Length range);
sim::Length weapon_reach(const Perception& view);
// `range` is to the edge of its body.
bool can_strike(const Perception& view, const sim::Figure& foe, sim::Length range);

// What its badges say of it.
int stacks_on(const Perception& view, const sim::Figure& figure, sim::StatusId status);
sim::Flags<sim::Capability> flags_of(const Perception& view, const sim::Figure& figure);

// It is GUARDED, and will stay so until it is outflanked.
bool keeps_its_guard(const Perception& view, const sim::Figure& foe);

} // namespace riposte::game::bots
