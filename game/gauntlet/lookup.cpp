#include "game/gauntlet/lookup.h"

#include "game/content/possibilities.h"
#include "sim/rules/holding.h"
#include "support/error.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

template <class Row, class Id> std::string id_in(const std::vector<Row>& rows, Id id) {
    return id ? rows[id.index()].id : std::string();
}

template <class Row>
const Row* find_by_status(const Pack& pack, const std::vector<Row>& rows, std::string_view id) {
    const auto found = std::ranges::find_if(
        rows, [&](const Row& row) { return pack.rules.statuses[row.status.index()].id == id; });
    return found == rows.end() ? nullptr : &*found;
}

void add_terms(Terms& all, const Terms& more) {
    constexpr int most_percent = 10'000;
    append(all.hero_statuses, more.hero_statuses);
    append(all.foe_statuses, more.foe_statuses);
    append(all.elite_statuses, more.elite_statuses);
    append(all.boss_statuses, more.boss_statuses);
    append(all.more_foes, more.more_foes);
    append(all.allies, more.allies);
    if (!more.more_foes.empty() || !more.allies.empty()) {
        all.turn_up_chance = std::max(all.turn_up_chance, more.turn_up_chance);
    }
    for (const auto part : {&Terms::budget_percent, &Terms::price_percent, &Terms::coins_percent,
                            &Terms::healing_percent}) {
        all.*part = std::min(most_percent, sim::percent_of(all.*part, more.*part));
    }
    all.elite_chance += more.elite_chance;
    all.affixes += more.affixes;
}

bool has_status(const Member& member, const std::string& id) {
    return contains(member.boons, id, &Held::id) || contains(member.relics, id) ||
           contains(member.statuses, id);
}

} // namespace

const Design& design_of(const Pack& pack) {
    if (!pack.gauntlet) {
        throw BadInput(
            "the pack {} has no gauntlet; docs/making-a-gauntlet.md shows how to add one",
            pack.stage.pack_id);
    }
    return *pack.gauntlet;
}

sim::StatusId status_id(const Pack& pack, std::string_view id) {
    return sim::find_id<sim::StatusId>(pack.rules.statuses, id);
}
sim::EntityId entity_id(const Pack& pack, std::string_view id) {
    return sim::find_id<sim::EntityId>(pack.rules.entities, id);
}
sim::ManeuverId maneuver_id(const Pack& pack, std::string_view id) {
    const auto row = sim::find_id<sim::ManeuverId>(pack.rules.maneuvers, id);
    return row && sim::is_named(pack.rules.maneuvers[row.index()]) ? row : sim::ManeuverId{};
}
sim::RoomId room_id(const Pack& pack, std::string_view id) {
    return sim::find_id<sim::RoomId>(pack.rules.rooms, id);
}

std::string id_of(const Pack& pack, sim::StatusId id) {
    return id_in(pack.rules.statuses, id);
}
std::string id_of(const Pack& pack, sim::EntityId id) {
    return id_in(pack.rules.entities, id);
}
std::string id_of(const Pack& pack, sim::ManeuverId id) {
    return id_in(pack.rules.maneuvers, id);
}
std::string id_of(const Pack& pack, sim::RoomId id) {
    return id_in(pack.rules.rooms, id);
}
std::string id_of(const Pack& pack, sim::FactionId id) {
    return id_in(pack.rules.factions, id);
}

const Boon* find_boon(const Pack& pack, std::string_view id) {
    return find_by_status(pack, design_of(pack).boons, id);
}

const Relic* find_relic(const Pack& pack, std::string_view id) {
    return find_by_status(pack, design_of(pack).relics, id);
}

const Held* held_on(const Pack& pack, const Member& member, sim::Action answer) {
    const auto found = std::ranges::find_if(member.boons, [&](const Held& held) {
        const Boon* boon = find_boon(pack, held.id);
        return boon != nullptr && boon->answer == answer;
    });
    return answer == sim::Action::none || found == member.boons.end() ? nullptr : &*found;
}

