#include "game/match/bots/choices.h"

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

int appeal(const Sight& sight, const Figure& foe) {
    // A role reads by silhouette, so it is in the stage.
    int total = role_appeal(sight.pack.stage.actors[foe.entity.index()].role);
    total -= distance(sight.self.position, foe.position).value / appeal_step.value;
    total += appeal_of_nearly_beaten - appeal_of_nearly_beaten * foe.hp / std::max(1, foe.max_hp);
    total += foe.id == sight.self.target ? appeal_of_current_target : 0;
    total += foe.states.has(State::exposed) ? appeal_of_exposed : 0;
    total += foe.states.has(State::fleeing) ? appeal_of_fleeing : 0;
    const FighterId ward = sight.seen.objective.ward;
    return total + (ward && foe.target == ward ? appeal_of_threat_to_ward : 0);
}

bool ally_needs_healing(const Sight& sight, const Maneuver& maneuver, int amount) {
    return std::any_of(
        sight.seen.figures.begin(), sight.seen.figures.end(), [&](const Figure& ally) {
            return ally.side == sight.self.side && ally.room == sight.self.room &&
                   ally.status == Status::fighting && ally.max_hp - ally.hp >= amount &&
                   within(ally.position, sight.self.position, maneuver.range);
        });
}

bool effect_helps(const Sight& sight, const Maneuver& maneuver, const Effect& effect) {
    const Figure& self = sight.self;
    switch (effect.kind) {
    case EffectKind::heal:
    case EffectKind::heal_over_time: {
        const int pulses = effect.duration.value / std::max(1, effect.period.value);
        const int amount = effect.amount * (effect.kind == EffectKind::heal ? 1 : pulses);
        return maneuver.aim == Aim::ally ? ally_needs_healing(sight, maneuver, amount)
                                         : self.max_hp - self.hp >= amount;
    }
    case EffectKind::clear_state:
        return self.states.has(effect.state);
    case EffectKind::stamina:
        return sight.panel.stamina + effect.amount <= sight.panel.max_stamina;
    case EffectKind::morale:
    case EffectKind::resource:
        return false; // welcome, but no reason to spend a cooldown
    default:
        return foes_within(sight, self.position, sight.tuning.near_range) > 0;
    }
}

bool maneuver_helps(const Sight& sight, const Maneuver& maneuver, const Figure& target) {
    if (maneuver.aim != Aim::enemy) {
        return std::any_of(
            maneuver.effects.begin(), maneuver.effects.end(),
            [&](const Effect& effect) { return effect_helps(sight, maneuver, effect); });
    }
    const bool round_self = maneuver.shape == Shape::circle && maneuver.anchor == Anchor::self;
    const Length range = round_self ? maneuver.radius : maneuver.range;
    return can_strike(sight, target, range - maneuver_margin);
}

} // namespace

const Figure* best_target(const Sight& sight) {
    const Figure* best = nullptr;
    int most = 0;
    for (const Figure* foe : sight.foes) {
        if (const int value = appeal(sight, *foe); best == nullptr || value > most) {
            best = foe;
            most = value;
        }
    }
    return best;
}

std::optional<std::size_t> useful_maneuver(const Sight& sight, const Figure& target) {
    const int reserve = sight.tuning.guard_stamina + sight.tuning.reposition_stamina;
    for (std::size_t slot = 0; slot < maneuver_slots; ++slot) {
        const ManeuverSlot& held = sight.panel.maneuvers[slot];
        if (!held.maneuver || held.refusal != Refusal::none) {
            continue;
        }
        const Maneuver& maneuver = sight.pack.rules.maneuvers[held.maneuver.index()];
        const bool affordable =
            maneuver.stamina == 0 || sight.panel.stamina - maneuver.stamina >= reserve;
        if (affordable && maneuver_helps(sight, maneuver, target)) {
            return slot;
        }
    }
    return std::nullopt;
}

bool worth_kicking_brazier(const Sight& sight) {
    if (sight.panel.prompt != Prompt::brazier) {
        return false;
    }
    const Vec2 here = sight.self.position;
    const Length radius = sight.tuning.brazier_radius;
    return std::any_of(
        sight.room.fixtures.begin(), sight.room.fixtures.end(), [&](const Fixture& fixture) {
            const Vec2 spill = fixture.position + heading_to(here, fixture.position) * radius;
            return within(here, fixture.position, sight.tuning.interact_range) &&
                   foes_within(sight, spill, radius) > 0;
        });
}

} // namespace riposte::game::bots
