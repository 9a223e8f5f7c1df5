// The pack's rows that apply to a fighter as it is now.
#pragma once

#include "sim/rules/rules.h"
#include "sim/state/fighter.h"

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
inline bool is_disarmed(const Fighter& fighter) {
    return fighter.timers.disarmed_until.value != 0;
}
inline WeaponId wielded(const Fighter& fighter) {
    return is_disarmed(fighter) ? unarmed : fighter.weapon;
}
inline const Weapon& weapon_of(const Rules& rules, const Fighter& fighter) {
    return rules.weapons[wielded(fighter).index()];
}
inline Length reach_of(const Tuning& tuning, const Weapon& weapon) {
    return weapon.reach.value_or(weapon.ranged ? tuning.near_range * 2 : tuning.melee_reach);
}
inline Length reach_of(const Rules& rules, const Fighter& fighter) {
    return reach_of(rules.tuning, weapon_of(rules, fighter));
}
inline RangeBand band_of(const Rules& rules, const Fighter& fighter) {
    return entity_of(rules, fighter).preferred_band.value_or(role_of(rules, fighter).band);
}
// Null before a boss's first threshold.
inline const Phase* phase_of(const Rules& rules, const Fighter& fighter) {
    return fighter.phase == 0 ? nullptr : &entity_of(rules, fighter).phases[fighter.phase - 1U];
}
inline bool bends(const Rules& rules, const Fighter& fighter, Bend bend) {
    const Phase* phase = phase_of(rules, fighter);
    return phase != nullptr && phase->bend == bend;
}
// Holding a brace, or in the beat after one.
inline bool is_braced(const Fighter& fighter) {
    return fighter.doing.activity == Activity::brace || fighter.timers.braced_until.value != 0;
}
inline int read_chance_of(const Rules& rules, const Fighter& fighter) {
    return bends(rules, fighter, Bend::reads) ? phase_of(rules, fighter)->amount
                                              : entity_of(rules, fighter).read_chance;
}
inline bool can_lunge(const Rules& rules, const Fighter& fighter) {
    return !fighter.player && !fighter.states.has(State::pinned) &&
           !weapon_of(rules, fighter).ranged && !bends(rules, fighter, Bend::whirlwind);
}
inline bool cannot_be_flanked(const Rules& rules, const Fighter& fighter) {
    return bends(rules, fighter, Bend::no_flank) ||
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
// Within `reach`, with no wall between.
inline bool in_reach(const Rules& rules, const Fighter& fighter, const Fighter& target,
                     Length reach) {
    return within(fighter.position, target.position, reach) &&
           has_line_of_effect(rules, fighter, target);
}
// The last ticks of a tell in which this fighter's answer is a read.
inline Ticks read_window(const Tuning& tuning, const Fighter& fighter) {
    return tuning.read_ticks + Ticks{fighter.read_assist_ticks};
}

// It goes by when the press was made, so waiting in the buffer never spoils a read.
inline bool reads_stance(const Tuning& tuning, const Fighter& target, Activity stance,
                         Ticks pressed_at) {
    return target.doing.activity == stance &&
           pressed_at - target.doing.since < tuning.stance_read_ticks;
}

// Calls visit(resource, band) for each band that one of the fighter's resources stands in.
template <class Visit> void for_each_band(const Rules& rules, const Fighter& fighter, Visit visit) {
    const std::vector<ResourceId>& held = entity_of(rules, fighter).resources;
    for (std::size_t slot = 0; slot < held.size(); ++slot) {
        const Resource& resource = rules.resources[held[slot].index()];
        for (const ResourceBand& band : resource.bands) {
            if (fighter.resources[slot] >= band.at_least &&
                fighter.resources[slot] <= band.at_most) {
                visit(resource, band);
            }
        }
    }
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
