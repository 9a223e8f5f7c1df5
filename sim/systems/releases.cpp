#include "sim/systems/releases.h"

#include "sim/paths.h"
#include "sim/rules/damage.h"
#include "sim/systems/aiming.h"
#include "sim/systems/blows.h"
#include "sim/systems/dashes.h"
#include "sim/systems/effects.h"
#include "sim/systems/projectiles.h"
#include "sim/systems/pushes.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

Contact contact_from(Fighter& fighter, int combo) {
    const Doing& doing = fighter.doing;
    return {.source = &fighter,
            .blow = doing.blow,
            .maneuver = doing.maneuver,
            .combo = combo,
            .answer = doing.answer,
            .payoff = doing.payoff,
            .gathered = doing.gathered,
            .interrupts = doing.interrupts,
            .automatic = is_unchosen(fighter)};
}

void strike_area(Context& c, Fighter& fighter, int combo) {
    const Doing& doing = fighter.doing;
    const Contact contact = contact_from(fighter, combo);
    bool anybody =
        gather_area(c, contact, fighter.room, opposite(fighter.side), doing.area, doing.target);
    if (hits_own_side(fighter)) {
        anybody = gather_area(c, contact, fighter.room, fighter.side, doing.area) || anybody;
    }
    if (!anybody) {
        emit(c, cue::Whiff{}, &fighter, nullptr, doing.blow, doing.maneuver);
    }
}

// A stretched swing goes only as far as it must to be seen to connect.
void lunge(Context& c, Fighter& fighter) {
    const Area& area = fighter.doing.area;
    const Fighter* target = tell_target(c, fighter);
    const Length needed =
        target != nullptr ? distance(fighter.position, target->position) : area.reach;
    const Length beyond =
        std::min(needed, area.reach) - swing_reach(c.rules, fighter, fighter.doing.maneuver);
    if (area.shape == Shape::wedge && target != nullptr && beyond > target->radius &&
        fighter.doing.payoff != Payoff::riposte) {
        send_sliding(c, fighter, area.heading, beyond);
    }
}

// Returns the step of the combo that it lands on.
int keep_swing_time(Context& c, Fighter& fighter) {
    const Doing& doing = fighter.doing;
    if (doing.payoff == Payoff::riposte) {
        return 0;
    }
    fighter.combo = static_cast<std::uint8_t>(coming_combo(c.rules, fighter));
    if (fighter.combo > 0) {
        emit(c, cue::ComboClimbed{fighter.combo}, &fighter, nullptr, doing.blow);
    }
    fighter.timers.swing_at =
        c.now + attack_interval(c.rules, fighter) - windup_length(c.rules, fighter, {});
    return fighter.combo;
}

void touch_allies(Context& c, Fighter& fighter, const Maneuver& maneuver) {
    Contact contact = contact_from(fighter, 0);
    contact.answer = Answer::none;
    if (maneuver.shape != Shape::none) {
        gather_area(c, contact, fighter.room, fighter.side, fighter.doing.area);
        return;
    }
    contact.target = maneuver.aim == Aim::self ? &fighter : tell_target(c, fighter);
    if (contact.target != nullptr && contact.target->side == fighter.side &&
        has_line_of_effect(c.rules, fighter, *contact.target)) {
        touch(c, contact);
    }
}

// What a step does whether it lands or not.
void apply_own_effects(Context& c, Fighter& fighter, const Doing& doing) {
    const Maneuver& maneuver = c.rules.maneuvers[doing.maneuver.index()];
    const Area& area = doing.area;
    Fighter* target = find_fighter(c.world, doing.target);
    target = target != nullptr && is_fighting(*target) && target->room == fighter.room ? target
                                                                                       : nullptr;
    const Length ahead = target != nullptr
                             ? std::min(area.reach, distance(area.origin, target->position))
                             : area.reach;
    const Length depth =
        area.shape == Shape::circle || area.shape == Shape::ring ? Length{} : ahead;
    const Vec2 spot = area.origin + area.heading * clear_range(room_of(c.rules, fighter),
                                                               area.origin, area.heading, depth);
    if (doing.motion == Motion::charge) {
        const Vec2 focus = area.origin + area.heading * depth;
        send_sliding(c, fighter, area.heading,
                     std::max(Length{}, distance(fighter.position, focus) - fighter.radius * 3));
    }
    for (const Effect& effect : maneuver.effects) {
        if (!happens_to_each_touched(effect) && !needs_blow_to_land(maneuver, effect)) {
            deliver_effect(c,
                           {.user = fighter,
                            .spot = spot,
                            .maneuver = doing.maneuver,
                            .blow = doing.blow,
                            .other = target},
                           effect, nullptr);
        }
    }
}

// In this phase like all others, so that nobody is hurt while commands are being applied.
void apply_stance_effects(Context& c, Fighter& fighter) {
    const ManeuverId id = fighter.doing.maneuver;
    for (const Effect& effect : c.rules.maneuvers[id.index()].effects) {
        if (!happens_to_each_touched(effect)) {
            deliver_effect(c, {.user = fighter, .spot = fighter.position, .maneuver = id}, effect,
                           nullptr);
        }
    }
}

