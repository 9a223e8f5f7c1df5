#include "game/gauntlet/worth.h"

#include "sim/rules/worth.h"
#include "support/lists.h"

namespace riposte::game::gauntlet {
namespace {

// A usual fight: 45 seconds long, in which the hero deals 600 damage and takes 30.
constexpr int fight_ticks = 2700;
constexpr int damage_worth = 2;  // of a point dealt
constexpr int health_worth = 14; // of a point regained or lost
constexpr int usual_amount = 10; // of an event, or of a blow
constexpr int deepest = 2;       // statuses that give statuses

// How often it happens to the hero in ten fights.
int times_in_ten_fights(const sim::Trigger& trigger) {
    using enum sim::Event;
    switch (trigger.when) {
    case pulse:
        return 10 * fight_ticks / std::max(1, trigger.period.value);
    case beat:
        return 450;
    case hit_landed:
        return 400;
    case pressured:
        return 220;
    case read:
        return 140;
    case kill:
    case maneuver_used:
    case status_applied:
        return 90;
    case riposte:
    case stand_firm:
    case dashed:
    case critical:
        return 50;
    case damaged:
    case struck:
    case wounded:
    case outflank:
    case broke:
    case slam:
        return 30;
    case absorbed:
    case missed:
    case evaded:
    case outflank_guard:
    case strike_brace:
    case finisher:
        return 20;
    case fight_started:
        return 10;
    default:
        return 4;
    }
}

// What doubling a measure is worth, and how large it usually is.
std::pair<int, int> weight_of(sim::Measure measure) {
    using enum sim::Measure;
    switch (measure) {
    case damage_dealt:
    case damage_taken:
        return {1000, usual_amount};
    case max_hp:
        return {600, 70};
    case armor:
        return {200, 2};
    case attack:
    case precision:
    case resolve:
        return {250, 5};
    case attack_interval:
        return {700, 50};
    case read_window:
        return {400, 12};
    case critical_chance:
        return {70, 10};
    case damage_spared:
    case blow_absorbed:
    case hit_chance:
    case dodging:
        return {800, 100};
    case morale_dealt:
        return {150, 12};
    default:
        return {150, sim::row_of(measure).unit == sim::NumberUnit::millimetres ? 3000 : 50};
    }
}

struct Judge {
    const sim::Rules& rules;
    const std::vector<sim::Dose>& build;

    [[nodiscard]] bool can_give(sim::StatusId wanted) const {
        const auto gives = [&](const sim::Effect& effect) {
            return (effect.kind == sim::EffectKind::apply_status && effect.status == wanted) ||
                   contains(effect.zone_statuses, wanted);
        };
        return std::ranges::any_of(build, [&](const sim::Dose& dose) {
            return dose.status == wanted ||
                   std::ranges::any_of(rules.statuses[dose.status.index()].triggers,
                                       [&](const sim::Trigger& one) {
                                           return std::ranges::any_of(one.effects, gives);
                                       });
        });
    }

    // How much of the time it holds, as a percent.
    [[nodiscard]] int share_of(const sim::Conditions& conditions) const {
        int share = conditions.unless ? 75 : 100;
        if (conditions.only_if) {
            std::vector<sim::StatusId> needed = conditions.only_if->own_statuses;
            append(needed, conditions.only_if->target_statuses);
            const bool possible =
                needed.empty() ||
                std::ranges::any_of(needed, [&](sim::StatusId id) { return can_give(id); });
            share = sim::percent_of(share, possible ? 45 : 5);
        }
        return share;
    }

