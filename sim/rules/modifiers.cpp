#include "sim/rules/modifiers.h"

#include "sim/rules/lookup.h"

#include <algorithm>

namespace riposte::sim {
namespace {

template <class Enum> bool has_any_of(Flags<Enum> held, Flags<Enum> wanted) {
    return !wanted.any() || (held & wanted).any();
}

bool holds_any_of(const Fighter& fighter, const std::vector<StatusId>& wanted) {
    return wanted.empty() || std::ranges::any_of(wanted, [&](StatusId status) {
               return find_status(fighter, status) != nullptr;
           });
}

bool has_enough(const Rules& rules, const Condition& condition, const Fighter& self) {
    if (!condition.resource) {
        return true;
    }
    const std::optional<std::size_t> slot = resource_slot(rules, self, condition.resource);
    return slot && self.resources[*slot] >= condition.at_least &&
           self.resources[*slot] <= condition.at_most;
}

// Calls visit(modifier, name, stacks) for each modifier to the measure that counts now.
template <class Visit>
void for_each_modifier(const Rules& rules, const Fighter& fighter, Measure measure,
                       const Occasion& occasion, Visit visit) {
    const auto look_through = [&](const std::vector<Modifier>& modifiers, const std::string& id,
                                  int stacks) {
        for (const Modifier& modifier : modifiers) {
            if (modifier.of == measure && holds(rules, modifier.conditions, fighter, occasion)) {
                visit(modifier, modifier.name.empty() ? id : modifier.name, stacks);
            }
        }
    };
    if (fighter.measures.has(measure)) {
        for (const HeldStatus& held : statuses_of(fighter)) {
            const Status& status = status_row(rules, held.status);
            if (status.measures.has(measure) && is_in_force(rules, fighter, held, occasion)) {
                look_through(status.modifiers, status.id, held.stacks);
            }
        }
    }
    if (occasion.maneuver) {
        const Maneuver& maneuver = rules.maneuvers[occasion.maneuver.index()];
        look_through(maneuver.modifiers, maneuver.id, 1);
    }
}

// However many modifiers pile up, what is done with the result cannot overflow.
int within_bounds(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, -no_limit, no_limit));
}

int compounded(int value, int percent, int times) {
    // In hundredths, so that small percents of a small number still add up over many stacks.
    std::int64_t fine = std::int64_t{value} * 100;
    for (int time = 0; time < times; ++time) {
        fine = std::clamp<std::int64_t>(fine * percent / 100, -no_limit * 100LL, no_limit * 100LL);
    }
    return static_cast<int>(fine / 100);
}

} // namespace

bool holds_for_self(const Rules& rules, const Condition& condition, const Fighter& self) {
    return has_any_of(self.states, condition.own_states) &&
           has_any_of(self.terrain, condition.terrain) &&
           (condition.own_hp_below_percent > 100 ||
            hp_percent(self) < condition.own_hp_below_percent) &&
           self.chain >= condition.chain_at_least && holds_any_of(self, condition.own_statuses) &&
           has_enough(rules, condition, self) &&
           (!condition.ally_within || self.nearest_ally <= *condition.ally_within) &&
           (!condition.has_reaction || self.traits.has(Trait::has_reaction));
}

bool holds_for_target(const Condition& condition, const Fighter* target) {
    if (target == nullptr) {
        return !condition.target_states.any() && !condition.target_flags.any() &&
               condition.target_statuses.empty() && condition.target_hp_below_percent > 100;
    }
    return has_any_of(target->states, condition.target_states) &&
           has_any_of(target->flags, condition.target_flags) &&
           holds_any_of(*target, condition.target_statuses) &&
           (condition.target_hp_below_percent > 100 ||
            hp_percent(*target) < condition.target_hp_below_percent);
}

bool holds(const Rules& rules, const Condition& condition, const Fighter& self,
           const Occasion& occasion) {
    return has_any_of(occasion.blow, condition.blow) &&
           holds_for_target(condition, occasion.other) && holds_for_self(rules, condition, self);
}

