#include "sim/systems/effects.h"

#include "sim/paths.h"
#include "sim/rules/damage.h"
#include "sim/rules/worth.h"
#include "sim/systems/aiming.h"
#include "sim/systems/deck.h"
#include "sim/systems/ground.h"
#include "sim/systems/health.h"
#include "sim/systems/morale.h"
#include "sim/systems/pushes.h"
#include "sim/systems/reactions.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"
#include "sim/systems/statuses.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// What a status does to its bearer's own side is the doing of whoever gave it.
Fighter& author_of(const Cause& cause, const Fighter& recipient) {
    return cause.giver != nullptr && recipient.side == cause.user.side ? *cause.giver : cause.user;
}

int amount_in(const Cause& cause, const Effect& effect) {
    const std::int64_t each = effect.percent_of_event != 0
                                  ? std::int64_t{cause.event_amount} * effect.percent_of_event / 100
                                  : effect.amount;
    const int times = has_trait(effect.kind, EffectTrait::scales) ? cause.stacks : 1;
    return static_cast<int>(std::clamp<std::int64_t>(each * times, -no_limit, no_limit));
}

void deal_plain_damage(Context& c, const Cause& cause, Fighter& victim, const Effect& effect) {
    const int amount = amount_in(cause, effect);
    if (amount <= 0 || victim.hp == 0 || !can_be_hurt(victim)) {
        return;
    }
    Fighter& author = author_of(cause, victim);
    // A maneuver's price to its own side meets no armor.
    const bool is_a_price = !cause.status && victim.side == cause.user.side;
    const DamageTypeId type = is_a_price ? DamageTypeId{} : effect.damage_type;
    const Damage damage = plain_damage(c.rules, amount, type,
                                       cause.status ? status_row(c.rules, cause.status).tags
                                                    : std::span<const std::string>{},
                                       &author, victim);
    if (damage.dealt > 0) {
        emit(c, cue::OverTime{damage.dealt, cause.phase, cause.status}, &author, &victim,
             is_a_price ? BlowId{} : cause.blow, cause.maneuver);
    }
    take_damage(c, &author, victim, damage, {});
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
    const Length force = push_length(c.rules, user, victim, effect.distance);
    shove(c, &user, victim, pushes ? away : -away,
          pushes ? force : std::max(Length{}, std::min(force, gap)), cause.blow);
}

