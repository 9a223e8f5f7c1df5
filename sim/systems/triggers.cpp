#include "sim/systems/triggers.h"

#include "sim/rules/worth.h"
#include "sim/systems/dice.h"
#include "sim/systems/effects.h"
#include "sim/systems/events.h"
#include "sim/systems/ground.h"
#include "sim/systems/health.h"
#include "sim/systems/phases.h"
#include "sim/systems/roster.h"
#include "sim/systems/statuses.h"

#include <algorithm>

namespace riposte::sim {
namespace {

TriggerClock* clock_for(const Context& c, Fighter& bearer, const Firing& firing) {
    TriggerClock* idle = nullptr;
    for (TriggerClock& clock : bearer.clocks) {
        if (clock.status == firing.status && clock.trigger == firing.trigger) {
            return &clock;
        }
        idle = idle == nullptr && clock.count == 0 && c.now >= clock.ready_at ? &clock : idle;
    }
    if (idle != nullptr) {
        *idle = {.status = firing.status, .trigger = firing.trigger};
    }
    return idle;
}

// Why a woken trigger does not fire after all; empty when it does.
std::string_view hold_back(Context& c, Fighter& bearer, const Firing& firing,
                           const Trigger& trigger) {
    if (trigger.when != Event::status_lost && find_status(bearer, firing.status) == nullptr) {
        return "its status had ended";
    }
    const bool keeps_time = trigger.every > 1 || trigger.cooldown.value > 0;
    TriggerClock* clock = keeps_time ? clock_for(c, bearer, firing) : nullptr;
    if (keeps_time && (clock == nullptr || c.now < clock->ready_at)) {
        return clock == nullptr ? "too many triggers are counting" : "it is cooling down";
    }
    // Its own key, so that two triggers on one tick do not share a die.
    const BlowId key{(static_cast<std::uint32_t>(firing.status.value) << 8U) | firing.trigger};
    if (trigger.chance < 100 &&
        !passes(c, RollKind::trigger, bearer, find_fighter(c.world, firing.other), trigger.chance,
                {}, key)) {
        return "its chance failed";
    }
    if (clock != nullptr && clock->count + 1 < trigger.every) {
        ++clock->count;
        return "it is still counting";
    }
    if (clock != nullptr) {
        clock->count = 0;
        clock->ready_at = c.now + trigger.cooldown;
    }
    return {};
}

Cause cause_of(Context& c, Fighter& bearer, const Firing& firing) {
    return {.user = bearer,
            .spot = bearer.position,
            .maneuver = status_row(c.rules, firing.status).maneuver,
            .status = firing.status,
            .other = find_fighter(c.world, firing.other),
            .giver = find_fighter(c.world, firing.giver),
            .event_amount = firing.amount,
            .stacks = firing.stacks,
            .kinds = firing.blow};
}

// Such a condition is judged for each fighter that a burst reaches, and any other as it is told.
bool asks_about_target(const Conditions& conditions) {
    return (conditions.only_if && !holds_for_target(*conditions.only_if, nullptr)) ||
           (conditions.unless && !holds_for_target(*conditions.unless, nullptr));
}

void tell_burst(Context& c, const Cause& cause, const Firing& firing, std::size_t index,
                const Effect& effect) {
    const Fighter* centre = centre_of(cause, effect);
    if (centre == nullptr || c.world.bursts.size() >= max_zones ||
        (!asks_about_target(effect.conditions) &&
         !holds(c.rules, effect.conditions, cause.user, {cause.other, cause.kinds}))) {
        return;
    }
    const Ticks length = std::max(Ticks{1}, c.tuning.heavy_tell_min_ticks);
    c.world.bursts.push_back({.area = burst_at(centre->position, effect.radius),
                              .since = c.now,
                              .until = c.now + length,
                              .blow = new_hazard_blow(c.world),
                              .bearer = firing.bearer,
                              .amount = firing.amount,
                              .status = firing.status,
                              .room = centre->room,
                              .trigger = firing.trigger,
                              .effect = static_cast<std::uint8_t>(index),
                              .stacks = firing.stacks});
    const Burst& burst = c.world.bursts.back();
    announce_ground(c, cue::Telegraphed{TellKind::hazard, length}, burst.blow, burst.room,
                    burst.area);
}

void land_burst(Context& c, const Burst& burst) {
    announce_ground(c, cue::Swing{TellKind::hazard}, burst.blow, burst.room, burst.area);
    Fighter* bearer = find_fighter(c.world, burst.bearer);
    if (bearer == nullptr) {
        return;
    }
    Cause cause = cause_of(
        c, *bearer, {.status = burst.status, .stacks = burst.stacks, .amount = burst.amount});
    cause.blow = burst.blow;
    const Effect& effect =
        status_row(c.rules, burst.status).triggers[burst.trigger].effects[burst.effect];
    const Room& room = c.rules.rooms[burst.room.index()];
    c.firing_status = burst.status;
    for_each_near(c, burst.room, Side::party, burst.area.origin, burst.area.reach,
                  [&](Fighter& victim) {
                      if (&victim == bearer || !can_be_hurt(victim) ||
                          !covers(room, burst.area, victim.position)) {
                          return;
                      }
                      if (c.now < victim.timers.iframes_until) {
                          emit(c, cue::Evaded{}, nullptr, &victim, burst.blow);
                      } else if (!asks_about_target(effect.conditions) ||
                                 holds(c.rules, effect.conditions, *bearer, {&victim})) {
                          apply_effect(c, cause, victim, effect);
                      }
                  });
    c.firing_status = {};
}

void land_bursts(Context& c) {
    const auto is_due = [&c](const Burst& burst) { return c.now >= burst.until; };
    for (const Burst& burst : c.world.bursts) {
        if (is_due(burst)) {
            land_burst(c, burst);
        }
    }
    std::erase_if(c.world.bursts, is_due);
}

// The bearer's chosen foe, or else the event's other if that is a foe.
Fighter* foe_meant(Context& c, const Fighter& bearer, const Firing& firing) {
    Fighter* chosen = find_foe(c, bearer, bearer.target);
    return chosen != nullptr ? chosen : find_foe(c, bearer, firing.other);
}

void fire_trigger(Context& c, const Firing& firing) {
    Fighter* bearer = find_fighter(c.world, firing.bearer);
    if (bearer == nullptr || !is_fighting(*bearer)) {
        return;
    }
    const Status& status = status_row(c.rules, firing.status);
    const Trigger& trigger = status.triggers[firing.trigger];
    const std::string_view held_back = hold_back(c, *bearer, firing, trigger);
    trace_firing(c, firing, held_back);
    if (!held_back.empty()) {
        return;
    }
    const Cause cause = cause_of(c, *bearer, firing);
    if (!status.hidden) {
        emit(c, cue::Triggered{firing.status, trigger.when}, bearer, cause.other);
    }
    c.depth = firing.depth;
    c.firing_status = firing.status;
    for (std::size_t index = 0; index < trigger.effects.size(); ++index) {
        const Effect& effect = trigger.effects[index];
        if (needs_a_tell(c.rules, *bearer, effect)) {
            tell_burst(c, cause, firing, index, effect);
        } else {
            deliver_effect(c, cause, effect,
                           effect.recipient == Recipient::target ? foe_meant(c, *bearer, firing)
                                                                 : cause.other);
        }
    }
    c.depth = 0;
    c.firing_status = {};
}

void drain_triggers(Context& c) {
    Scratch& scratch = c.scratch;
    while (scratch.fired < scratch.firings.size()) {
        const Firing firing = scratch.firings[scratch.fired++]; // a copy, since the queue grows
        fire_trigger(c, firing);
    }
}

} // namespace

void open_trigger_queue(Context& c) {
    c.scratch.firings.clear();
    c.scratch.fired = 0;
    c.scratch.expiring.clear();
}

void run_triggers(Context& c) {
    if (!c.world.bursts.empty()) {
        land_bursts(c);
    }
    drain_triggers(c);
    end_spent_statuses(c);
    do {
        drain_triggers(c);
        enter_phases(c);
        settle_defeats(c);
    } while (c.scratch.fired < c.scratch.firings.size() || !c.scratch.casualties.empty());
}

} // namespace riposte::sim
