// One thing that a maneuver, a boss phase or a trigger does.
#pragma once

#include "sim/effect_kinds.h"
#include "sim/room.h"
#include "sim/rules/condition.h"

#include <optional>
#include <string>

namespace riposte::sim {

// `target` is everyone that a maneuver touches, or for a trigger the bearer's chosen foe. `other`
// is the other fighter of a trigger's event, and for a maneuver the same as `target`.
RIPOSTE_ENUM(Recipient, target, self, other, allies_near, foes_near)
RIPOSTE_ENUM(Anchor, self, target) // where a circle is centred

// Each kind reads only the fields that name it.
struct Effect {
    EffectKind kind = EffectKind::damage;
    Recipient recipient = Recipient::target;
    Length radius{2000};          // allies_near and foes_near; tag_zone
    Anchor around = Anchor::self; // allies_near and foes_near; `target` is a trigger's other
    Conditions conditions;
    std::optional<bool> needs_hit; // see needs_blow_to_land

    // damage (in place of the weapon's roll, if not 0), heal, shield, resource, morale, stamina;
    // revive: percent of max health; summon and draw: how many; apply_status: stacks, at least 1;
    // remove_status: stacks, or 0 for all. A trigger's health, shield, resource, morale and stamina
    // count once a stack.
    int amount = 0;
    int percent_of_event = 0; // a trigger's, in place of `amount`, if not 0
    int percent = 100;        // damage: share of the roll
    DamageTypeId
        damage_type;    // damage; none is the weapon's in a blow, and meets no armor outside one
    Ticks duration{60}; // apply_state, tag_zone; ready_maneuvers: how much sooner
    State state = State::off_balance;    // apply_state, clear_state
    Length distance{2000};               // push, pull, sidestep
    EntityId entity;                     // summon
    ResourceId resource;                 // resource
    LineId line;                         // say
    Reaction reaction = Reaction::parry; // spend_reaction: what it is announced as

    StatusId status;            // apply_status and every shorthand; remove_status
    std::optional<Ticks> lasts; // apply_status: in place of the status's own duration
    std::string tag;            // remove_status: every status with this tag

    Flags<Terrain> tags; // this and the rest: tag_zone
    HazardId hazard;
    ZoneStatuses zone_statuses{};
    bool ring = false; // the zone is all the ground outside the radius
    bool spares_own_side = true;
    std::optional<Length> grows_to; // the radius as it ends
    std::optional<Vec2> at;         // a place in the room, in place of the spot aimed at
};

// In a maneuver that is aimed at an enemy, these together are its blow. One with a condition is
// plain damage that follows the blow.
inline bool is_part_of_blow(const Effect& effect) {
    return effect.kind == EffectKind::damage &&
           (effect.recipient == Recipient::target || effect.recipient == Recipient::other) &&
           !effect.conditions.only_if && !effect.conditions.unless;
}

inline constexpr std::size_t max_effects = 16; // of a maneuver, a step, a phase or a trigger

} // namespace riposte::sim
