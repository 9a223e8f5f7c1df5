// What every system works with during one tick.
#pragma once

#include "sim/rules/lookup.h"
#include "sim/systems/crowd.h"
#include "sim/trace.h"

namespace riposte::sim {

// A blow touching one fighter, gathered now and resolved with the tick's others.
struct Contact {
    Fighter* source = nullptr; // null for a hazard
    Fighter* target = nullptr;
    BlowId blow;
    ManeuverId maneuver;
    HazardId hazard;
    int combo = 0;
    Answer answer = Answer::guard; // `none` for help to an ally
    Payoff payoff = Payoff::none;  // any makes it certain
    bool aimed = false;            // at this fighter, so an ally may step in
    bool ranged = false;
    bool gathered = false;
    bool interrupts = false;
    bool automatic = false; // no press chose it, so no guard counters it
    bool pushed_in = false; // to the hazard
    bool is_read = false;
    bool rewarded = false; // its user has had what the maneuver gives for landing
};

struct Casualty {
    Fighter* victim = nullptr;
    FighterId killer;
    BlowId blow;
    int depth = 0;     // of the trigger that did it
    bool told = false; // its statuses have had their chance to save it
};

// A trigger that an event has woken, waiting for its turn.
struct Firing {
    FighterId bearer;
    FighterId other;
    FighterId giver; // of the status
    StatusId status;
    StatusId caused_by;
    std::uint8_t trigger = 0;
    std::uint8_t stacks = 1;
    Flags<BlowKind> blow;
    int amount = 0;
    int depth = 1;
    int previous = -1; // the same bearer's firing before this one
};

// A blow or a shot that is on its way to a player.
struct Incoming {
    const Fighter* player = nullptr;
    Ticks lands_at;
    bool claimed = false; // its tell is about to start
};

// All of it is rebuilt each tick. Fighters come and go only between phases, so pointers hold.
struct Scratch {
    std::array<Crowd, count_of<Side>> crowds;
    std::vector<std::array<int, count_of<Side>>> present; // by room and side; watchers do not count
    std::vector<const Fighter*> soonest_tell; // by place: whose tell lands on that fighter first
    std::vector<const Fighter*> blockers;     // braced in a chokepoint
    std::vector<Fighter*> players;            // seated, standing or not
    std::vector<Incoming> incoming;
    std::vector<Firing> firings;
    std::vector<int> latest_firing;  // by slot; it may be stale, so check what it names
    std::size_t fired = 0;           // of the firings
    std::vector<FighterId> expiring; // bearers of a status that may end with this tick
    std::vector<const Fighter*> riposters;
    std::vector<Contact> contacts;
    std::vector<Casualty> casualties;
    bool door_passed = false; // so the crowds list somebody where it no longer is
};

struct Context {
    const Rules& rules;
    const Tuning& tuning;
    World& world;
    Scratch& scratch;
    std::vector<Cue>& cues;
    Trace* trace;
    Ticks now;
    BlowRecord* record = nullptr; // of the blow being resolved, when tracing
    int depth = 0;                // of the trigger that is firing, if one is
    StatusId firing_status{};
};

inline const Encounter& encounter_of(const Rules& rules, const World& world) {
    return rules.encounters[world.progress.encounter.index()];
}
inline bool is_over(const World& world) {
    return world.progress.outcome != Outcome::unfinished;
}
inline std::size_t place_of(const World& world, const Fighter& fighter) {
    return world.slots[fighter.id.slot].place;
}
inline int present(const Context& c, RoomId room, Side side) {
    return c.scratch.present[room.index()][index_of(side)];
}
inline const Crowd& smaller_side(const Context& c) {
    const auto& [party, enemies] = c.scratch.crowds;
    return party.places().size() <= enemies.places().size() ? party : enemies;
}
// Its swing is autoattack's or a riposte's, which no press chose.
inline bool is_unchosen(const Fighter& fighter) {
    return (is_played(fighter) && !fighter.doing.may_read) ||
           fighter.doing.payoff == Payoff::riposte;
}

inline bool faces_foes(const Context& c, const Fighter& fighter) {
    return present(c, fighter.room, opposite(fighter.side)) > 0;
}
inline const Fighter* soonest_tell_at(const Context& c, const Fighter& fighter) {
    return c.scratch.soonest_tell[place_of(c.world, fighter)];
}
// The fighter with this handle, if `fighter` can still attack it.
inline Fighter* find_foe(Context& c, const Fighter& fighter, FighterId id) {
    Fighter* foe = find_fighter(c.world, id);
    return foe != nullptr && can_target(fighter, *foe) ? foe : nullptr;
}

// Calls visit(fighter) for everyone of `side` who may be within `range` of a point, and for some
// who are not.
template <class Visit>
void for_each_maybe_near(Context& c, Side side, Vec2 point, Length range, Visit visit) {
    // The crowd is indexed before anybody moves, so look as much farther as a tick can carry one.
    constexpr Length drift{700};
    Fighter* fighters = c.world.fighters.data();
    c.scratch.crowds[index_of(side)].for_candidates(
        point, range + drift, [&](std::size_t place) { visit(fighters[place]); });
}

// Calls visit(fighter) for each standing fighter of `side` within `range` of a point.
template <class Visit>
void for_each_near(Context& c, RoomId room, Side side, Vec2 point, Length range, Visit visit) {
    for_each_maybe_near(c, side, point, range, [&](Fighter& other) {
        if (within(point, other.position, range) && other.room == room && is_fighting(other)) {
            visit(other);
        }
    });
}

// The same round a fighter, but for those behind a wall.
template <class Visit>
void for_each_in_reach(Context& c, const Fighter& fighter, Side side, Length range, Visit visit) {
    for_each_near(c, fighter.room, side, fighter.position, range, [&](Fighter& other) {
        if (has_line_of_effect(c.rules, fighter, other)) {
            visit(other);
        }
    });
}

// Null when no foe that can be attacked is within `range`.
Fighter* nearest_foe(Context& c, const Fighter& fighter, Length range);
inline constexpr Length any_distance{1'000'000};

// Adds a cue. The reference holds until the next one.
Cue& emit(Context& c, const cue::Any& what, const Fighter* source, const Fighter* target,
          BlowId blow = {}, ManeuverId maneuver = {});

} // namespace riposte::sim
