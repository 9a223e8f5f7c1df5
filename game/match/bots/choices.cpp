#include "game/match/bots/choices.h"

#include "sim/paths.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

// Appeal is counted in steps that the bot would walk for it.
constexpr Length appeal_step{100};
constexpr int appeal_of_nearly_beaten = 20; // less, by the share of health that is left
constexpr int appeal_of_current_target = 15;
constexpr int appeal_of_exposed = 8;
constexpr int appeal_of_fleeing = -150;
constexpr int appeal_of_threat_to_ward = 70;

constexpr Length maneuver_margin{100}; // inside its range

int role_appeal(Role role) {
    switch (role) {
    case Role::healer:
        return 110;
    case Role::artillery:
        return 50;
    case Role::controller:
        return 40;
    case Role::boss:
    case Role::sentinel:
    case Role::bodyguard:
        return -15;
    default:
        return 0;
    }
}

int appeal(const Perception& view, const Figure& foe) {
    // A role reads by silhouette, so it is in the stage.
    int total = role_appeal(view.pack.stage.actors[foe.entity.index()].role);
    total -= distance(view.self.position, foe.position).value / appeal_step.value;
    total += appeal_of_nearly_beaten - appeal_of_nearly_beaten * foe.hp / std::max(1, foe.max_hp);
    total += foe.id == view.self.target ? appeal_of_current_target : 0;
    total += foe.states.has(State::exposed) ? appeal_of_exposed : 0;
    total += foe.states.has(State::fleeing) ? appeal_of_fleeing : 0;
    const FighterId ward = view.seen.objective.ward;
    return total + (ward && foe.target == ward ? appeal_of_threat_to_ward : 0);
}

bool ally_needs_healing(const Perception& view, const Maneuver& maneuver, int amount) {
    return std::any_of(view.seen.figures.begin(), view.seen.figures.end(), [&](const Figure& ally) {
        return ally.side == view.self.side && ally.room == view.self.room &&
               ally.presence == Presence::fighting && ally.max_hp - ally.hp >= amount &&
               can_strike(view, ally, maneuver.range);
    });
}

bool effect_helps(const Perception& view, const Maneuver& maneuver, const Effect& effect) {
    const Figure& self = view.self;
    switch (effect.kind) {
    case EffectKind::heal:
    case EffectKind::heal_over_time: {
        const int pulses = effect.duration.value / std::max(1, effect.period.value);
        const int amount = effect.amount * (effect.kind == EffectKind::heal ? 1 : pulses);
        return maneuver.aim == Aim::ally ? ally_needs_healing(view, maneuver, amount)
                                         : self.max_hp - self.hp >= amount;
    }
    case EffectKind::clear_state:
        return self.states.has(effect.state);
    case EffectKind::stamina:
        return view.panel.stamina + effect.amount <= view.panel.max_stamina;
    case EffectKind::morale:
    case EffectKind::resource:
        return false; // welcome, but no reason to spend a cooldown
    default:
        return foes_within(view, self.position, view.tuning.near_range) > 0;
    }
}

bool maneuver_helps(const Perception& view, const Maneuver& maneuver, const Figure& target) {
    if (maneuver.aim != Aim::enemy) {
        return std::any_of(
            maneuver.effects.begin(), maneuver.effects.end(),
            [&](const Effect& effect) { return effect_helps(view, maneuver, effect); });
    }
    const bool round_self = maneuver.shape == Shape::circle && maneuver.anchor == Anchor::self;
    const Length range = round_self ? maneuver.radius : maneuver.range;
    return can_strike(view, target, range - maneuver_margin);
}

} // namespace

const Figure* best_target(const Perception& view) {
    const Figure* best = nullptr;
    int most = 0;
    for (const Figure* foe : view.foes) {
        if (const int value = appeal(view, *foe); best == nullptr || value > most) {
            best = foe;
            most = value;
        }
    }
    return best;
}

std::optional<std::size_t> useful_maneuver(const Perception& view, const Figure& target) {
    const int reserve = view.tuning.guard_stamina + view.tuning.reposition_stamina;
    for (std::size_t slot = 0; slot < maneuver_slots; ++slot) {
        const ManeuverSlot& held = view.panel.maneuvers[slot];
        if (!held.maneuver || held.refusal != Refusal::none) {
            continue;
        }
        const Maneuver& maneuver = view.pack.rules.maneuvers[held.maneuver.index()];
        const bool affordable =
            maneuver.stamina == 0 || view.panel.stamina - maneuver.stamina >= reserve;
        if (affordable && maneuver_helps(view, maneuver, target)) {
            return slot;
        }
    }
    return std::nullopt;
}

bool worth_kicking_brazier(const Perception& view) {
    if (view.panel.prompt != Prompt::brazier) {
        return false;
    }
    const Vec2 here = view.self.position;
    return std::ranges::any_of(view.room.fixtures, [&](const Fixture& fixture) {
        const Area spill = spill_of(view.room, here, fixture.position, view.tuning.brazier_radius);
        return can_touch(view.room, here, fixture.position, view.tuning.interact_range) &&
               std::ranges::any_of(view.foes, [&](const Figure* foe) {
                   return covers(view.room, spill, foe->position);
               });
    });
}

} // namespace riposte::game::bots
