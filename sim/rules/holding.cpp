#include "sim/rules/holding.h"

#include "sim/rules/formulas.h"

#include <algorithm>

namespace riposte::sim {
namespace {

constexpr auto kept_measures = Flags<Measure>::of(
    Measure::attack, Measure::precision, Measure::resolve, Measure::dodging, Measure::max_hp);

bool is_conditional(const Conditions& conditions) {
    return conditions.only_if || conditions.unless;
}

bool shifts_stats(const Status& status) {
    return (status.measures & kept_measures).any() &&
           (is_conditional(status.conditions) ||
            std::ranges::any_of(status.modifiers, [](const Modifier& modifier) {
                return kept_measures.has(modifier.of) && is_conditional(modifier.conditions);
            }));
}

void refresh_stats(const Rules& rules, Fighter& fighter) {
    const Entity& entity = entity_of(rules, fighter);
    const auto stat = [&](Measure measure, int base) {
        return std::min(max_stat, modified(rules, fighter, measure, base));
    };
    fighter.stats = {stat(Measure::attack, entity.stats.attack),
                     stat(Measure::precision, entity.stats.precision),
                     stat(Measure::resolve, entity.stats.resolve)};
    Tally dodging(nullptr);
    dodging.add("", entity.dodging);
    apply_modifiers(dodging, rules, fighter, Measure::dodging);
    fighter.dodging = dodging.total();
    const int most =
        std::clamp(modified(rules, fighter, Measure::max_hp, fighter.base_hp), 1, hp_ceiling);
    // Health keeps its share, so that gaining and losing a status again and again heals nobody.
    if (most != fighter.max_hp && fighter.hp > 0) {
        fighter.hp =
            std::max(1, static_cast<int>(std::int64_t{fighter.hp} * most / fighter.max_hp));
    }
    fighter.max_hp = most;
}

void start_with_gear(const Rules& rules, Fighter& fighter, Ticks now) {
    for (const StatusId status : rules.weapons[fighter.weapon.index()].statuses) {
        start_with(rules, fighter, {status}, now, true);
    }
    if (fighter.armor) {
        start_with(rules, fighter, rules.armor[fighter.armor.index()].statuses, now);
    }
}

} // namespace

void refresh_statuses(const Rules& rules, Fighter& fighter) {
    const bool had_stats = (fighter.measures & kept_measures).any();
    bool affinities = false;
    bool shifting = false;
    fighter.measures = {};
    fighter.events = {};
    fighter.flags = {};
    for (const HeldStatus& held : statuses_of(fighter)) {
        const Status& status = status_row(rules, held.status);
        fighter.measures = fighter.measures | status.measures;
        fighter.events = fighter.events | status.events;
        fighter.flags = fighter.flags | status.flags;
        affinities = affinities || !status.immune_to.empty() || !status.resists.empty() ||
                     !status.weak_to.empty();
        shifting = shifting || shifts_stats(status);
    }
    fighter.traits.set(Trait::has_affinities, affinities);
    fighter.traits.set(Trait::shifting_stats, shifting);
    if (had_stats || (fighter.measures & kept_measures).any()) {
        refresh_stats(rules, fighter);
    }
    fighter.morale_threshold = static_cast<std::uint8_t>(morale_threshold(rules, fighter));
}

HeldStatus* hold_status(const Rules& rules, Fighter& fighter, Dose dose, Ticks now, Ticks until) {
    const Status& status = status_row(rules, dose.status);
    HeldStatus* held = find_status(fighter, dose.status);
    if (held == nullptr && fighter.status_count == max_held_statuses) {
        return nullptr;
    }
    if (held == nullptr) {
        held = &fighter.statuses[fighter.status_count++];
        *held = {.since = now, .status = dose.status};
    }
    const int most =
        status.stacking == Stacking::stack ? std::clamp(status.max_stacks, 1, most_stacks) : 1;
    held->stacks = static_cast<std::uint8_t>(std::clamp(held->stacks + dose.stacks, 1, most));
    held->until = std::max(held->until, until);
    fighter.timers.statuses_due = std::min(fighter.timers.statuses_due, now + Ticks{1});
    refresh_statuses(rules, fighter);
    return held;
}

void drop_status(const Rules& rules, Fighter& fighter, StatusId status) {
    HeldStatus* held = find_status(fighter, status);
    if (held == nullptr) {
        return;
    }
    std::copy(held + 1, fighter.statuses.data() + fighter.status_count, held);
    fighter.statuses[--fighter.status_count] = {};
    for (TriggerClock& clock : fighter.clocks) {
        clock.count = clock.status == status ? std::uint8_t{0} : clock.count;
    }
    refresh_statuses(rules, fighter);
}

void start_with(const Rules& rules, Fighter& fighter, Dose dose, Ticks now, bool of_weapon) {
    const Status& status = status_row(rules, dose.status);
    const bool is_new = find_status(fighter, dose.status) == nullptr;
    if (affinity_to(rules, fighter, {}, status.tags).percent == 0) {
        return;
    }
    if (HeldStatus* held = hold_status(rules, fighter, dose, now,
                                       status.duration ? now + *status.duration : forever)) {
        held->of_weapon = of_weapon && is_new;
    }
}

void start_with(const Rules& rules, Fighter& fighter, std::span<const StatusId> statuses,
                Ticks now) {
    for (const StatusId status : statuses) {
        if (status) {
            start_with(rules, fighter, {status}, now);
        }
    }
}

void start_with_own_statuses(const Rules& rules, Fighter& fighter, Ticks now) {
    fighter.statuses = {};
    fighter.status_count = 0;
    refresh_statuses(rules, fighter);
    fighter.base_hp = fighter.max_hp;
    const Entity& entity = entity_of(rules, fighter);
    start_with(rules, fighter, entity.statuses, now);
    for (const ResourceId resource : entity.resources) {
        start_with(rules, fighter, rules.resources[resource.index()].statuses, now);
    }
    start_with_gear(rules, fighter, now);
}

void change_gear(const Rules& rules, Fighter& fighter, WeaponId weapon, ArmorId armor, Ticks now) {
    const auto take_off = [&](const std::vector<StatusId>& statuses) {
        for (const StatusId status : statuses) {
            const std::vector<StatusId>& own = entity_of(rules, fighter).statuses;
            if (std::ranges::find(own, status) == own.end()) {
                drop_status(rules, fighter, status);
            }
        }
    };
    take_off(rules.weapons[fighter.weapon.index()].statuses);
    if (fighter.armor) {
        take_off(rules.armor[fighter.armor.index()].statuses);
    }
    fighter.weapon = weapon;
    fighter.armor = armor;
    start_with_gear(rules, fighter, now);
}

} // namespace riposte::sim