    // Of one use, to the side of whoever receives it.
    [[nodiscard]] int worth_to_recipient(const sim::Effect& effect, int stacks, bool on_foe,
                                         int depth) const {
        const int amount = stacks * (effect.percent_of_event != 0
                                         ? sim::percent_of(usual_amount, effect.percent_of_event)
                                         : effect.amount);
        const int point = on_foe ? damage_worth : health_worth;
        switch (effect.kind) {
        case sim::EffectKind::damage:
            return -point * (amount != 0 ? amount : sim::percent_of(usual_amount, effect.percent));
        case sim::EffectKind::heal:
            return point * amount;
        case sim::EffectKind::shield:
            return point * amount / 2;
        case sim::EffectKind::morale:
        case sim::EffectKind::stamina:
            return on_foe ? amount / 2 : amount / 5;
        case sim::EffectKind::revive:
            return health_worth * amount / 2;
        case sim::EffectKind::say:
        case sim::EffectKind::remove_status:
            return 0;
        case sim::EffectKind::tag_zone:
        case sim::EffectKind::summon:
            return on_foe ? -12 : 12;
        default:
            break;
        }
        if (!effect.status || depth >= deepest) {
            return 8 * sim::benefit_of(rules, effect);
        }
        const sim::Status& given = rules.statuses[effect.status.index()];
        const int lasts = std::min(
            effect.lasts.value_or(given.duration.value_or(sim::Ticks{fight_ticks / 6})).value,
            fight_ticks / 2);
        const int doses =
            effect.kind == sim::EffectKind::apply_status ? std::max(1, effect.amount) : 1;
        const std::int64_t whole = of_status({effect.status, doses}, on_foe, depth + 1);
        const auto part = static_cast<int>(whole * lasts / fight_ticks);
        return given.benefit < 0 ? std::min(part, -6) : std::max(part, given.benefit > 0 ? 6 : 0);
    }

    // To the side of the bearer or the user.
    [[nodiscard]] int of_effects(const std::vector<sim::Effect>& effects, int stacks, bool foes_own,
                                 bool aimed_at_foe, int depth) const {
        int total = 0;
        for (const sim::Effect& effect : effects) {
            using enum sim::Recipient;
            const bool crowd = effect.recipient == foes_near;
            const bool opposed =
                crowd ||
                (aimed_at_foe && (effect.recipient == target || effect.recipient == other));
            const int worth = worth_to_recipient(effect, stacks, opposed != foes_own, depth);
            total +=
                sim::percent_of(opposed ? -worth : worth,
                                sim::percent_of(share_of(effect.conditions), crowd ? 150 : 100));
        }
        return total;
    }

    // Of having it for a whole fight, to its bearer.
    [[nodiscard]] int of_status(sim::Dose dose, bool on_foe, int depth) const {
        constexpr std::int64_t most = 1'000'000;
        const sim::Status& status = rules.statuses[dose.status.index()];
        std::int64_t total = 0;
        for (const sim::Modifier& modifier : status.modifiers) {
            const auto [weight, usual] = weight_of(modifier.of);
            const std::int64_t percent =
                modifier.percent - 100 + std::int64_t{100} * modifier.add / usual;
            total += percent * weight * dose.stacks * sim::row_of(modifier.of).benefit *
                     share_of(modifier.conditions) / 10'000;
        }
        for (const sim::Capability flag : sim::values_of<sim::Capability>) {
            const int benefit = status.flags.has(flag) ? sim::row_of(flag).benefit : 0;
            total += benefit > 0 ? 80 : 400 * benefit;
        }
        total += 25 * (std::ssize(status.immune_to) + std::ssize(status.resists) -
                       std::ssize(status.weak_to));
        for (const sim::Trigger& trigger : status.triggers) {
            const int times = std::min(times_in_ten_fights(trigger) / std::max(1, trigger.every),
                                       10 * fight_ticks / std::max(1, trigger.cooldown.value));
            if (dose.stacks >= trigger.min_stacks) {
                total +=
                    std::int64_t{of_effects(trigger.effects, dose.stacks, on_foe, true, depth)} *
                    times * trigger.chance * share_of(trigger.conditions) / 100'000;
            }
        }
        return static_cast<int>(std::clamp(total * share_of(status.conditions) / 100, -most, most));
    }
};

} // namespace

int worth_of_status(const sim::Rules& rules, const std::vector<sim::Dose>& build, sim::Dose dose) {
    return dose.status ? Judge{rules, build}.of_status(dose, false, 0) : 0;
}

int worth_of_card(const sim::Rules& rules, const std::vector<sim::Dose>& build,
                  sim::ManeuverId card) {
    int total = 0;
    for (; card; card = rules.maneuvers[card.index()].next) {
        const sim::Maneuver& step = rules.maneuvers[card.index()];
        const int worth =
            Judge{rules, build}.of_effects(step.effects, 1, false, step.aim == sim::Aim::enemy, 0);
        const bool wide = step.shape != sim::Shape::none || step.shots > 1;
        total += sim::percent_of(worth, wide ? 140 : 100) - step.stamina / 2;
    }
    return total;
}

} // namespace riposte::game::gauntlet
