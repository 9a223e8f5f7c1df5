// A compiled pack. It is constant while a fight runs, and every id in it names a row that exists.
#pragma once

#include "sim/room.h"
#include "sim/rules/encounter.h"
#include "sim/rules/tuning.h"

namespace riposte::sim {

// Raised with every deliberate change to what the simulation does or to the layout of World.
inline constexpr int rules_version = 3;

// The corners that paths bend round, and the shortest way between each pair.
struct Waypoints {
    std::vector<Vec2> points;
    std::vector<std::size_t> starts; // in points, of each obstacle's corners and of the end
    std::vector<Length> distances;   // [from * points.size() + to]
};

struct Rules {
    Tuning tuning;
    bool metered = false;      // rolls: metered
    bool free_leaving = false; // leaving: free
    std::array<RoleProfile, count_of<Role>> roles{};
    std::vector<DamageType> damage_types;
    std::vector<Weapon> weapons;
    std::vector<Armor> armor;
    std::vector<Maneuver> maneuvers;
    std::vector<Status> statuses;
    std::vector<Hazard> hazards;
    std::vector<Resource> resources;
    std::vector<Bias> biases;
    std::vector<Entity> entities;
    std::vector<Room> rooms;
    std::vector<Faction> factions;
    std::vector<std::string> districts;
    std::vector<Encounter> encounters;
    std::vector<Waypoints> waypoints; // by RoomId; see finish_rules
    Length ally_range; // the farthest that any condition looks for an ally; see finish_rules
};

// What every pack starts from: the default tuning and roles, the types slashing, piercing and
// bludgeoning, the default weapon and `unarmed`, and the built-in biases and statuses.
Rules built_in_rules();

// A bare room with one way out, big enough for this many fighters.
Room plain_room(std::size_t fighters);

// Works out what follows from the tables. Call it once they are complete.
void finish_rules(Rules& rules);

// The row with this id, or none: find_id<EntityId>(rules.entities, "ogre").
template <class RowId, class Row>
RowId find_id(const std::vector<Row>& table, std::string_view id) {
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (table[row].id == id) {
            return RowId::at(row);
        }
    }
    return {};
}

} // namespace riposte::sim