void step_aside(Context& c, const Cause& cause, Fighter& fighter, Length length) {
    const Heading line = cause.other != nullptr
                             ? heading_to(cause.other->position, fighter.position)
                             : fighter.facing;
    send_sliding(c, fighter, quarter_turn(line), length);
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

void lay_zone(Context& c, const Cause& cause, const Effect& effect) {
    Zone zone{.area = burst_at(cause.spot, effect.radius),
              .hazard = effect.hazard,
              .statuses = effect.zone_statuses,
              .tags = effect.tags,
              .spares = effect.spares_own_side};
    if (effect.ring) {
        zone.area = {.origin = cause.spot,
                     .reach = effect.radius,
                     .width = ring_zone_width,
                     .shape = Shape::ring};
    }
    if (effect.grows_to) {
        zone.grows_from = effect.radius;
        zone.grows_to = *effect.grows_to;
        zone.grown_at = c.now + effect.duration;
    }
    add_zone(c, cause.user, zone, effect.duration);
}

void remove_named_statuses(Context& c, const Cause& cause, Fighter& bearer, const Effect& effect) {
    const StatusId named = effect.status || !effect.tag.empty() ? effect.status : cause.status;
    remove_statuses_if(
        c, bearer,
        [&](const HeldStatus& held, const Status& row) {
            return held.status == named || has_tag(row, effect.tag);
        },
        effect.amount);
}

void shift_morale(Context& c, const Cause& cause, Fighter& fighter, int amount) {
    if (amount >= 0) {
        gain_morale(fighter, amount);
    } else {
        lose_morale(c, &author_of(cause, fighter), fighter, -amount);
    }
}

// True when it took hold and has no cue of its own to say so.
bool try_effect(Context& c, const Cause& cause, Fighter& recipient, const Effect& effect) {
    const int amount = amount_in(cause, effect);
    Fighter& author = author_of(cause, recipient);
    switch (effect.kind) {
    case EffectKind::damage:
        deal_plain_damage(c, cause, recipient, effect);
        return false;
    case EffectKind::heal:
        heal(c, &author, recipient, amount, cause.maneuver);
        return false;
    case EffectKind::shield:
        recipient.shield = std::clamp(recipient.shield + amount, 0, hp_ceiling);
        return amount > 0;
    case EffectKind::revive:
        revive(c, author, recipient, amount);
        return false;
    case EffectKind::apply_state:
        return inflict(c, &author, recipient, effect.state, effect.duration, cause.blow);
    case EffectKind::clear_state:
        clear_state(c, recipient, effect.state);
        return true;
    case EffectKind::apply_status:
        if (give_status(c, &author, recipient, {effect.status, std::max(1, amount)},
                        effect.lasts) &&
            recipient.side != author.side) {
            credit_control(c, author, recipient);
        }
        return false;
    case EffectKind::remove_status:
        remove_named_statuses(c, cause, recipient, effect);
        return false;
    case EffectKind::push:
    case EffectKind::pull:
        move_by_force(c, cause, recipient, effect);
        return true;
    case EffectKind::sidestep:
        step_aside(c, cause, recipient, effect.distance);
        return false;
    case EffectKind::summon:
        summon(c, cause, effect);
        return true;
    case EffectKind::tag_zone:
        lay_zone(c, cause, effect);
        return true;
    case EffectKind::say:
        emit(c, cue::Spoke{effect.line}, &recipient, nullptr);
        return false;
    case EffectKind::resource:
        change_resource(c, recipient, effect.resource, amount);
        return !cause.status;
    case EffectKind::morale:
        shift_morale(c, cause, recipient, amount);
        return true;
    case EffectKind::stamina:
        change_stamina(c.tuning, recipient, amount);
        return true;
    case EffectKind::spend_reaction:
        spend_reaction(recipient);
        emit(c, cue::Reacted{effect.reaction}, &recipient, cause.other, cause.blow);
        return false;
    case EffectKind::regain_reaction:
        recipient.traits.set(Trait::has_reaction);
        return false;
    case EffectKind::ready_swing:
        recipient.timers.swing_at = c.now;
        return false;
    case EffectKind::ready_maneuvers:
        for (Ticks& ready_at : recipient.timers.maneuver_at) {
            ready_at = std::max(Ticks{}, ready_at - effect.duration);
        }
        return true;
    case EffectKind::draw:
        draw_cards(c, recipient, std::max(1, amount));
        return false;
    default: // a shorthand. One with a tag takes the place of any other that has it.
        remove_statuses_if(c, recipient, [&](const HeldStatus& held, const Status& row) {
            return held.status != effect.status && has_tag(row, effect.tag);
        });
        return effect.status && give_status(c, &author, recipient, {effect.status}, effect.lasts);
    }
}

void apply_if_it_holds(Context& c, const Cause& cause, Fighter& recipient, const Effect& effect) {
    const Occasion occasion{&recipient != &cause.user ? &recipient : cause.other, cause.kinds};
    // A shot can outlive its shooter's part in the fight.
    const bool can_take_it =
        effect.kind == EffectKind::revive ||
        (is_fighting(recipient) && (recipient.hp > 0 || &recipient == &cause.user));
    if (can_take_it && holds(c.rules, effect.conditions, cause.user, occasion)) {
        apply_effect(c, cause, recipient, effect);
    }
}

Side side_reached(const Fighter& user, const Effect& area) {
    return area.recipient == Recipient::allies_near ? user.side : opposite(user.side);
}

void deliver_to_area(Context& c, const Cause& cause, const Effect& effect) {
    const Fighter* centre = centre_of(cause, effect);
    if (centre == nullptr) {
        return;
    }
    const Side side = side_reached(cause.user, effect);
    const bool spares_players = needs_a_tell(c.rules, cause.user, effect);
    const auto reach = [&](Fighter& fighter) {
        if (&fighter != &cause.user && !(spares_players && fighter.player)) {
            apply_if_it_holds(c, cause, fighter, effect);
        }
    };
    if (effect.kind != EffectKind::revive) {
        for_each_in_reach(c, *centre, side, effect.radius, [&](Fighter& fighter) {
            if (can_be_hurt(fighter)) {
                reach(fighter);
            }
        });
        return;
    }
    for (Fighter& fallen : c.world.fighters) { // the crowds list only those who stand
        if (fallen.hp == 0 && fallen.side == side && fallen.room == centre->room &&
            in_reach(c.rules, *centre, fallen, effect.radius)) {
            reach(fallen);
        }
    }
}

} // namespace

