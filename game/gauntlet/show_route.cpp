// Maps and the end of a run, as screens show them.
#include "game/content/calls.h"
#include "game/gauntlet/gifts.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "game/gauntlet/show.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

std::string rests_for_anyone(const Design& design) {
    std::vector<Deal> rests = design.rests;
    std::erase_if(rests, [](const Deal& rest) { return !rest.needs.heroes.empty(); });
    return one_of(mapped(rests, &Deal::name));
}

std::vector<NodeState> states_of(const Map& map) {
    std::vector<NodeState> states(map.nodes.size(), NodeState::missed);
    for (const int place : open_nodes(map)) {
        states[static_cast<std::size_t>(place)] = NodeState::open;
    }
    for (std::size_t place = 0; place < states.size(); ++place) {
        for (const int next : map.nodes[place].next) {
            if (states[place] != NodeState::missed) {
                states[static_cast<std::size_t>(next)] = NodeState::ahead;
            }
        }
    }
    for (const int place : map.path) {
        states[static_cast<std::size_t>(place)] =
            place == map.path.back() ? NodeState::here : NodeState::visited;
    }
    return states;
}

Label reward_of(const Pack& pack, const Node& node, bool last_act) {
    const Design& design = design_of(pack);
    switch (node.kind) {
    case NodeKind::event:
        return {.name = "A choice", .description = "It may pay, and it may cost"};
    case NodeKind::shop:
        return {
            .name = "Wares", .description = "Boons, relics and more, for coins", .icon = "coin"};
    case NodeKind::rest:
        return {.name = "Rest", .description = rests_for_anyone(design)};
    default:
        break;
    }
    if (node.kind == NodeKind::boss && last_act) {
        return {.name = "Victory", .description = "The end of the run"};
    }
    const Gift& pay = pay_for(design, node.kind);
    const Patron* patron = find_row(design.patrons, pay.patron.empty() ? node.patron : pay.patron);
    if (!pay.boon || patron == nullptr) {
        return {.name = "Spoils", .description = gift_text(pack, pay, {}), .icon = "coin"};
    }
    Label label = label_of(*patron);
    label.description = fmt::format("{}{}", pay.boon == Rarity::common ? "Boon" : "Rare boon",
                                    pay.relics > 0 || pay.relic ? " and a relic" : "");
    return label;
}

void show_plan(const Pack& pack, const Plan& plan, NodeShown& shown) {
    shown.name = plan.name;
    shown.goal = plan.goal;
    for (const Wave& wave : plan.foes) {
        const sim::EntityId entity = entity_id(pack, wave.entity);
        const auto same = std::ranges::find_if(shown.foes, [&](const FoeShown& foe) {
            return foe.entity == entity && foe.affixes.empty();
        });
        if (same != shown.foes.end()) {
            same->count += wave.count;
        } else if (entity) {
            shown.foes.push_back({entity, pack.stage.actors[entity.index()].name, wave.count});
            if (&wave == &plan.foes.front()) {
                shown.foes.back().affixes = mapped(plan.affixes, [&](const std::string& id) {
                    return static_cast<Label>(status_thing(pack, {id}));
                });
            }
        }
    }
}

// The boss by name, where the fight has one.
sim::EntityId chief_of(const Pack& pack, const Map& map) {
    const std::vector<sim::Spawn>& foes = boss_of(pack, map).enemies;
    const auto boss = std::ranges::find(foes, sim::Role::boss, [&](const sim::Spawn& spawn) {
        return pack.rules.entities[spawn.entity.index()].role;
    });
    return boss == foes.end() ? sim::EntityId{} : boss->entity;
}

NodeShown show_node(const Pack& pack, const Run& run, std::size_t act, const Node& node) {
    constexpr sim::EnumTable<NodeKind, const char*> names{"A fight", "An elite", "An event",
                                                          "",        "A rest",   ""};
    const Design& design = design_of(pack);
    const Map& map = run.acts[act];
    NodeShown shown{.kind = node.kind,
                    .along = 1000 * node.row / std::max(1, map.nodes.back().row),
                    .across = node.across,
                    .next = node.next,
                    .name = node.kind == NodeKind::shop ? design.shop.name : names[node.kind],
                    .reward = reward_of(pack, node, act + 1 >= design.acts.size())};
    if (const Event* event = find_row(design.events, node.event)) {
        shown.name = event->name;
    } else if (node.kind == NodeKind::boss) {
        show_plan(pack, plan_of_boss(pack, map), shown);
        if (const sim::EntityId chief = chief_of(pack, map)) {
            shown.name = pack.stage.actors[chief.index()].name;
        }
    } else if (node.plan) {
        show_plan(pack, *node.plan, shown);
    }
    return shown;
}

