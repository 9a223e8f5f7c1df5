#include "sim/systems/tells.h"

#include "sim/paths.h"
#include "sim/rules/damage.h"
#include "sim/systems/aiming.h"
#include "sim/systems/blows.h"
#include "sim/systems/dashes.h"
#include "sim/systems/effects.h"
#include "sim/systems/participation.h"
#include "sim/systems/projectiles.h"
#include "sim/systems/resources.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

Contact contact_from(Fighter& fighter) {
    const Doing& doing = fighter.doing;
    return {.source = &fighter,
            .blow = doing.blow,
            .maneuver = doing.maneuver,
            .combo = doing.maneuver ? 0 : fighter.combo,
            .unguardable = doing.unguardable,
            .interrupts = doing.interrupts,
            .automatic = is_played(fighter) && !doing.may_read};
}

void strike_area(Context& c, Fighter& fighter) {
    const Doing& doing = fighter.doing;
    if (!gather_area(c, contact_from(fighter), fighter.room, opposite(fighter.side), doing.area,
                     doing.target)) {
        emit(c, cue::Whiff{}, &fighter, nullptr, doing.blow, doing.maneuver);
    }
}

void release_swing(Context& c, Fighter& fighter) {
    const Doing& doing = fighter.doing;
    fighter.combo = static_cast<std::uint8_t>(coming_combo(c.rules, fighter));
    if (fighter.combo > 0) {
        emit(c, cue::ComboClimbed{fighter.combo}, &fighter, nullptr, doing.blow);
    }
    fighter.timers.swing_at =
        c.now + attack_interval(c.rules, fighter) - windup_length(c.rules, fighter, {});
    if (doing.area.shape == Shape::line) {
        launch_projectile(c, fighter);
        return;
    }
    strike_area(c, fighter);
    fighter.sure_hit = {};
    // It goes only as far as it must to be seen to connect.
    const Fighter* target = tell_target(c, fighter);
    const Length needed =
        target != nullptr ? distance(fighter.position, target->position) : doing.area.reach;
    const Length lunge = std::min(needed, doing.area.reach) - reach_of(c.rules, fighter);
    if (doing.area.shape == Shape::wedge && lunge.value > 0) {
        send_sliding(c, fighter, doing.area.heading, lunge);
    }
}

void touch_allies(Context& c, Fighter& fighter, const Maneuver& maneuver) {
    Contact contact = contact_from(fighter);
    if (maneuver.shape != Shape::none) {
        gather_area(c, contact, fighter.room, fighter.side, fighter.doing.area);
        return;
    }
    contact.target = maneuver.aim == Aim::self ? &fighter : tell_target(c, fighter);
    if (contact.target != nullptr && contact.target->side == fighter.side &&
        has_line_of_effect(c.rules, fighter, *contact.target)) {
        c.scratch.contacts.push_back(contact);
    }
}

void release_maneuver(Context& c, Fighter& fighter) {
    const Doing doing = fighter.doing;
    const Maneuver& maneuver = c.rules.maneuvers[doing.maneuver.index()];
    if (maneuver.aim == Aim::enemy) {
        strike_area(c, fighter);
    } else {
        touch_allies(c, fighter, maneuver);
    }
    const Fighter* target = tell_target(c, fighter);
    const Length ahead = target != nullptr ? std::min(doing.area.reach,
                                                      distance(doing.area.origin, target->position))
                                           : doing.area.reach;
    const Area& area = doing.area;
    const Length depth = area.shape == Shape::circle ? Length{} : ahead;
    const Vec2 spot = area.origin + area.heading * clear_range(room_of(c.rules, fighter),
                                                               area.origin, area.heading, depth);
    for (const Effect& effect : maneuver.effects) {
        const bool on_self = effect.recipient == Recipient::self;
        if ((on_self || happens_at_a_spot(effect)) && !needs_blow_to_land(maneuver, effect)) {
            apply_effect(c,
                         {fighter, on_self ? fighter.position : spot, doing.maneuver, doing.blow},
                         fighter, effect);
        }
    }
    if (maneuver.charge) {
        const Vec2 focus = area.origin + area.heading * depth;
        send_sliding(c, fighter, doing.area.heading,
                     std::max(Length{}, distance(fighter.position, focus) - fighter.radius * 2));
    }
    fighter.timers.swing_at = std::max(fighter.timers.swing_at, c.now) + maneuver.action_cost;
}

void release(Context& c, Fighter& fighter) {
    const Doing doing = fighter.doing;
    if (doing.action == Action::reposition) {
        finish_outflank_tell(c, fighter);
        return;
    }
    Cue& cue = emit(c, cue::Swing{tell_kind(c.rules, fighter), hit_style(fighter.stats)}, &fighter,
                    tell_target(c, fighter), doing.blow, doing.maneuver);
    cue.position = fighter.position;
    cue.direction = doing.area.heading;
    if (doing.maneuver) {
        release_maneuver(c, fighter);
    } else {
        release_swing(c, fighter);
    }
    begin(c, fighter, Activity::recovery, doing.action, c.tuning.recovery_ticks).maneuver =
        doing.maneuver;
}

} // namespace

bool may_add_tell(const Context& c, const Fighter& target, int about_to_start) {
    return !target.player || target.tells_aimed_here + about_to_start < c.tuning.tells_per_player ||
           encounter_of(c.rules, c.world).kind == EncounterKind::horde;
}

Doing& start_tell(Context& c, Fighter& fighter, Action action, Fighter* target,
                  ManeuverId maneuver) {
    const bool outflanks = action == Action::reposition;
    const Ticks length = outflanks ? std::max(c.tuning.windup_ticks,
                                              entity_of(c.rules, fighter).windup.value_or(Ticks{}))
                                   : windup_length(c.rules, fighter, maneuver);
    Doing& doing = begin(c, fighter, Activity::windup, action, length);
    fighter.traits.set(Trait::combo_pressed, false);
    fighter.traits.set(Trait::combo_spoiled, false);
    doing.blow = new_blow(c.world, fighter);
    doing.target = target != nullptr ? target->id : FighterId{};
    doing.maneuver = maneuver;
    doing.unguardable = !outflanks && is_unguardable(c.rules, fighter, maneuver);
    aim_tell(c, fighter);
    const TellKind kind = tell_kind(c.rules, fighter);
    take_part(c, fighter,
              kind == TellKind::support ? Participation::supporting : Participation::engaged);
    if (target != nullptr && target->side != fighter.side) {
        begin_fight(c, fighter, *target);
        fighter.traits.set(Trait::ran, false);
        count_tell_at(*target);
        trigger(c, *target, Trigger::pressured);
    }
    emit(c, cue::Telegraphed{kind, length}, &fighter, target, doing.blow, maneuver).position =
        fighter.position;
    return doing;
}

TellKind tell_kind(const Rules& rules, const Fighter& fighter) {
    const Doing& doing = fighter.doing;
    if (doing.action == Action::reposition) {
        return TellKind::outflank;
    }
    if (doing.maneuver && rules.maneuvers[doing.maneuver.index()].aim != Aim::enemy) {
        return TellKind::support;
    }
    if (doing.unguardable) {
        return TellKind::unguardable;
    }
    return !doing.maneuver && doing.area.shape == Shape::line ? TellKind::shot : TellKind::attack;
}

void release_blows(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        if (fighter.doing.activity != Activity::windup) {
            continue;
        }
        if (c.now >= fighter.doing.until) {
            release(c, fighter); // on the area that the last tick showed
        } else if (!is_locked(c.tuning, fighter, c.now)) {
            aim_tell(c, fighter);
        }
    }
}

} // namespace riposte::sim