bool needs_blow_to_land(const Maneuver& maneuver, const Effect& effect) {
    const bool is_gain = effect.recipient == Recipient::self &&
                         has_trait(effect.kind, EffectTrait::gain) &&
                         (effect.amount > 0 || effect.percent_of_event > 0);
    return maneuver.aim == Aim::enemy && !is_stance(maneuver) &&
           effect.needs_hit.value_or(happens_to_each_touched(effect) || is_gain);
}

bool needs_a_tell(const Rules& rules, const Fighter& user, const Effect& effect) {
    if (!is_an_area(effect) || side_reached(user, effect) != Side::party) {
        return false;
    }
    // Whatever good a foe's gift does besides.
    const bool is_tainted = user.side == Side::enemies && effect.status &&
                            effect.kind != EffectKind::remove_status &&
                            hurts_or_holds(status_row(rules, effect.status));
    return is_tainted || benefit_of(rules, effect) < 0;
}

const Fighter* centre_of(const Cause& cause, const Effect& area) {
    return area.around == Anchor::target ? cause.other : &cause.user;
}

void apply_effect(Context& c, const Cause& cause, Fighter& recipient, const Effect& effect) {
    if (!try_effect(c, cause, recipient, effect)) {
        return;
    }
    Cue& cue = emit(
        c, cue::EffectApplied{effect.kind, amount_in(cause, effect), cause.phase, cause.status},
        &cause.user, &recipient, cause.blow, cause.maneuver);
    cue.position = happens_at_a_spot(effect) ? cause.spot : cue.position;
    if (recipient.side != cause.user.side && effect.kind != EffectKind::apply_state) {
        credit_control(c, cause.user, recipient);
    }
}

void deliver_effect(Context& c, const Cause& cause, const Effect& effect, Fighter* target) {
    Fighter& user = cause.user;
    const bool in_sight = target != nullptr && target->room == user.room &&
                          has_line_of_effect(c.rules, user, *target);
    if (happens_at_a_spot(effect)) {
        const Vec2 aimed = effect.recipient == Recipient::self
                               ? user.position
                               : (in_sight ? target->position : cause.spot);
        Cause placed = cause;
        placed.spot = clamped(effect.at.value_or(aimed), {{}, room_of(c.rules, user).size});
        apply_if_it_holds(c, placed, user, effect);
    } else if (is_an_area(effect)) {
        deliver_to_area(c, cause, effect);
    } else if (effect.recipient == Recipient::self) {
        apply_if_it_holds(c, cause, user, effect);
    } else if (target != nullptr &&
               (in_sight || !cause.status)) { // a maneuver has touched it already
        apply_if_it_holds(c, cause, *target, effect);
    }
}

void apply_touch(Context& c, const Cause& cause, bool landed) {
    const Maneuver& maneuver = c.rules.maneuvers[cause.maneuver.index()];
    for (const Effect& effect : maneuver.effects) {
        const bool is_blow = maneuver.aim == Aim::enemy && is_part_of_blow(effect);
        if (happens_to_each_touched(effect) && !is_blow &&
            (landed || !needs_blow_to_land(maneuver, effect))) {
            deliver_effect(c, cause, effect, cause.other);
        }
    }
}

} // namespace riposte::sim
