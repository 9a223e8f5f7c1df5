#include "game/gauntlet/plan.h"

#include "game/content/calls.h"
#include "game/gauntlet/dice.h"
#include "game/gauntlet/lookup.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

constexpr int most_waves = 12;
constexpr int most_tries = 60; // for a line-up that is new and calls for enough answers

// What the foes of one fight are bought with.
struct Purse {
    std::vector<Foe> foes;
    int budget = 0;
    int wave_budget = 1;
    int most_in_a_wave = 1;
};

Wave wave_of(const Pack& pack, const sim::Spawn& spawn) {
    return {.entity = id_of(pack, spawn.entity),
            .count = spawn.count,
            .delay_ticks = spawn.delay.value,
            .statuses = ids_of(pack, spawn.statuses),
            .room = id_of(pack, spawn.room),
            .at = spawn.position};
}

void set_objective(const Pack& pack, const sim::Objective& objective, Plan& plan) {
    plan.objective = objective.kind;
    plan.duration_ticks = objective.duration.value;
    plan.objective_id = objective.ward ? id_of(pack, objective.ward) : id_of(pack, objective.room);
    plan.feat = objective.feat;
    plan.feats = objective.count;
}

void add_statuses(Wave& wave, const Ids& statuses) {
    append(wave.statuses, statuses);
    wave.statuses.resize(std::min(wave.statuses.size(), most_spawn_statuses));
}

// One that is new to the run, and if the world has run out, the one that was seen longest ago.
std::string room_for(const Pack& pack, const Run& run, const Ids& beside, Dice& dice) {
    const Map& map = run.acts.back();
    Ids rooms = ids_of(pack, world_of(pack, map).rooms);
    const Ids bosses = ids_of(pack, boss_of(pack, map).rooms);
    dice.shuffle(rooms);
    return std::ranges::min(rooms, {}, [&](const std::string& room) {
        const auto last =
            std::ranges::find(run.fights.rbegin(), run.fights.rend(), room, &Fought::room);
        return std::tuple(run.fights.rend() - last, contains(bosses, room), contains(beside, room));
    });
}

Goal goal_for(const Pack& pack, const Run& run, NodeKind kind, Dice& dice) {
    std::vector<Goal> goals = design_of(pack).objectives;
    std::erase_if(goals, [&](const Goal& goal) {
        const auto is_the_ward = [&](const Member& member) {
            return hero_of(pack, member).entity == goal.ward;
        };
        return !unmet(pack, run, run.party.front(), goal.needs).empty() ||
               std::ranges::any_of(run.party, is_the_ward);
    });
    return kind == NodeKind::elite || goals.empty() ? Goal{} : dice.weighted(goals, &Goal::weight);
}

Foe leader_among(std::vector<Foe> foes, Dice& dice) {
    const bool marked = contains(foes, true, &Foe::elite);
    const int dearest = std::ranges::max(foes, {}, &Foe::cost).cost;
    std::erase_if(foes, [&](const Foe& foe) { return marked ? !foe.elite : foe.cost < dearest; });
    return dice.weighted(foes, &Foe::weight);
}

// Adds to a wave until its share is spent, and returns what it cost. No wave is left empty.
int fill_wave(const Purse& purse, int share, std::vector<sim::EntityId>& wave, Dice& dice) {
    int spent = 0;
    while (static_cast<int>(wave.size()) < purse.most_in_a_wave) {
        std::vector<Foe> within = purse.foes;
        std::erase_if(within, [&](const Foe& foe) {
            return foe.cost > share - spent || std::ranges::count(wave, foe.entity) >= foe.most;
        });
        if (within.empty() && !wave.empty()) {
            break;
        }
        const Foe foe = within.empty() ? std::ranges::min(purse.foes, {}, &Foe::cost)
                                       : dice.weighted(within, &Foe::weight);
        wave.push_back(foe.entity);
        spent += foe.cost;
    }
    return spent;
}

