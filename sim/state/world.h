// Everything that changes during a fight, as a plain value: a copy is a snapshot.
#pragma once

#include "sim/choreography.h"
#include "sim/rules/encounter.h"
#include "sim/state/fighter.h"

namespace riposte::sim {

inline constexpr std::size_t max_fighters = 2048; // an encounter's limit, and room for summons

inline constexpr std::size_t max_zones = 4096; // any more are not laid

struct Slot {
    static constexpr std::uint16_t vacant = 0xFFFF;
    std::uint16_t generation = 0;
    std::uint16_t place = vacant; // in World::fighters
    std::uint32_t blows = 0;      // begun from this slot, which numbers the next
    RIPOSTE_FIELDS(generation, place, blows)
};

struct Projectile {
    Missile missile;
    Area path; // what its telegraph showed
    FighterId target;
    Payoff payoff = Payoff::none; // against that target; a returned shot's is against anyone
    bool gathered = false;
    bool automatic = false;
    std::uint8_t reserved = 0;
    RIPOSTE_FIELDS(missile, path, target, payoff, gathered, automatic, reserved)
};

// A trigger's harmful area that can reach the party. It is told first, like any other.
struct Burst {
    Area area;
    Ticks since;
    Ticks until;
    BlowId blow;
    FighterId bearer;
    int amount = 0; // of the event
    StatusId status;
    RoomId room;
    std::uint8_t trigger = 0;
    std::uint8_t effect = 0;
    std::uint8_t stacks = 1;
    std::uint8_t reserved = 0;
    RIPOSTE_FIELDS(area, since, until, blow, bearer, amount, status, room, trigger, effect, stacks,
                   reserved)
};

// One of a deck that is not in its owner's hand.
struct Card {
    FighterId owner;
    ManeuverId maneuver;
    bool discarded = false;
    std::uint8_t reserved = 0;
    RIPOSTE_FIELDS(owner, maneuver, discarded, reserved)
};

// A wave that has not come yet.
struct Arrival {
    Ticks at;
    Vec2 position;
    int count = 1;
    int morale_shift = 0;
    SpawnStatuses statuses{};
    EntityId entity;
    RoomId room;
    Side side = Side::enemies;
    bool placed = false; // `position` was given
    bool summoned = false;
    std::uint8_t reserved = 0;
    RIPOSTE_FIELDS(at, position, count, morale_shift, statuses, entity, room, side, placed,
                   summoned, reserved)
};

// Foes of one kind that are out of the fight.
struct Casualties {
    EntityId entity;
    std::uint16_t killed = 0;
    std::uint16_t driven_off = 0;
    RIPOSTE_FIELDS(entity, killed, driven_off)
};

struct Progress {
    std::uint64_t seed = 0;
    Ticks tick;
    Ticks last_wound_at;
    Ticks clear_since; // since when no player has had a foe in the room or in pursuit
    FighterId ward;
    std::uint32_t hazard_blows = 0;
    int feats = 0;
    std::array<int, max_players> dealt{}; // this round
    std::array<int, max_players> taken{};
    EncounterId encounter;
    std::uint16_t consequences = 0; // a bit for each of the encounter's that applies
    Outcome outcome = Outcome::unfinished;
    bool metered = false;
    std::uint16_t reserved = 0;
    RIPOSTE_FIELDS(seed, tick, last_wound_at, clear_since, ward, hazard_blows, feats, dealt, taken,
                   encounter, consequences, outcome, metered, reserved)
};

struct World {
    Progress progress;
    std::vector<Fighter> fighters; // in initiative order; the party's fallen stay to the end
    std::vector<Slot> slots;
    std::vector<Projectile> projectiles;
    std::vector<Burst> bursts;
    std::vector<Card> cards;
    std::vector<Zone> zones;
    std::vector<Arrival> arrivals;
    std::vector<Casualties> casualties;
    std::vector<RoomState> rooms; // by RoomId
    RIPOSTE_FIELDS(progress, fighters, slots, projectiles, bursts, cards, zones, arrivals,
                   casualties, rooms)
};

// Null when the handle names nobody, or somebody who has been cleared away.
inline const Fighter* find_fighter(const World& world, FighterId id) {
    if (id.slot >= world.slots.size()) {
        return nullptr;
    }
    const Slot slot = world.slots[id.slot];
    const bool current = slot.generation == id.generation && slot.place != Slot::vacant;
    return current ? &world.fighters[slot.place] : nullptr;
}
inline Fighter* find_fighter(World& world, FighterId id) {
    return const_cast<Fighter*>(find_fighter(static_cast<const World&>(world), id));
}
const Fighter* find_player(const World& world, PlayerId player);
Fighter* find_player(World& world, PlayerId player);

// XXH3, 64 bits, over every byte of the world.
std::uint64_t hash_world(const World& world);

} // namespace riposte::sim
