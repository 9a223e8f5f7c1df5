#include "sim/systems/statuses.h"

#include "sim/rules/holding.h"
#include "sim/systems/events.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// A beat of immunity follows any loss of control, and the unstoppable are not held at all.
bool shrugs_off_control(Context& c, const Fighter* source, Fighter& bearer, const Status& status,
                        Ticks duration) {
    if (!(status.flags & controlling_flags).any() || is_own_choice(c, source, bearer)) {
        return false;
    }
    const bool holds_still =
        status.flags.has(Capability::cannot_move) || status.flags.has(Capability::cannot_act);
    return (holds_still && has_flag(c.rules, bearer, Capability::unstoppable)) ||
           !restrain(c, source, bearer, Restraint::status, duration);
}

// Stops whatever the bearer was doing that it no longer can.
void enforce_flags(Context& c, const Fighter* source, Fighter& bearer, const Status& status) {
    const Doing& doing = bearer.doing;
    const bool disarmed = status.flags.has(Capability::unarmed);
    const bool acting = doing.activity == Activity::windup || doing.activity == Activity::guard ||
                        doing.activity == Activity::brace;
    bearer.combo = disarmed ? std::uint8_t{0} : bearer.combo;
    if (status.flags.has(Capability::provoked)) {
        bearer.mind.think_at = c.now;
    }
    if (is_helpless(c.rules, bearer) || (disarmed && doing.action == Action::attack)) {
        bearer.next_step = {};
        if (acting) {
            break_off_action(c, source, bearer);
        }
    } else if (status.flags.has(Capability::cannot_move)) {
        stop_travelling(c, bearer);
    }
}

void announce_gain(Context& c, const Fighter* source, const Fighter& bearer, const HeldStatus& held,
                   bool innate) {
    if (!status_row(c.rules, held.status).hidden) {
        const Ticks length =
            held.until == forever ? Ticks{} : held.until - (innate ? held.since : c.now);
        emit(c, cue::StatusGained{held.status, held.stacks, length, innate}, source, &bearer);
    }
    raise_event(c, bearer, Event::status_gained,
                {.other = source, .amount = held.stacks, .status = held.status});
}

Ticks next_due(const Rules& rules, const HeldStatus& held, Ticks now) {
    Ticks due = std::max(held.until, now + Ticks{1});
    for (const Trigger& trigger : status_row(rules, held.status).triggers) {
        if (trigger.when == Event::pulse) {
            due = std::min(due, now + trigger.period -
                                    Ticks{(now - held.since).value % trigger.period.value});
        }
    }
    return due;
}

} // namespace

bool give_status(Context& c, Fighter* source, Fighter& bearer, Dose dose,
                 std::optional<Ticks> lasts) {
    const Status& status = status_row(c.rules, dose.status);
    if (!is_fighting(bearer) ||
        (status.stacking == Stacking::ignore && find_status(bearer, dose.status) != nullptr)) {
        return false;
    }
    const int affinity = affinity_to(c.rules, bearer, {}, status.tags).percent;
    if (affinity == 0) {
        emit(c, cue::StatusResisted{dose.status}, source, &bearer);
        return false;
    }
    Ticks duration = lasts.value_or(status.duration.value_or(forever));
    // What hurts its bearer is resisted in its damage instead.
    if (duration != forever && !status.hurts_bearer) {
        duration = {std::max(1, percent_of(duration.value, affinity))};
    }
    if (shrugs_off_control(c, source, bearer, status, duration)) {
        return false;
    }
    HeldStatus* held =
        hold_status(c.rules, bearer, dose, c.now, duration == forever ? forever : c.now + duration);
    if (held == nullptr) {
        return false;
    }
    held->source = source != nullptr ? source->id : FighterId{};
    announce_gain(c, source, bearer, *held, false);
    if (source != nullptr) {
        raise_event(c, *source, Event::status_applied,
                    {.other = &bearer, .amount = held->stacks, .status = dose.status});
    }
    if (status.flags.any()) {
        enforce_flags(c, source, bearer, status);
    }
    if (!status.immune_to.empty()) {
        remove_statuses_if(c, bearer, [&](const HeldStatus& old, const Status& row) {
            return old.status != dose.status &&
                   affinity_to(c.rules, bearer, {}, row.tags).percent == 0;
        });
    }
    return true;
}

void remove_status(Context& c, Fighter& bearer, StatusId status, int stacks) {
    HeldStatus* held = find_status(bearer, status);
    if (held == nullptr) {
        return;
    }
    if (stacks > 0 && stacks < held->stacks) {
        held->stacks = static_cast<std::uint8_t>(held->stacks - stacks);
        refresh_statuses(c.rules, bearer);
        return;
    }
    // While it is still held, so that its own triggers hear of it.
    raise_event(c, bearer, Event::status_lost, {.amount = held->stacks, .status = status});
    drop_status(c.rules, bearer, status);
    const Status& row = status_row(c.rules, status);
    if ((row.flags & controlling_flags).any() && !(bearer.flags & controlling_flags).any()) {
        end_restraint(c, bearer, Restraint::status);
    }
    if (!row.hidden) {
        emit(c, cue::StatusLost{status}, nullptr, &bearer);
    }
}

void sustain_status(Context& c, Fighter* source, Fighter& bearer, StatusId status) {
    const Status& row = status_row(c.rules, status);
    // Ground that took control for as long as one stood on it would never give it back.
    const bool controls = (row.flags & controlling_flags).any();
    if (HeldStatus* held = find_status(bearer, status)) {
        held->until = controls ? held->until : std::max(held->until, c.now + Ticks{1});
    } else if (affinity_to(c.rules, bearer, {}, row.tags).percent > 0) {
        give_status(c, source, bearer, {status},
                    row.duration.value_or(controls ? c.tuning.beat_ticks : Ticks{1}));
    }
}

void announce_statuses(Context& c, Fighter& fighter) {
    fighter.traits.set(Trait::announced);
    for (const HeldStatus& held : statuses_of(fighter)) {
        announce_gain(c, nullptr, fighter, held, true);
    }
    raise_event(c, fighter, Event::fight_started);
}

void age_statuses(Context& c, Fighter& fighter) {
    raise_event(c, fighter, Event::pulse);
    bool any_spent = false;
    fighter.timers.statuses_due = forever;
    for (const HeldStatus& held : statuses_of(fighter)) {
        any_spent = any_spent || c.now >= held.until;
        fighter.timers.statuses_due =
            std::min(fighter.timers.statuses_due, next_due(c.rules, held, c.now));
    }
    if (any_spent) {
        c.scratch.expiring.push_back(fighter.id);
    }
}

void end_spent_statuses(Context& c) {
    for (const FighterId id : c.scratch.expiring) {
        if (Fighter* bearer = find_fighter(c.world, id)) {
            remove_statuses_if(c, *bearer, [&c](const HeldStatus& held, const Status& /*row*/) {
                return c.now >= held.until;
            });
        }
    }
}

} // namespace riposte::sim