// Recovers, for as long as the next step's delay if it is in a string.
void follow_through(Context& c, Fighter& fighter, const Doing& doing) {
    const Maneuver* step = step_row(c.rules, doing.maneuver);
    const ManeuverId next = step != nullptr ? step->next : ManeuverId{};
    if (doing.payoff != Payoff::riposte) {
        fighter.next_step = next;
    }
    const bool goes_on = next && is_in_string(c.rules, fighter);
    if (doing.action == Action::maneuver && step != nullptr && !goes_on) {
        fighter.timers.swing_at =
            std::min(forever, std::max(fighter.timers.swing_at, c.now) + step->action_cost);
    }
    const Ticks pause = goes_on ? std::max(Ticks{1}, c.rules.maneuvers[next.index()].delay)
                                : c.tuning.recovery_ticks;
    fighter.timers.step_at =
        goes_on ? c.now + pause
                : std::min(forever, std::max(c.now, fighter.timers.swing_at) + c.tuning.beat_ticks);
    if (fighter.doing.activity == Activity::windup) {
        begin(c, fighter, Activity::recovery, doing.action, pause).maneuver = doing.maneuver;
    }
}

void release_blow(Context& c, Fighter& fighter) {
    const Doing& doing = fighter.doing;
    const Maneuver* step = step_row(c.rules, doing.maneuver);
    Cue& cue = emit(c, cue::Swing{tell_kind(c.rules, fighter), hit_style(fighter.stats)}, &fighter,
                    tell_target(c, fighter), doing.blow, doing.maneuver);
    cue.position = fighter.position;
    cue.direction = doing.area.heading;
    if (doing.gathered) {
        fighter.traits.set(Trait::gathered, false);
    }
    const int combo = doing.action == Action::attack ? keep_swing_time(c, fighter) : 0;
    if (step != nullptr && step->aim != Aim::enemy) {
        touch_allies(c, fighter, *step);
    } else if (is_shot(c.rules, fighter)) {
        launch_projectiles(c, fighter, combo);
    } else {
        strike_area(c, fighter, combo);
        if (step == nullptr || step->swings) {
            lunge(c, fighter);
        }
    }
}

void release(Context& c, Fighter& fighter) {
    const Doing doing = fighter.doing;
    if (doing.motion != Motion::outflank) {
        release_blow(c, fighter);
    } else if (!finish_outflank_tell(c, fighter)) {
        return;
    } else {
        fighter.timers.swing_at = std::max(fighter.timers.swing_at,
                                           c.now + c.tuning.dash_ticks + c.tuning.recovery_ticks);
    }
    if (doing.maneuver) {
        apply_own_effects(c, fighter, doing);
    }
    follow_through(c, fighter, doing);
}

// It turns just before an answer would be a read, so no prompt ever asks for one in vain.
bool turns_feint(Context& c, Fighter& fighter) {
    const Doing doing = fighter.doing;
    const Maneuver& step = c.rules.maneuvers[doing.maneuver.index()];
    const Fighter* target = tell_target(c, fighter);
    if (!step.feint || doing.until - c.now > (target != nullptr ? read_window(c.rules, *target)
                                                                : c.tuning.read_ticks)) {
        return false;
    }
    emit(c, cue::Feinted{}, &fighter, target, doing.blow, doing.maneuver).position =
        fighter.position;
    begin(c, fighter, Activity::recovery, doing.action, Ticks{1}).maneuver = doing.maneuver;
    fighter.next_step = step.next;
    fighter.timers.step_at =
        c.now + (is_in_string(c.rules, fighter) ? Ticks{1} : c.tuning.beat_ticks);
    return true;
}

} // namespace

void release_blows(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        if (fighter.doing.activity != Activity::windup) {
            if (fighter.doing.payoff == Payoff::outflank_guard) {
                strike_in_passing(c, fighter);
            } else if (fighter.doing.maneuver && fighter.doing.since == c.now &&
                       is_stance(c.rules.maneuvers[fighter.doing.maneuver.index()])) {
                apply_stance_effects(c, fighter);
            }
        } else if (fighter.doing.maneuver && turns_feint(c, fighter)) {
            continue;
        } else if (c.now >= fighter.doing.until) {
            release(c, fighter); // on the area that the last tick showed
        } else if (!is_locked(c.tuning, fighter, c.now)) {
            aim_tell(c, fighter);
        }
    }
}

void strike_at_once(Context& c, Fighter& fighter, Fighter& target) {
    const ManeuverId step = weapon_of(c.rules, fighter).riposte;
    // Whatever it held has been spent on the read.
    fighter.doing = {.since = c.now,
                     .until = c.now,
                     .blow = new_blow(c.world, fighter),
                     .target = target.id,
                     .maneuver = step,
                     .activity = Activity::windup,
                     .action = Action::attack,
                     .may_read = true,
                     .answer = answer_of(c.rules, fighter, step),
                     .payoff = Payoff::riposte};
    aim_tell(c, fighter);
    release(c, fighter);
}

} // namespace riposte::sim
