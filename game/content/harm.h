// What a touch costs a player beyond the blow itself: damage over time, and hazards.
#pragma once

#include "game/content/cast.h"
#include "sim/state/fighter.h"

#include <cstdint>
#include <span>

namespace riposte::game {

using Effects = std::span<const sim::Effect>;

// Hazards that share a spot, so that their pulses can land together.
using HazardStack = std::vector<sim::HazardId>;

// Those of the encounter's rooms, and those that its foes can lay.
std::vector<HazardStack> hazard_stacks(const sim::Rules& rules, const sim::Encounter& encounter,
                                       const Cast& cast);

std::int64_t pulse_damage(const sim::Rules& rules, sim::HazardId id, const sim::Fighter& victim);

// The plain amounts of the damage effects: what they cost when they make no blow, as on an ally.
std::int64_t flat_damage(Effects effects);

// Every pulse of the effects that last, at full stacks.
std::int64_t damage_over_time(Effects effects);

// The pulses that can land on a victim whom these effects hold, move, or lay a hazard under, before
// it has had time to walk clear.
std::int64_t forced_hazard_damage(const sim::Rules& rules, Effects effects,
                                  std::span<const HazardStack> stacks, const sim::Fighter& victim);

} // namespace riposte::game
