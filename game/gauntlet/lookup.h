// From a run's ids to its pack's rows, and what follows from the two together.
#pragma once

#include "game/gauntlet/run.h"
#include "sim/start.h"

#include <algorithm>

namespace riposte::game::gauntlet {

template <class Row> const Row* find_row(const std::vector<Row>& rows, std::string_view id) {
    const auto found = std::ranges::find(rows, id, &Row::id);
    return found == rows.end() ? nullptr : &*found;
}

// Each names no row if the pack lacks the id.
sim::StatusId status_id(const Pack& pack, std::string_view id);
sim::EntityId entity_id(const Pack& pack, std::string_view id);
sim::ManeuverId maneuver_id(const Pack& pack, std::string_view id);
sim::RoomId room_id(const Pack& pack, std::string_view id);

// Each is empty for no row.
std::string id_of(const Pack& pack, sim::StatusId id);
std::string id_of(const Pack& pack, sim::EntityId id);
std::string id_of(const Pack& pack, sim::ManeuverId id);
std::string id_of(const Pack& pack, sim::RoomId id);
std::string id_of(const Pack& pack, sim::FactionId id);

template <class Rows> Ids ids_of(const Pack& pack, const Rows& rows) {
    Ids ids;
    for (const auto row : rows) {
        if (row) {
            ids.push_back(id_of(pack, row));
        }
    }
    return ids;
}

const Boon* find_boon(const Pack& pack, std::string_view id);
const Relic* find_relic(const Pack& pack, std::string_view id);
const Held* held_on(const Pack& pack, const Member& member, sim::Action answer);
// What the boon would take the place of: itself as it is held, or else the one on its answer.
const Held* displaced_by(const Pack& pack, const Member& member, std::string_view boon);
int most_stacks(const Pack& pack, sim::StatusId status);
std::string upgrade_of(const Pack& pack, const Member& member, std::string_view card); // or empty

// The pack's first stands in for one that it has lost.
const Hero& hero_of(const Pack& pack, const Entrant& entrant);
const World& world_of(const Pack& pack, const Map& map);
const sim::Encounter& boss_of(const Pack& pack, const Map& map);

const Act& act_of(const Pack& pack, const Run& run); // the first, before it has begun
const Node* node_of(const Run& run);                 // where the party is
std::vector<int> open_nodes(const Map& map);
int players_in(const Run& run); // who are not away

int count_in(const Counts& counts, std::string_view name);
void add_count(Member& member, Count count, int more = 1);

// The id of this faction, or with none of the current world's. A world with none is its own.
std::string faction_or_local(const Pack& pack, const Run& run, sim::FactionId faction);

// Why the needs do not hold; empty if they do.
std::string unmet(const Pack& pack, const Run& run, const Member& member, const Needs& needs);

// All that is in force, as one. With no member, everybody's relics count.
Terms terms_for(const Pack& pack, const Run& run, const Member* member = nullptr);

sim::Loadout loadout_of(const Pack& pack, const Run& run, const Member& member);
int max_hp_of(const Pack& pack, const Run& run, const Member& member);

} // namespace riposte::game::gauntlet