const Held* displaced_by(const Pack& pack, const Member& member, std::string_view boon) {
    const Held* same = find_row(member.boons, boon);
    const Boon* row = find_boon(pack, boon);
    return same != nullptr || row == nullptr ? same : held_on(pack, member, row->answer);
}

int most_stacks(const Pack& pack, sim::StatusId status) {
    return full_stacks(pack.rules.statuses[status.index()]);
}

std::string upgrade_of(const Pack& pack, const Member& member, std::string_view card) {
    const std::vector<Card>& cards = hero_of(pack, member).cards;
    const auto found = std::ranges::find(cards, maneuver_id(pack, card), &Card::maneuver);
    return found == cards.end() ? std::string() : id_of(pack, found->upgrade);
}

const Hero& hero_of(const Pack& pack, const Entrant& entrant) {
    const Hero* hero = find_row(design_of(pack).heroes, entrant.hero);
    return hero != nullptr ? *hero : design_of(pack).heroes.front();
}

const World& world_of(const Pack& pack, const Map& map) {
    const World* world = find_row(design_of(pack).worlds, map.world);
    return world != nullptr ? *world : design_of(pack).worlds.front();
}

const sim::Encounter& boss_of(const Pack& pack, const Map& map) {
    const std::vector<sim::EncounterId>& bosses = world_of(pack, map).bosses;
    const auto named = sim::find_id<sim::EncounterId>(pack.rules.encounters, map.boss);
    return pack.rules.encounters[(contains(bosses, named) ? named : bosses.front()).index()];
}

const Act& act_of(const Pack& pack, const Run& run) {
    const std::vector<Act>& acts = design_of(pack).acts;
    return acts[std::clamp<std::size_t>(run.acts.size(), 1, acts.size()) - 1];
}

const Node* node_of(const Run& run) {
    if (run.acts.empty() || run.acts.back().path.empty()) {
        return nullptr;
    }
    return &run.acts.back().nodes[static_cast<std::size_t>(run.acts.back().path.back())];
}

std::vector<int> open_nodes(const Map& map) {
    if (!map.path.empty()) {
        return map.nodes[static_cast<std::size_t>(map.path.back())].next;
    }
    std::vector<int> first;
    for (std::size_t place = 0; place < map.nodes.size() && map.nodes[place].row == 0; ++place) {
        first.push_back(static_cast<int>(place));
    }
    return first;
}

int players_in(const Run& run) {
    return static_cast<int>(std::ranges::count(run.party, false, &Member::away));
}

int count_in(const Counts& counts, std::string_view name) {
    const auto found = counts.find(std::string(name));
    return found == counts.end() ? 0 : found->second;
}

void add_count(Member& member, Count count, int more) {
    member.counts[std::string(sim::name_of(count))] += more;
}

std::string faction_or_local(const Pack& pack, const Run& run, sim::FactionId faction) {
    if (faction || run.acts.empty()) {
        return id_of(pack, faction);
    }
    const World& world = world_of(pack, run.acts.back());
    return world.faction ? id_of(pack, world.faction) : world.id;
}

std::string unmet(const Pack& pack, const Run& run, const Member& member, const Needs& needs) {
    const bool in_world = !run.acts.empty() && contains(needs.worlds, run.acts.back().world);
    if ((!needs.worlds.empty() && !in_world) ||
        std::max(1, static_cast<int>(run.acts.size())) < needs.from_act) {
        return "Not here";
    }
    if (!needs.heroes.empty() && !contains(needs.heroes, member.hero)) {
        return "Not for this hero";
    }
    if (!needs.holds.empty() && std::ranges::none_of(needs.holds, [&](sim::StatusId status) {
            return has_status(member, id_of(pack, status));
        })) {
        return "Needs " + one_of(mapped(needs.holds, [&](sim::StatusId status) {
                   return pack.stage.statuses[status.index()].name;
               }));
    }
    if (member.coins < needs.coins_at_least) {
        return fmt::format("Needs {} coins", needs.coins_at_least);
    }
    const int opinion = count_in(run.opinions, faction_or_local(pack, run, needs.faction));
    if (opinion < needs.opinion_at_least || opinion > needs.opinion_at_most) {
        return opinion < needs.opinion_at_least ? "They do not trust you enough"
                                                : "They do not fear you enough";
    }
    if (needs.health_below_percent <= 100 &&
        std::int64_t{member.hp} * 100 >=
            std::int64_t{max_hp_of(pack, run, member)} * needs.health_below_percent) {
        return "You are not hurt enough";
    }
    return {};
}