std::string caption_of(const Pack& pack, const Map& map) {
    constexpr std::array words{"One room",    "Two rooms",   "Three rooms",
                               "Four rooms",  "Five rooms",  "Six rooms",
                               "Seven rooms", "Eight rooms", "Nine rooms"};
    const int left = map.nodes.back().row - static_cast<int>(map.path.size());
    const sim::EntityId chief = chief_of(pack, map);
    const std::string boss = chief ? spoken_name(pack, chief) : "the end";
    if (left <= 0) {
        return fmt::format("At last, {}", boss);
    }
    const auto word = static_cast<std::size_t>(left - 1);
    return fmt::format("{} to {}",
                       word < words.size() ? words.at(word) : fmt::format("{} rooms", left), boss);
}

// A later moment wins a tie, since the foes were harder.
std::optional<MomentShown> greatest(const Run& run, Moment Tally::*which) {
    std::optional<MomentShown> shown;
    int score = 1;
    for (const Fought& fight : run.fights) {
        if (const Moment& moment = fight.tally.*which; moment.score >= score) {
            score = moment.score;
            shown = {moment.text, fight.name, fight.replay, {moment.tick}};
        }
    }
    return shown;
}

std::string headline_of(const Run& run) {
    if (run.stage == Stage::won) {
        return "Victory";
    }
    if (!run.fights.empty() && run.fights.back().outcome == sim::Outcome::defeat) {
        return fmt::format("Fell in act {}: {}", run.fights.back().act, run.fights.back().name);
    }
    return fmt::format("{} in act {}", is_over(run) ? "Gave up" : "Still fighting",
                       std::max<std::size_t>(1, run.acts.size()));
}

} // namespace

Route route_of(const Pack& pack, const Run& run, std::size_t act) {
    const Map& map = run.acts.at(act);
    const World& world = world_of(pack, map);
    Route route{.act = static_cast<int>(act) + 1,
                .world = {world.id, world.name, world.description},
                .map = world.map,
                .caption = caption_of(pack, map),
                .path = map.path};
    const std::vector<NodeState> states = states_of(map);
    for (std::size_t place = 0; place < map.nodes.size(); ++place) {
        route.nodes.push_back(show_node(pack, run, act, map.nodes[place]));
        route.nodes.back().state = states[place];
    }
    for (const Fought& fight : run.fights) {
        const auto row = static_cast<std::size_t>(fight.row);
        if (fight.act == route.act && row < map.path.size() && fight.kind != NodeKind::boss) {
            route.nodes[static_cast<std::size_t>(map.path[row])].name = fight.name;
        }
    }
    for (const Opinion& opinion : design_of(pack).opinions) {
        if (unmet(pack, run, run.party.front(), opinion.needs).empty()) {
            route.opinions.push_back(opinion.text);
        }
    }
    return route;
}

int fight_ticks_of(const Run& run) {
    std::int64_t ticks = 0;
    for (const Fought& fight : run.fights) {
        ticks += fight.tally.ticks;
    }
    return static_cast<int>(std::min<std::int64_t>(ticks, most_count));
}

Summary summary_of(const Pack& pack, const Run& run) {
    Summary summary{.won = run.stage == Stage::won,
                    .headline = headline_of(run),
                    .seed = run.start.seed,
                    .heat = static_cast<int>(run.start.heat.size()),
                    .fight_ticks = fight_ticks_of(run),
                    .best = greatest(run, &Tally::best),
                    .worst = greatest(run, &Tally::worst)};

    for (std::size_t act = 0; act < run.acts.size(); ++act) {
        summary.routes.push_back(route_of(pack, run, act));
    }
    return summary;
}

} // namespace riposte::game::gauntlet
