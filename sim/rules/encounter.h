// Who fights where, for what, and how earlier fights change it.
#pragma once

#include "sim/rules/entity.h"

namespace riposte::sim {

inline constexpr std::size_t max_encounter_fighters = 2000;

using SpawnStatuses = std::array<StatusId, 4>; // the unused ones name nothing

struct Spawn {
    EntityId entity;
    int count = 1;
    RoomId room;                  // none is the encounter's first
    std::optional<Vec2> position; // otherwise its side's end of the room
    Ticks delay;                  // a later wave; it comes early if the field is cleared
    SpawnStatuses statuses{};     // beside their own, such as an elite's affixes
};

inline std::size_t head_count(const std::vector<Spawn>& spawns) {
    std::size_t count = 0;
    for (const Spawn& spawn : spawns) {
        count += static_cast<std::size_t>(spawn.count);
    }
    return count;
}

struct Objective {
    ObjectiveKind kind = ObjectiveKind::defeat_all;
    Ticks duration; // survive; protect, if not 0
    EntityId ward;  // protect: one of the party
    RoomId room;    // reach
    Feat feat = Feat::riposte;
    int count = 3; // perform
};

struct Faction {
    std::string id;
    std::vector<FactionId> neighbours; // rumors reach these
};

// Applies when all of its conditions hold.
struct Consequence {
    FactionId faction; // whose standing is tested, and whose fighters it affects; none affects all
    std::optional<int> alert_at_least;
    std::optional<int> reputation_at_most;
    std::optional<int> reputation_at_least;
    std::optional<int> safety_at_most; // of the encounter's district
    int morale = 0;
    std::vector<Spawn> reinforcements;
    std::vector<EntityId> absent;
};

struct Encounter {
    std::string id;
    EncounterKind kind = EncounterKind::fight;
    std::vector<RoomId> rooms; // at least one; the party starts in the first
    std::vector<Spawn> party;  // the first is the player
    std::vector<Spawn> enemies;
    Objective objective;
    std::optional<bool> metered; // otherwise the pack's
    DistrictId district;
    std::vector<Consequence> consequences;
    std::vector<Loot> loot;
    std::vector<StatusId> statuses; // everyone in it has these
    std::vector<StatusId> party_statuses;
    std::vector<StatusId> enemy_statuses;
};

} // namespace riposte::sim