// Each one's `delay_ticks` is the number of its wave, from 0. An elite's leader comes first.
std::vector<Wave> buy_waves(const Pack& pack, const Purse& purse, bool led, Dice& dice) {
    const int cheapest = std::ranges::min(purse.foes, {}, &Foe::cost).cost;
    std::vector<Wave> waves;
    int left = std::max(purse.budget, cheapest);
    for (int number = 0; left >= cheapest && number < most_waves; ++number) {
        int share = left / ((left + purse.wave_budget - 1) / purse.wave_budget);
        std::vector<sim::EntityId> wave;
        if (led && number == 0) {
            const Foe leader = leader_among(purse.foes, dice);
            wave.push_back(leader.entity);
            waves.push_back({.entity = id_of(pack, leader.entity)});
            share -= leader.cost;
            left -= leader.cost;
        }
        const std::size_t leaders = wave.size();
        const auto first = static_cast<std::ptrdiff_t>(waves.size());
        left -= fill_wave(purse, share, wave, dice);
        for (const sim::EntityId foe : std::span(wave).subspan(leaders)) {
            const std::string id = id_of(pack, foe);
            const auto same =
                std::ranges::find(waves.begin() + first, waves.end(), id, &Wave::entity);
            if (same == waves.end()) {
                waves.push_back({.entity = id, .delay_ticks = number});
            } else {
                ++same->count;
            }
        }
    }
    return waves;
}

// A budget that is too small for a fresh line-up grows a little with each try.
std::vector<Wave> fresh_line_up(const Pack& pack, const Run& run, Purse purse, bool led,
                                const std::vector<Wave>& extras, Dice& dice) {
    std::vector<Wave> best;
    int best_rank = -1;
    const int budget = purse.budget;
    for (int tries = 0; tries < most_tries && best_rank < 3; ++tries) {
        purse.budget = sim::percent_of(budget, 100 + 2 * std::max(0, tries - 10));
        std::vector<Wave> waves = buy_waves(pack, purse, led, dice);
        append(waves, extras);
        const int rank = (calls_of(pack, foes_in(pack, waves)).size() >= fewest_answers ? 2 : 0) +
                         (contains(run.fights, line_up_of(waves), &Fought::line_up) ? 0 : 1);
        if (rank > best_rank) {
            best_rank = rank;
            best = std::move(waves);
        }
    }
    return best;
}

Purse purse_for(const Pack& pack, const Run& run, int row, int percent) {
    const Act& act = act_of(pack, run);
    const Terms terms = terms_for(pack, run);
    Purse purse{
        .foes = world_of(pack, run.acts.back()).foes,
        .budget = sim::percent_of(
            sim::percent_of(act.budget + act.budget_per_row * row, terms.budget_percent), percent),
        .wave_budget = std::max(1, sim::percent_of(act.wave_budget, terms.budget_percent)),
        .most_in_a_wave = design_of(pack).most_in_a_wave + 2 * (players_in(run) - 1)};
    std::erase_if(purse.foes,
                  [&](const Foe& foe) { return foe.from_act > static_cast<int>(run.acts.size()); });
    return purse;
}

std::vector<Wave> who_turns_up(const Pack& pack, const std::vector<sim::EntityId>& entities,
                               int chance, Dice& dice) {
    if (entities.empty() || !dice.chance(chance)) {
        return {};
    }
    return {{.entity = id_of(pack, dice.one_of(entities))}};
}

void crown_leader(const Pack& pack, const Terms& terms, Plan& plan, Dice& dice) {
    plan.affixes = ids_of(pack, design_of(pack).affixes);
    dice.shuffle(plan.affixes);
    plan.affixes.resize(std::min(
        {plan.affixes.size(), most_spawn_statuses, static_cast<std::size_t>(1 + terms.affixes)}));
    add_statuses(plan.foes.front(), plan.affixes);
    add_statuses(plan.foes.front(), ids_of(pack, terms.elite_statuses));
}