Terms terms_for(const Pack& pack, const Run& run, const Member* member) {
    const Design& design = design_of(pack);
    Terms all{.turn_up_chance = 0};
    add_terms(all, act_of(pack, run));
    for (const Heat& heat : design.heat) {
        if (contains(run.start.heat, heat.id)) {
            add_terms(all, heat);
        }
    }
    for (int friends = players_in(run) - 1; friends > 0; --friends) {
        add_terms(all, design.each_friend);
    }
    for (const Opinion& opinion : design.opinions) {
        if (unmet(pack, run, run.party.front(), opinion.needs).empty()) {
            add_terms(all, opinion);
        }
    }
    for (const Relic& relic : design.relics) {
        const std::string& id = pack.rules.statuses[relic.status.index()].id;
        if (std::ranges::any_of(run.party, [&](const Member& one) {
                return (member == nullptr ? !one.away : &one == member) && contains(one.relics, id);
            })) {
            add_terms(all, relic);
        }
    }
    return all;
}

sim::Loadout loadout_of(const Pack& pack, const Run& run, const Member& member) {
    const Hero& hero = hero_of(pack, member);
    sim::Loadout loadout{.entity = hero.entity, .hp = std::max(1, member.hp)};
    const auto add = [&](sim::StatusId status, int stacks) {
        if (!status) {
            return;
        }
        auto dose = std::ranges::find(loadout.statuses, status, &sim::Dose::status);
        if (dose == loadout.statuses.end() && loadout.statuses.size() < sim::max_held_statuses) {
            dose = loadout.statuses.insert(dose, {status, 0});
        }
        if (dose != loadout.statuses.end()) {
            dose->stacks = std::clamp(dose->stacks + stacks, 1, most_stacks(pack, status));
        }
    };
    for (const auto& statuses : {hero.statuses, terms_for(pack, run, &member).hero_statuses}) {
        for (const sim::StatusId status : statuses) {
            add(status, 1);
        }
    }
    for (const Held& boon : member.boons) {
        add(status_id(pack, boon.id), boon.stacks);
    }
    for (const Ids* ids : {&member.relics, &member.statuses}) {
        for (const std::string& id : *ids) {
            add(status_id(pack, id), 1);
        }
    }
    std::vector<sim::ManeuverId> deck =
        mapped(member.deck, [&](const std::string& card) { return maneuver_id(pack, card); });
    std::erase(deck, sim::ManeuverId{});
    if (!deck.empty()) {
        deck.resize(std::min(deck.size(), sim::max_deck_cards));
        loadout.deck = std::move(deck);
    }
    return loadout;
}

int max_hp_of(const Pack& pack, const Run& run, const Member& member) {
    const sim::Loadout loadout = loadout_of(pack, run, member);
    const sim::Entity& entity = pack.rules.entities[loadout.entity.index()];
    sim::Fighter fighter;
    fighter.entity = loadout.entity;
    fighter.weapon = entity.weapon;
    fighter.armor = entity.armor;
    fighter.hp = fighter.max_hp = fighter.base_hp = entity.hp;
    sim::start_with_own_statuses(pack.rules, fighter, {});
    for (const sim::Dose dose : loadout.statuses) {
        sim::start_with(pack.rules, fighter, dose, {});
    }
    sim::refresh_statuses(pack.rules, fighter);
    return std::max(1, fighter.max_hp);
}

} // namespace riposte::game::gauntlet