const HeldStatus* find_status(const Fighter& fighter, StatusId status) {
    const std::span<const HeldStatus> all = statuses_of(fighter);
    const auto held = std::ranges::find(all, status, &HeldStatus::status);
    return held != all.end() ? &*held : nullptr;
}

HeldStatus* find_status(Fighter& fighter, StatusId status) {
    return const_cast<HeldStatus*>(find_status(static_cast<const Fighter&>(fighter), status));
}

bool is_in_force(const Rules& rules, const Fighter& bearer, const HeldStatus& held,
                 const Occasion& occasion) {
    return !(held.of_weapon && bearer.flags.has(Capability::unarmed)) &&
           holds(rules, status_row(rules, held.status).conditions, bearer, occasion);
}

// Out of line, like with_modifiers, so that callers stay small for the fighters that have no
// status.
[[gnu::noinline]] const HeldStatus* giver_of(const Rules& rules, const Fighter& fighter,
                                             Capability flag, const Occasion& occasion) {
    const HeldStatus* latest = nullptr;
    for (const HeldStatus& held : statuses_of(fighter)) {
        if (status_row(rules, held.status).flags.has(flag) &&
            is_in_force(rules, fighter, held, occasion)) {
            latest = &held;
        }
    }
    return latest;
}

[[gnu::noinline]] void add_modifier_terms(Tally& tally, const Rules& rules, const Fighter& fighter,
                                          Measure measure, const Occasion& occasion) {
    bool has_percents = false;
    for_each_modifier(
        rules, fighter, measure, occasion,
        [&](const Modifier& modifier, std::string_view name, int stacks) {
            has_percents = has_percents || modifier.percent != 100;
            if (modifier.add != 0) {
                tally.set(name, within_bounds(tally.total() + std::int64_t{modifier.add} * stacks));
            }
        });
    if (!has_percents) {
        return;
    }
    for_each_modifier(rules, fighter, measure, occasion,
                      [&](const Modifier& modifier, std::string_view name, int stacks) {
                          if (modifier.percent != 100) {
                              tally.set(name, compounded(tally.total(), modifier.percent, stacks));
                          }
                      });
}

[[gnu::noinline]] int with_modifiers(const Rules& rules, const Fighter& fighter, Measure measure,
                                     int base, const Occasion& occasion) {
    Tally tally(nullptr);
    tally.add("", base);
    add_modifier_terms(tally, rules, fighter, measure, occasion);
    return std::max(0, tally.total());
}

Affinity affinity_to(const Rules& rules, const Fighter& fighter, DamageTypeId type,
                     std::span<const std::string> tags) {
    if (!fighter.traits.has(Trait::has_affinities)) {
        return {};
    }
    const auto names_it = [&](const std::vector<std::string>& names) {
        return std::ranges::any_of(names, [&](const std::string& name) {
            return (type && rules.damage_types[type.index()].id == name) ||
                   std::ranges::find(tags, name) != tags.end();
        });
    };
    // Neither resistance nor weakness stacks, and one of each leaves little of either.
    Affinity affinity;
    bool resists = false;
    bool weak = false;
    for (const HeldStatus& held : statuses_of(fighter)) {
        const Status& status = status_row(rules, held.status);
        if (!is_in_force(rules, fighter, held, {})) {
            continue;
        }
        if (names_it(status.immune_to)) {
            return {0, status.id};
        }
        const bool resists_it = names_it(status.resists);
        const bool weak_to_it = names_it(status.weak_to);
        affinity.status = resists_it || weak_to_it ? std::string_view(status.id) : affinity.status;
        resists = resists || resists_it;
        weak = weak || weak_to_it;
    }
    affinity.percent = percent_of(resists ? rules.tuning.resist_percent : 100,
                                  weak ? rules.tuning.weak_percent : 100);
    return affinity;
}

} // namespace riposte::sim
