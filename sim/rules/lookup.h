// The pack's rows that apply to a fighter as it is now.
#pragma once

#include "sim/rules/modifiers.h"

#include <algorithm>

namespace riposte::sim {

inline const Entity& entity_of(const Rules& rules, const Fighter& fighter) {
    return rules.entities[fighter.entity.index()];
}
inline const RoleProfile& role_of(const Rules& rules, const Fighter& fighter) {
    return rules.roles[index_of(entity_of(rules, fighter).role)];
}
inline const Room& room_of(const Rules& rules, const Fighter& fighter) {
    return rules.rooms[fighter.room.index()];
}
// Null for none, which is a plain swing.
inline const Maneuver* step_row(const Rules& rules, ManeuverId maneuver) {
    return maneuver ? &rules.maneuvers[maneuver.index()] : nullptr;
}
inline WeaponId wielded(const Rules& rules, const Fighter& fighter) {
    return has_flag(rules, fighter, Capability::unarmed) ? unarmed : fighter.weapon;
}
inline const Weapon& weapon_of(const Rules& rules, const Fighter& fighter) {
    return rules.weapons[wielded(rules, fighter).index()];
}
inline Length reach_of(const Tuning& tuning, const Weapon& weapon) {
    return weapon.reach.value_or(weapon.ranged ? tuning.near_range * 2 : tuning.melee_reach);
}
inline Length reach_of(const Rules& rules, const Fighter& fighter) {
    constexpr Length longest{50'000};
    return std::min(longest, modified(rules, fighter, Measure::reach,
                                      reach_of(rules.tuning, weapon_of(rules, fighter))));
}
inline RangeBand band_of(const Rules& rules, const Fighter& fighter) {
    return entity_of(rules, fighter).preferred_band.value_or(role_of(rules, fighter).band);
}
// Null before a boss's first threshold.
inline const Phase* phase_of(const Rules& rules, const Fighter& fighter) {
    return fighter.phase == 0 ? nullptr : &entity_of(rules, fighter).phases[fighter.phase - 1U];
}
// Holding a brace, or in the beat after one.
inline bool is_braced(const Fighter& fighter) {
    return fighter.doing.activity == Activity::brace || fighter.timers.braced_until.value != 0;
}
inline int read_chance_of(const Rules& rules, const Fighter& fighter) {
    return modified(rules, fighter, Measure::read_chance, entity_of(rules, fighter).read_chance);
}
inline bool is_rooted(const Rules& rules, const Fighter& fighter) {
    return fighter.states.has(State::pinned) || has_flag(rules, fighter, Capability::cannot_move);
}
inline bool is_helpless(const Rules& rules, const Fighter& fighter) {
    return has_flag(rules, fighter, Capability::cannot_act) ||
           has_flag(rules, fighter, Capability::unaware);
}
inline bool can_lunge(const Rules& rules, const Fighter& fighter) {
    return !is_rooted(rules, fighter) && !weapon_of(rules, fighter).ranged &&
           !has_flag(rules, fighter, Capability::sweeps);
}
inline bool cannot_be_flanked(const Rules& rules, const Fighter& fighter) {
    return has_flag(rules, fighter, Capability::no_flank) ||
           (fighter.doing.activity == Activity::brace && fighter.terrain.has(Terrain::chokepoint));
}
// A newcomer who only watches is left alone.
inline bool can_be_hurt(const Fighter& fighter) {
    return is_fighting(fighter) && fighter.traits.has(Trait::has_fought);
}
inline bool can_target(const Fighter& fighter, const Fighter& other) {
    return other.side != fighter.side && other.room == fighter.room && can_be_hurt(other);
}
inline bool has_line_of_effect(const Rules& rules, const Fighter& from, const Fighter& to) {
    return has_line_of_effect(room_of(rules, from), from.position, to.position);
}
// The edge of its body is within `reach`, with no wall between.
inline bool in_reach(const Rules& rules, const Fighter& fighter, const Fighter& target,
                     Length reach) {
    return within(fighter.position, target.position, reach + target.radius) &&
           has_line_of_effect(rules, fighter, target);
}
// The last ticks of a tell in which this fighter's answer is a read.
inline Ticks read_window(const Rules& rules, const Fighter& fighter) {
    constexpr Ticks widest{600};
    return std::min(widest,
                    modified(rules, fighter, Measure::read_window, rules.tuning.read_ticks));
}

// It raised this stance just in time for whatever lands on tick `now`.
inline bool is_reading(const Rules& rules, const Fighter& fighter, Activity stance, Ticks now) {
    const Doing& doing = fighter.doing;
    return doing.activity == stance && doing.may_read &&
           now - doing.since < read_window(rules, fighter);
}

// Whether its stance reads a blow that has this answer.
inline bool reads_blow(const Rules& rules, const Fighter& fighter, Answer answer, Ticks now) {
    return (answer == Answer::guard && is_reading(rules, fighter, Activity::guard, now)) ||
           (answer == Answer::brace && is_reading(rules, fighter, Activity::brace, now));
}

// It goes by when the press was made, so waiting in the buffer never spoils a read.
inline bool reads_stance(const Tuning& tuning, const Fighter& target, Activity stance,
                         Ticks pressed_at) {
    return target.doing.activity == stance &&
           pressed_at - target.doing.since < tuning.stance_read_ticks;
}

// Where the fighter keeps this resource, if it has it.
inline std::optional<std::size_t> resource_slot(const Rules& rules, const Fighter& fighter,
                                                ResourceId resource) {
    const std::vector<ResourceId>& held = entity_of(rules, fighter).resources;
    for (std::size_t slot = 0; slot < held.size(); ++slot) {
        if (held[slot] == resource) {
            return slot;
        }
    }
    return std::nullopt;
}

} // namespace riposte::sim
