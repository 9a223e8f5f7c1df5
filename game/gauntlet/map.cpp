#include "game/gauntlet/map.h"

#include "game/gauntlet/dice.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "support/lists.h"

namespace riposte::game::gauntlet {
namespace {

// Takes one at random, and fills the bag again when it is empty.
template <class Item>
Item take_from(std::vector<Item>& bag, const std::vector<Item>& full, Dice& dice) {
    if (bag.empty()) {
        bag = full;
    }
    const auto place = bag.begin() + dice.between(0, static_cast<int>(bag.size()) - 1);
    Item item = *place;
    bag.erase(place);
    return item;
}

// Walks down both rows together, so that every node is on a way through and no two ways cross.
void link_rows(std::vector<Node>& nodes, int first, int second, int end, Dice& dice) {
    int from = first;
    int to = second;
    for (;;) {
        nodes[static_cast<std::size_t>(from)].next.push_back(to);
        const int from_left = second - 1 - from;
        const int to_left = end - 1 - to;
        if (from_left == 0 && to_left == 0) {
            return;
        }
        if (from_left > 0 && to_left > 0 && dice.chance(15)) {
            ++from;
            ++to;
        } else if (from_left == to_left ? dice.chance(35) : from_left > to_left) {
            ++from;
        } else {
            ++to;
        }
    }
}

void add_row(const Design& design, const std::vector<NodeKind>& kinds, int elite_chance, Map& map,
             Dice& dice) {
    constexpr int jitter = 60;
    const int row = map.nodes.empty() ? 0 : map.nodes.back().row + 1;
    const int width = kinds.front() == NodeKind::boss ? 1 : (dice.chance(60) ? 3 : 2);
    const Ids patrons = mapped(design.patrons, &Patron::id);
    std::vector<NodeKind> kinds_left;
    Ids patrons_left;
    for (int place = 0; place < width; ++place) {
        Node node{.kind = take_from(kinds_left, kinds, dice), .row = row};
        if (dice.chance(elite_chance) && node.kind == NodeKind::fight && row > 0) {
            node.kind = NodeKind::elite;
        }
        if (width > 1) {
            const int margin = width == 2 ? 230 : jitter;
            node.across =
                margin + place * (1000 - 2 * margin) / (width - 1) + dice.between(-jitter, jitter);
        }
        if (!patrons.empty()) {
            node.patron = take_from(patrons_left, patrons, dice);
        }
        map.nodes.push_back(std::move(node));
    }
}

// One that an opinion has opened is likelier, so that the player sees what they have done.
std::string event_for(const Pack& pack, const Run& run, const Ids& beside, Dice dice) {
    std::vector<const Event*> events;
    for (const Event& event : design_of(pack).events) {
        if (!contains(run.events, event.id) && !contains(beside, event.id) &&
            unmet(pack, run, run.party.front(), event.needs).empty()) {
            events.push_back(&event);
        }
    }
    const auto weight = [](const Event* event) {
        return event->needs.opinion_at_least > 0 || event->needs.opinion_at_most < 0 ? 4 : 1;
    };
    return events.empty() ? std::string() : dice.weighted(events, weight)->id;
}

} // namespace

std::vector<const World*> worlds_on_offer(const Pack& pack, const Run& run) {
    std::vector<const World*> worlds =
        mapped(design_of(pack).worlds, [](const World& world) { return &world; });
    Dice(run.start.seed, "worlds", run.acts.size()).shuffle(worlds, &World::id);
    const auto visited = [&](const World* world) {
        return contains(run.acts, world->id, &Map::world);
    };
    if (!std::ranges::all_of(worlds, visited)) {
        std::erase_if(worlds, visited);
    }
    worlds.resize(std::min<std::size_t>(worlds.size(), 2));
    return worlds;
}

void begin_act(const Pack& pack, Run& run, const World& world) {
    Dice dice(run.start.seed, "map of " + world.id, run.acts.size());
    Map& map = run.acts.emplace_back();
    map.world = world.id;
    map.boss = pack.rules.encounters[dice.one_of(world.bosses).index()].id;
    std::vector<std::vector<NodeKind>> rows = act_of(pack, run).rows;
    rows.push_back({NodeKind::boss});
    const int elite_chance = terms_for(pack, run).elite_chance;
    int before = 0;
    for (const std::vector<NodeKind>& kinds : rows) {
        const int first = static_cast<int>(map.nodes.size());
        add_row(design_of(pack), kinds, elite_chance, map, dice);
        if (first > 0) {
            link_rows(map.nodes, before, first, static_cast<int>(map.nodes.size()), dice);
        }
        before = first;
    }
}

void settle_open_nodes(const Pack& pack, Run& run) {
    Ids events;
    Ids rooms;
    for (const int open : open_nodes(run.acts.back())) {
        const auto place = static_cast<std::size_t>(open);
        Node& node = run.acts.back().nodes[place];
        if (node.kind == NodeKind::event) {
            node.event =
                event_for(pack, run, events, {run.start.seed, "event", run.acts.size(), place});
            events.push_back(node.event);
            node.kind = node.event.empty() ? NodeKind::fight : node.kind;
        }
        if (is_fought(node.kind)) {
            node.plan = plan_fight(pack, run, node.kind, place, rooms);
            append(rooms, node.plan->rooms);
        }
    }
}

} // namespace riposte::game::gauntlet
