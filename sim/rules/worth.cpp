#include "sim/rules/worth.h"

#include "sim/rules/modifiers.h"

#include <algorithm>

namespace riposte::sim {
namespace {

int sign_of(int value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

int benefit_of_removing(const Rules& rules, const Effect& effect) {
    if (effect.status) {
        return -sign_of(status_row(rules, effect.status).benefit);
    }
    int removed = 0;
    for (const Status& status : rules.statuses) {
        removed += has_tag(status, effect.tag) ? sign_of(status.benefit) : 0;
    }
    return -sign_of(removed);
}

bool lands_on_bearer(const Trigger& trigger, EffectKind kind) {
    return std::ranges::any_of(trigger.effects, [kind](const Effect& effect) {
        return effect.kind == kind && effect.recipient == Recipient::self;
    });
}

int weigh(const Rules& rules, const Status& status) {
    int benefit = sign_of(static_cast<int>(status.immune_to.size() + status.resists.size())) -
                  sign_of(static_cast<int>(status.weak_to.size()));
    for (const Modifier& modifier : status.modifiers) {
        benefit += row_of(modifier.of).benefit *
                   sign_of(sign_of(modifier.add) + sign_of(modifier.percent - 100));
    }
    for (const Capability flag : values_of<Capability>) {
        benefit += status.flags.has(flag) ? row_of(flag).benefit : 0;
    }
    for (const Trigger& trigger : status.triggers) {
        for (const Effect& effect : trigger.effects) {
            const bool ends_itself = effect.kind == EffectKind::remove_status && effect.status &&
                                     &status_row(rules, effect.status) == &status;
            const bool own_side =
                effect.recipient == Recipient::self || effect.recipient == Recipient::allies_near;
            benefit += ends_itself ? 0 : benefit_of(rules, effect) * (own_side ? 1 : -1);
        }
    }
    return benefit;
}

bool mends(const Rules& rules, const Effect& effect) {
    if (effect.kind == EffectKind::remove_status || !effect.status) {
        return effect.kind == EffectKind::heal;
    }
    return std::ranges::any_of(
        status_row(rules, effect.status).triggers, [](const Trigger& trigger) {
            return (trigger.when == Event::pulse || trigger.when == Event::beat) &&
                   lands_on_bearer(trigger, EffectKind::heal);
        });
}

bool would_take_hold(const Rules& rules, StatusId id, const Fighter& recipient) {
    const Status& status = status_row(rules, id);
    const HeldStatus* held = find_status(recipient, id);
    return affinity_to(rules, recipient, {}, status.tags).percent > 0 &&
           (held == nullptr ||
            (status.stacking == Stacking::stack && held->stacks < status.max_stacks));
}

bool would_change(const Rules& rules, const Effect& effect, const Fighter& recipient) {
    switch (effect.kind) {
    case EffectKind::remove_status:
        return std::ranges::any_of(statuses_of(recipient), [&](const HeldStatus& held) {
            return held.status == effect.status ||
                   has_tag(status_row(rules, held.status), effect.tag);
        });
    case EffectKind::shield:
        return recipient.shield < effect.amount;
    case EffectKind::revive:
        return recipient.timers.ally_fell_at != long_ago;
    case EffectKind::say:
        return false;
    default:
        return !effect.status || would_take_hold(rules, effect.status, recipient);
    }
}

// Calls test(step) for the maneuver and each later step, until one passes.
template <class Test> bool any_step(const Rules& rules, const Maneuver& first, Test test) {
    const Maneuver* step = &first;
    while (!test(*step)) {
        if (!step->next) {
            return false;
        }
        step = &rules.maneuvers[step->next.index()];
    }
    return true;
}

bool is_always_useful(const Maneuver& step) {
    const auto is_blow = [](const Effect& effect) { return effect.kind == EffectKind::damage; };
    return is_stance(step) || step.motion != Motion::none || step.effects.empty() ||
           (step.aim == Aim::enemy &&
            (step.answer == Answer::brace || std::ranges::any_of(step.effects, is_blow)));
}

} // namespace

int benefit_of(const Rules& rules, const Effect& effect) {
    using enum EffectKind;
    switch (effect.kind) {
    case damage:
        return -1;
    case push:
    case pull:
        return effect.recipient == Recipient::self ? 0 : -1;
    case heal:
    case shield:
    case revive:
    case regain_reaction:
    case ready_swing:
    case ready_maneuvers:
    case draw:
        return 1;
    case apply_state:
    case clear_state:
        return (effect.state == State::guarded) == (effect.kind == apply_state) ? 1 : -1;
    case resource:
    case morale:
    case stamina:
        return sign_of(effect.percent_of_event != 0 ? effect.percent_of_event : effect.amount);
    case remove_status:
        return benefit_of_removing(rules, effect);
    default:
        return effect.status ? sign_of(status_row(rules, effect.status).benefit) : 0;
    }
}

bool is_worth_using(const Rules& rules, const Maneuver& maneuver, const Fighter& user,
                    const Fighter& subject) {
    const auto any_effect = [&](auto test) {
        return any_step(rules, maneuver, [&](const Maneuver& step) {
            return std::ranges::any_of(step.effects, test);
        });
    };
    if (maneuver.always_useful) {
        return true;
    }
    // Healing is kept for when it is needed, whatever comes with it.
    if (maneuver.aim != Aim::enemy &&
        any_effect([&](const Effect& effect) { return mends(rules, effect); })) {
        return subject.hp * 100 < subject.max_hp * rules.tuning.ai_hurt_percent;
    }
    return any_effect([&](const Effect& effect) {
        const bool on_subject =
            effect.recipient == Recipient::target || effect.recipient == Recipient::other;
        const bool on_others =
            !on_subject && effect.recipient != Recipient::self && effect.kind != EffectKind::revive;
        return on_others || would_change(rules, effect, on_subject ? subject : user);
    });
}

void weigh_rows(Rules& rules) {
    // A status is worth what it gives, which may be another status. A few rounds settle any chain
    // that a player could follow.
    for (int round = 0; round < 3; ++round) {
        for (Status& status : rules.statuses) {
            status.benefit = weigh(rules, status);
        }
    }
    for (Status& status : rules.statuses) {
        status.hurts_bearer = std::ranges::any_of(status.triggers, [](const Trigger& trigger) {
            return lands_on_bearer(trigger, EffectKind::damage);
        });
    }
    for (Maneuver& maneuver : rules.maneuvers) {
        maneuver.always_useful = any_step(rules, maneuver, is_always_useful);
    }
}

} // namespace riposte::sim