Plan generated_plan(const Pack& pack, const Run& run, NodeKind kind, int row, const Ids& beside,
                    Dice& dice) {
    const Design& design = design_of(pack);
    const Terms terms = terms_for(pack, run);
    const bool elite = kind == NodeKind::elite;
    Plan plan{.kind = kind, .music = world_of(pack, run.acts.back()).music};
    plan.rooms = {room_for(pack, run, beside, dice)};
    plan.name = pack.rules.rooms[room_id(pack, plan.rooms[0]).index()].name;
    const Goal goal = goal_for(pack, run, kind, dice);
    set_objective(pack, goal, plan);
    plan.goal = goal.text;
    plan.party.emplace_back();
    if (goal.ward) {
        plan.party.push_back({.entity = id_of(pack, goal.ward)});
    }
    append(plan.party, who_turns_up(pack, terms.allies, terms.turn_up_chance, dice));
    const std::vector<Wave> extras =
        who_turns_up(pack, terms.more_foes, terms.turn_up_chance, dice);
    const Purse purse =
        purse_for(pack, run, row, elite ? design.elite_budget_percent : goal.budget_percent);
    plan.foes = fresh_line_up(pack, run, purse, elite, extras, dice);
    const int waves = 1 + std::ranges::max(plan.foes, {}, &Wave::delay_ticks).delay_ticks;
    const int gap = goal.duration.value > 0 ? goal.duration.value / waves : design.wave_ticks.value;
    for (Wave& wave : plan.foes) {
        wave.delay_ticks *= gap;
    }
    if (elite) {
        crown_leader(pack, terms, plan, dice);
    }
    return plan;
}

// With no foe in the boss's role, the first is the boss.
void crown_bosses(const Pack& pack, const Terms& terms, Plan& plan) {
    const auto is_boss = [&](const Wave& wave) {
        return pack.rules.entities[entity_id(pack, wave.entity).index()].role == sim::Role::boss;
    };
    const bool any = std::ranges::any_of(plan.foes, is_boss);
    for (Wave& wave : plan.foes) {
        if (any ? is_boss(wave) : &wave == &plan.foes.front()) {
            add_statuses(wave, ids_of(pack, terms.boss_statuses));
        }
    }
}

} // namespace

Plan plan_of_boss(const Pack& pack, const Map& map) {
    const sim::Encounter& written = boss_of(pack, map);
    const sim::EncounterLook& look = *find_row(pack.stage.encounters, written.id);
    const auto as_wave = [&](const sim::Spawn& spawn) { return wave_of(pack, spawn); };
    Plan plan{.kind = NodeKind::boss,
              .name = look.name,
              .goal = look.goal,
              .music = look.music,
              .rooms = ids_of(pack, written.rooms),
              .party = mapped(written.party, as_wave),
              .foes = mapped(written.enemies, as_wave),
              .statuses = ids_of(pack, written.statuses),
              .party_statuses = ids_of(pack, written.party_statuses),
              .foe_statuses = ids_of(pack, written.enemy_statuses)};
    set_objective(pack, written.objective, plan);
    return plan;
}

Plan plan_fight(const Pack& pack, const Run& run, NodeKind kind, std::size_t place,
                const Ids& rooms_beside) {
    const Map& map = run.acts.back();
    const Terms terms = terms_for(pack, run);
    Dice dice(run.start.seed, "fight in " + map.world, run.acts.size(), place);
    Plan plan = kind == NodeKind::boss
                    ? plan_of_boss(pack, map)
                    : generated_plan(pack, run, kind, map.nodes[place].row, rooms_beside, dice);
    if (kind == NodeKind::boss) {
        crown_bosses(pack, terms, plan);
    }
    plan.party.front().entity = id_of(pack, hero_of(pack, run.party.front()).entity);
    plan.party.front().count = 1;
    append(plan.foe_statuses, ids_of(pack, terms.foe_statuses));
    plan.seed = (dice.bits() + run.fights.size()) % 1'000'000'000U;
    return plan;
}

std::vector<sim::EntityId> foes_in(const Pack& pack, const std::vector<Wave>& waves) {
    std::vector<sim::EntityId> foes;
    for (const Wave& wave : waves) {
        if (const sim::EntityId foe = entity_id(pack, wave.entity); foe && !contains(foes, foe)) {
            foes.push_back(foe);
        }
    }
    return foes;
}

std::string line_up_of(const std::vector<Wave>& waves) {
    Counts heads;
    for (const Wave& wave : waves) {
        heads[wave.entity] += wave.count;
    }
    return joined(heads, ", ",
                  [](const auto& head) { return fmt::format("{} {}", head.second, head.first); });
}

} // namespace riposte::game::gauntlet
