#include "game/content/worst_case.h"

#include "sim/forecast.h"
#include "sim/rules/holding.h"
#include "sim/rules/lookup.h"
#include "support/lists.h"

#include <algorithm>
#include <cmath>

namespace riposte::game {
namespace {

// The formulas can tell the kind of blow, the ground and a resource. The rest is taken to hold.
sim::Conditions loosened(const sim::Conditions& conditions) {
    const sim::Condition asked = conditions.only_if.value_or(sim::Condition{});
    if (!asked.terrain.any() && !asked.blow.any() && !asked.resource) {
        return {};
    }
    return {sim::Condition{.terrain = asked.terrain,
                           .blow = asked.blow,
                           .resource = asked.resource,
                           .at_least = asked.at_least,
                           .at_most = asked.at_most}};
}

bool is_conditional(const sim::Conditions& conditions) {
    return conditions.only_if || conditions.unless;
}

// Unless it is sure to count, a modifier keeps only what helps an attacker or harms a victim.
sim::Modifier at_worst(sim::Modifier modifier, bool is_sure, bool on_victim) {
    if (is_sure && !is_conditional(modifier.conditions)) {
        return modifier;
    }
    const int worse = row_of(modifier.of).benefit * (on_victim ? -1 : 1);
    modifier.add = modifier.add * worse > 0 ? modifier.add : 0;
    modifier.percent = (modifier.percent - 100) * worse > 0 ? modifier.percent : 100;
    modifier.conditions = loosened(modifier.conditions);
    return modifier;
}

// Percents are multiplied out and rounded up, so that no order of gaining them comes to more.
void add_stacks(sim::Status& all, const sim::Modifier& modifier, int stacks) {
    const auto is_like = [&](const sim::Modifier& other) {
        return other.of == modifier.of && !other.conditions.only_if && !modifier.conditions.only_if;
    };
    auto sum = std::ranges::find_if(all.modifiers, is_like);
    if (sum == all.modifiers.end()) {
        sum = all.modifiers.insert(sum, {.of = modifier.of, .conditions = modifier.conditions});
    }
    sum->add = std::clamp(sum->add + modifier.add * stacks, -sim::no_limit, sim::no_limit);
    const double percent = sum->percent * std::pow(modifier.percent / 100.0, stacks);
    sum->percent = static_cast<int>(std::ceil(std::min<double>(percent - 1e-6, sim::no_limit)));
    all.measures.set(modifier.of);
}

void merge(sim::Status& all, const sim::Status& status, int stacks, bool is_sure, bool on_victim) {
    for (sim::Modifier modifier : status.modifiers) {
        if (!modifier.conditions.only_if) {
            modifier.conditions.only_if = status.conditions.only_if;
        }
        add_stacks(all, at_worst(modifier, is_sure, on_victim), stacks);
    }
    append(all.weak_to, status.weak_to);
    if (is_sure) {
        all.flags = all.flags | status.flags;
        append(all.immune_to, status.immune_to);
        append(all.resists, status.resists);
    }
}

// The amounts of a resource at which one of these modifiers starts to count.
void add_marks(std::vector<int>& marks, const std::vector<sim::Modifier>& modifiers,
               sim::ResourceId resource) {
    for (const sim::Modifier& modifier : modifiers) {
        const std::optional<sim::Condition>& condition = modifier.conditions.only_if;
        if (condition && condition->resource == resource && !contains(marks, condition->at_least)) {
            marks.push_back(condition->at_least);
        }
    }
}

} // namespace

sim::Fighter fresh_fighter(const sim::Rules& rules, const Cast& cast, const Entrant& entrant,
                           const Guise& guise) {
    const sim::Entity& entity = rules.entities[entrant.entity.index()];
    sim::Fighter fighter{.radius = entity.radius,
                         .nearest_ally = {sim::no_limit},
                         .hp = entity.hp,
                         .max_hp = entity.hp,
                         .base_hp = entity.hp,
                         .stats = entity.stats,
                         .entity = entrant.entity,
                         .player = entrant.is_player ? sim::PlayerId{0} : sim::PlayerId{},
                         .weapon = guise.weapon ? guise.weapon : entity.weapon,
                         .armor = guise.armor ? guise.armor : entity.armor,
                         .side = entrant.side,
                         .phase = static_cast<std::uint8_t>(guise.phase)};
    for (std::size_t slot = 0; slot < entity.resources.size(); ++slot) {
        fighter.resources[slot] = rules.resources[entity.resources[slot].index()].start;
    }
    start_with_own_statuses(rules, fighter, {});
    start_with(rules, fighter, statuses_for(rules.encounters[cast.encounter.index()], entrant.side),
               {});
    if (const sim::Phase* phase = phase_of(rules, fighter)) {
        start_with(rules, fighter, phase->statuses, {});
    }
    for (const sim::Dose& dose : entrant.affixes) {
        start_with(rules, fighter, dose, {});
    }
    fighter.hp = fighter.max_hp;
    return fighter;
}

WorstCase::WorstCase(const Pack& pack, const Possibilities& possible)
    : pack_(pack), rules_(pack.rules), possible_(possible) {
    for (sim::Maneuver& maneuver : rules_.maneuvers) {
        for (sim::Modifier& modifier : maneuver.modifiers) {
            modifier = at_worst(modifier, true, false);
        }
    }
}

Contender WorstCase::contender(const Cast& cast, const CastMember& member, const Guise& guise) {
    Contender result{fresh_fighter(rules_, cast, member, guise)};
    sim::Fighter& fighter = result.fighter;
    sim::Status all{.flags = guise.flags};
    for (const auto& [row, holding] : member.statuses) {
        const sim::Status& status = rules_.statuses[row];
        const sim::HeldStatus* held = find_status(fighter, sim::StatusId::at(row));
        const bool can_gain =
            holding.gained && (fighter.player || holding.from_phase <= guise.phase);
        if (can_gain || held != nullptr) {
            const int stacks = can_gain ? full_stacks(status) : held->stacks;
            const bool is_sure = held != nullptr && held->stacks == stacks && !status.duration &&
                                 !is_conditional(status.conditions) &&
                                 !possible_.bearers[row].is_removed;
            merge(all, status, stacks, is_sure, bool{fighter.player});
            result.statuses.push_back({sim::StatusId::at(row), stacks});
        }
    }
    rules_.statuses.push_back(std::move(all));
    fighter.status_count = 0;
    start_with(rules_, fighter, sim::Dose{sim::StatusId::at(rules_.statuses.size() - 1)}, {});
    fighter.hp = fighter.max_hp;
    return result;
}

void WorstCase::keep_contenders(std::size_t count) {
    rules_.statuses.resize(pack_.rules.statuses.size() + count);
}

int WorstCase::worst_blow(sim::Fighter attacker, sim::Fighter defender, sim::ManeuverId step,
                          sim::Payoff payoff, bool gathered) const {
    const auto blow = [&] {
        return worst_damage(rules_, attacker, defender, step, payoff, gathered);
    };
    int worst = blow();
    for (sim::Fighter* fighter : {&attacker, &defender}) {
        const std::vector<sim::ResourceId>& resources = entity_of(rules_, *fighter).resources;
        for (std::size_t slot = 0; slot < resources.size(); ++slot) {
            std::vector<int> marks;
            add_marks(marks, status_row(rules_, fighter->statuses[0].status).modifiers,
                      resources[slot]);
            if (step) {
                add_marks(marks, rules_.maneuvers[step.index()].modifiers, resources[slot]);
            }
            sim::Fighter fiercest = *fighter;
            for (const int mark : marks) {
                fighter->resources[slot] =
                    std::min(mark, possible_.most_held[resources[slot].index()]);
                refresh_statuses(rules_, *fighter);
                if (const int damage = blow(); damage > worst) {
                    worst = damage;
                    fiercest = *fighter;
                }
            }
            *fighter = fiercest;
        }
    }
    return worst;
}

} // namespace riposte::game
