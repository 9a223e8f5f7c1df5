#include "sim/systems/effects.h"

#include "sim/paths.h"
#include "sim/systems/aiming.h"
#include "sim/systems/ground.h"
#include "sim/systems/health.h"
#include "sim/systems/morale.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"
#include "sim/systems/threat.h"

#include <algorithm>
#include <array>

namespace riposte::sim {
namespace {

void refresh_stats(Context& c, Fighter& fighter) {
    const Entity& entity = entity_of(c.rules, fighter);
    std::array<int, count_of<Attribute>> value{entity.stats.attack, entity.stats.precision,
                                               entity.stats.resolve, entity.dodging};
    for (const Lingering& effect : c.world.lingering) {
        if (effect.bearer == fighter.id && effect.kind == EffectKind::modify &&
            c.now < effect.until) {
            int& changed = value[index_of(effect.attribute)];
            changed = std::clamp(changed + effect.amount * effect.stacks, -10'000, 10'000);
        }
    }
    fighter.stats = {std::clamp(value[0], 0, max_stat), std::clamp(value[1], 0, max_stat),
                     std::clamp(value[2], 0, max_stat)};
    fighter.dodging = value[3];
}

void linger(Context& c, const Cause& cause, Fighter& bearer, const Effect& effect) {
    const auto same = std::ranges::find_if(c.world.lingering, [&](const Lingering& old) {
        return old.bearer == bearer.id && old.maneuver == cause.maneuver &&
               old.kind == effect.kind && old.attribute == effect.attribute &&
               old.amount == effect.amount;
    });
    if (same == c.world.lingering.end()) {
        c.world.lingering.push_back({.bearer = bearer.id,
                                     .source = cause.user.id,
                                     .pulse_at = c.now + effect.period,
                                     .until = c.now + effect.duration,
                                     .period = effect.period,
                                     .amount = effect.amount,
                                     .phase = cause.phase,
                                     .maneuver = cause.maneuver,
                                     .kind = effect.kind,
                                     .attribute = effect.attribute});
    } else if (effect.stacking != Stacking::ignore) {
        same->until = c.now + effect.duration;
        same->source = cause.user.id;
        same->phase = cause.phase;
        if (effect.stacking == Stacking::stack && same->stacks < effect.max_stacks) {
            ++same->stacks;
        }
    }
    refresh_stats(c, bearer);
}

void deal_direct_damage(Context& c, Fighter* source, Fighter& victim, int amount,
                        ManeuverId maneuver, int phase) {
    const int damage = std::max(1, percent_of(amount, 100 - victim.damage_assist_percent));
    if (amount > 0 && victim.hp > 0) {
        emit(c, cue::OverTime{damage, phase}, source, &victim, {}, maneuver);
        reduce_health(c, source, victim, damage, {});
    }
}

void move_by_force(Context& c, const Cause& cause, Fighter& victim, const Effect& effect) {
    Fighter& user = cause.user;
    const bool pushes = effect.kind == EffectKind::push;
    if (&victim == &user) { // a step back, or a step forward
        send_sliding(c, user, pushes ? -user.facing : user.facing, effect.distance);
        return;
    }
    const Heading away = heading_to(user.position, victim.position, user.facing);
    const Length gap = distance(user.position, victim.position) - user.radius - victim.radius;
    const Length length =
        pushes ? effect.distance : std::max(Length{}, std::min(effect.distance, gap));
    shove(c, &user, victim, pushes ? away : -away, length, cause.blow);
}

// The spot that was aimed at, if the summoner or its target can walk there. Else beside the
// summoner.
Vec2 summoning_spot(Context& c, const Cause& cause) {
    const Fighter& user = cause.user;
    const Room& room = room_of(c.rules, user);
    const Vec2 spot = nearest_floor(room, cause.spot);
    const Fighter* target = tell_target(c, user);
    const bool usable = is_reachable(c.rules, user.room, user.position, spot) ||
                        (target != nullptr && has_line_of_effect(room, user.position, spot) &&
                         is_reachable(c.rules, user.room, target->position, spot));
    return usable ? spot : user.position;
}

void summon(Context& c, const Cause& cause, const Effect& effect) {
    c.world.arrivals.push_back({.at = c.now,
                                .position = summoning_spot(c, cause),
                                .count = std::max(1, effect.amount),
                                .entity = effect.entity,
                                .room = cause.user.room,
                                .side = cause.user.side,
                                .placed = true,
                                .summoned = true});
}

void taunt(Context& c, const Fighter& taunter, Fighter& victim, Ticks duration) {
    victim.mind.taunter = taunter.id;
    victim.mind.taunted_until = c.now + duration;
    victim.mind.think_at = c.now;
}

bool disarm(Context& c, const Fighter& source, Fighter& victim, Ticks duration) {
    if (!restrain(c, &source, victim, Restraint::disarm, duration)) {
        return false;
    }
    victim.timers.disarmed_until = std::max(victim.timers.disarmed_until, c.now + duration);
    victim.combo = 0;
    if (victim.doing.activity == Activity::windup && victim.doing.action == Action::attack) {
        emit(c, cue::Interrupted{}, &source, &victim, victim.doing.blow);
        stand_idle(c, victim);
    }
    return true;
}

void shift_morale(Context& c, Fighter& fighter, int amount) {
    if (amount >= 0) {
        gain_morale(fighter, amount);
    } else {
        lose_morale(c, fighter, -amount);
    }
}

// True when it took hold and has no cue of its own to say so.
bool try_effect(Context& c, const Cause& cause, Fighter& recipient, const Effect& effect) {
    switch (effect.kind) {
    case EffectKind::damage:
        deal_direct_damage(c, &cause.user, recipient, effect.amount, cause.maneuver, cause.phase);
        return false;
    case EffectKind::heal:
        heal(c, &cause.user, recipient, effect.amount, cause.maneuver);
        return false;
    case EffectKind::apply_state:
        return inflict(c, &cause.user, recipient, effect.state, effect.duration, cause.blow);
    case EffectKind::clear_state:
        clear_state(c, recipient, effect.state);
        break;
    case EffectKind::damage_over_time:
    case EffectKind::heal_over_time:
    case EffectKind::modify:
        linger(c, cause, recipient, effect);
        break;
    case EffectKind::push:
    case EffectKind::pull:
        move_by_force(c, cause, recipient, effect);
        break;
    case EffectKind::taunt:
        taunt(c, cause.user, recipient, effect.duration);
        break;
    case EffectKind::disarm:
        return disarm(c, cause.user, recipient, effect.duration);
    case EffectKind::summon:
        summon(c, cause, effect);
        break;
    case EffectKind::tag_zone:
        add_zone(c, cause.user, burst_at(cause.spot, effect.distance), effect.tags, effect.hazard,
                 effect.duration);
        break;
    case EffectKind::grant_reaction:
        recipient.granted = effect.reaction;
        recipient.timers.granted_until = c.now + effect.duration;
        break;
    case EffectKind::resource:
        change_resource(c, recipient, effect.resource, effect.amount);
        break;
    case EffectKind::morale:
        shift_morale(c, recipient, effect.amount);
        break;
    case EffectKind::stamina:
        change_stamina(c.tuning, recipient, effect.amount);
        break;
    }
    return true;
}

void pulse_over_time(Context& c, Lingering& effect, Fighter& bearer) {
    Fighter* source = find_fighter(c.world, effect.source);
    const int amount = effect.amount * effect.stacks;
    effect.pulse_at = c.now + effect.period;
    if (effect.kind == EffectKind::heal_over_time) {
        heal(c, source, bearer, amount, effect.maneuver);
    } else {
        deal_direct_damage(c, source, bearer, amount, effect.maneuver, effect.phase);
    }
}

} // namespace

bool needs_blow_to_land(const Maneuver& maneuver, const Effect& effect) {
    return maneuver.aim == Aim::enemy && effect.recipient == Recipient::self && effect.amount > 0 &&
           has_trait(effect.kind, EffectTrait::gain);
}

void apply_effect(Context& c, const Cause& cause, Fighter& recipient, const Effect& effect) {
    if (!try_effect(c, cause, recipient, effect)) {
        return;
    }
    Cue& cue = emit(c, cue::EffectApplied{effect.kind, effect.amount, cause.phase}, &cause.user,
                    &recipient, cause.blow, cause.maneuver);
    cue.position = happens_at_a_spot(effect) ? cause.spot : cue.position;
    if (recipient.side != cause.user.side && effect.kind != EffectKind::apply_state) {
        credit_control(c, cause.user, recipient);
    }
}

void apply_touch(Context& c, const Cause& cause, Fighter& touched) {
    for (const Effect& effect : c.rules.maneuvers[cause.maneuver.index()].effects) {
        const bool is_blow = effect.kind == EffectKind::damage && touched.side != cause.user.side;
        if (effect.recipient == Recipient::target && !is_blow && !happens_at_a_spot(effect) &&
            touched.hp > 0) {
            apply_effect(c, cause, touched, effect);
        }
    }
}

void run_lingering(Context& c) {
    for (Lingering& effect : c.world.lingering) {
        Fighter* bearer = find_fighter(c.world, effect.bearer);
        if (bearer == nullptr || !is_fighting(*bearer)) {
            effect.until = c.now;
        } else if (effect.kind != EffectKind::modify && c.now >= effect.pulse_at) {
            pulse_over_time(c, effect, *bearer);
        } else if (effect.kind == EffectKind::modify && c.now >= effect.until) {
            refresh_stats(c, *bearer);
        }
    }
    std::erase_if(c.world.lingering,
                  [&c](const Lingering& effect) { return c.now >= effect.until; });
}

} // namespace riposte::sim
