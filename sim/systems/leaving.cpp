#include "sim/systems/leaving.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/blows.h"
#include "sim/systems/dice.h"
#include "sim/systems/participation.h"
#include "sim/systems/reactions.h"
#include "sim/systems/resources.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// Of the eight ways to leap, the first that gets clear of the foe, trying the wished-for one first.
Vec2 retreat_spot(const Context& c, const Fighter& fighter, const Fighter& foe) {
    const Room& room = room_of(c.rules, fighter);
    // A player backed against a door means to use it, not to be thrown across the room.
    const Door* door = fighter.player ? way_out(c, fighter) : nullptr;
    if (door != nullptr && within(fighter.position, door->position, c.tuning.interact_range * 2)) {
        return doorstep(room, *door);
    }
    const Heading away = heading_to(foe.position, fighter.position);
    const Length far = c.tuning.near_range + wall_clearance;
    const Heading wish = normalised(fighter.controls.move);
    const Heading first = wish && along(wish * far, away).value > 0 ? wish : away;
    Vec2 best = fighter.position;
    for (const int turn : {0, 45, -45, 90, -90, 135, -135, 180}) {
        const Heading heading = turned(first, {turn});
        const Vec2 spot =
            slide(room, fighter.position, foe.position + heading * far - fighter.position);
        if (can_walk(room, fighter.position, spot) &&
            distance_squared(spot, foe.position) > distance_squared(best, foe.position)) {
            best = spot;
        }
        if (!within(best, foe.position, c.tuning.near_range)) {
            break;
        }
    }
    return best;
}

void break_away(Context& c, Fighter& fighter, const Fighter* foe) {
    emit(c, CueKind::disengaged, &fighter, foe);
    stop_autoattack(c, fighter);
    fighter.failed_disengages = 0;
    fighter.timers.flee_window_until = c.now + c.tuning.flee_window_ticks;
    fighter.participation = foe != nullptr ? Participation::disengaging : Participation::observing;
    if (foe != nullptr) {
        count_feat(c, fighter, Feat::disengage);
        const Vec2 landing = retreat_spot(c, fighter, *foe);
        Doing& doing =
            begin(c, fighter, Activity::retreat, Action::disengage, c.tuning.retreat_ticks);
        doing.area = {.origin = fighter.position, .heading = heading_to(fighter.position, landing)};
        doing.landing = landing;
    } else {
        stand_idle(c, fighter);
    }
}

bool bars_hostiles(const Context& c, const Door& door) {
    return door.to && c.rules.rooms[door.to.index()].tags.has(Terrain::safe);
}

int pursuit_rooms(const Context& c, const Fighter& fighter) {
    const Pursuit pursuit =
        entity_of(c.rules, fighter).pursuit.value_or(role_of(c.rules, fighter).pursuit);
    if (pursuit == Pursuit::none || c.rules.free_leaving || fighter.mind.is_puppet) {
        return 0;
    }
    return pursuit == Pursuit::brief ? 1 : c.tuning.long_pursuit_rooms;
}

// Those who may follow take the player as their quarry. They give up later, if the way is barred.
void rouse_pursuers(Context& c, const Fighter& quarry) {
    for (Fighter& foe : c.world.fighters) {
        if (can_target(quarry, foe) && pursuit_rooms(c, foe) > 0) {
            foe.mind.quarry = quarry.id;
        }
    }
}

Vec2 arrival_spot(const Room& room, RoomId from) {
    const auto back = std::ranges::find(room.doors, from, &Door::to);
    if (back == room.doors.end()) {
        return nearest_floor(room, {room.size.x / 10, room.size.y / 2});
    }
    const Vec2 step = doorstep(room, *back);
    return slide(room, step, heading_to(step, room.size / 2) * (wall_clearance * 3));
}

void enter_room(Context& c, Fighter& fighter, RoomId to) {
    const int counted = can_be_hurt(fighter) ? 1 : 0;
    c.scratch.present[fighter.room.index()][index_of(fighter.side)] -= counted;
    c.scratch.present[to.index()][index_of(fighter.side)] += counted;
    fighter.position = arrival_spot(c.rules.rooms[to.index()], fighter.room);
    fighter.room = to;
    stand_idle(c, fighter);
    stop_autoattack(c, fighter);
    fighter.timers.flee_window_until = {};
    fighter.timers.shoved_until = {};
    fighter.participation = Participation::engaged;
    fighter.mind.think_at = c.now + fighter.mind.delay;
    emit(c, CueKind::room_entered, &fighter, nullptr);
}

void lead_through(Context& c, Fighter& player, const Door& door) {
    const RoomId from = player.room;
    const bool ran = faces_foes(c, player);
    const auto plays_in = [&](RoomId room) {
        return std::ranges::any_of(c.scratch.players, [&](const Fighter* other) {
            return other != &player && other->room == room && is_fighting(*other) &&
                   is_played(*other);
        });
    };
    const bool joins_a_fight = plays_in(door.to) && present(c, door.to, Side::enemies) > 0;
    const bool last_out = !plays_in(from);
    rouse_pursuers(c, player);
    enter_room(c, player, door.to);
    player.traits.set(Trait::ran, (ran || player.traits.has(Trait::ran)) && !faces_foes(c, player));
    if (joins_a_fight) {
        player.participation = Participation::observing;
    } else {
        take_part(c, player, Participation::engaged);
    }
    c.world.progress.last_wound_at = c.now; // the walk here has tried nobody's patience
    // A tell already under way in there has not been seen for long enough to be fair.
    player.timers.iframes_until = c.now + c.tuning.heavy_tell_min_ticks;
    for (Fighter& companion : c.world.fighters) {
        if (last_out && companion.side == player.side && !is_played(companion) &&
            companion.room == from && can_be_hurt(companion)) {
            enter_room(c, companion, door.to);
            companion.traits.set(Trait::ran, player.traits.has(Trait::ran));
        }
    }
}

} // namespace

void try_disengage(Context& c, Fighter& fighter) {
    const Fighter* foe = nearest_foe(c, fighter, c.tuning.near_range);
    const bool free = foe == nullptr || c.rules.free_leaving;
    if (free ||
        roll(c, RollKind::disengage, fighter, foe, disengage_chance(c.tuning, fighter, true))
            .passed) {
        break_away(c, fighter, foe);
    } else {
        emit(c, CueKind::disengage_failed, &fighter, foe);
        fighter.failed_disengages =
            static_cast<std::uint8_t>(std::min(100, fighter.failed_disengages + 1));
        begin(c, fighter, Activity::recovery, Action::disengage, c.tuning.recovery_ticks);
        expose(c, nullptr, fighter);
        trigger(c, fighter, Trigger::failed_disengage);
    }
    if (!free) {
        provoke_opportunity_attacks(c, fighter);
    }
}

void close_flee_window(Context& c, Fighter& fighter) {
    fighter.timers.flee_window_until = {};
    if (fighter.traits.has(Trait::has_fought)) {
        fighter.participation = Participation::engaged;
        if (faces_foes(c, fighter)) {
            emit(c, CueKind::reengaged, &fighter, nullptr);
        }
    }
}

Vec2 doorstep(const Room& room, const Door& door) {
    return nearest_floor(room, door.position);
}

bool is_locked(const World& world, RoomId room, const Door& door) {
    return door.locked && !world.rooms[room.index()].unlocked;
}

bool doors_work_for(const Rules& rules, const World& world, const Fighter& fighter,
                    bool foes_here) {
    return !foes_here || rules.free_leaving || !world.rooms[fighter.room.index()].fight_begun ||
           fighter.states.has(State::fleeing) ||
           fighter.participation == Participation::observing ||
           fighter.participation == Participation::disengaging;
}

const Door* way_out(const Context& c, const Fighter& fighter) {
    const Door* nearest = nullptr;
    for (const Door& door : room_of(c.rules, fighter).doors) {
        const bool open = !is_locked(c.world, fighter.room, door) &&
                          !(fighter.side == Side::enemies && bars_hostiles(c, door));
        if (open &&
            (nearest == nullptr || distance_squared(fighter.position, door.position) <
                                       distance_squared(fighter.position, nearest->position))) {
            nearest = &door;
        }
    }
    return nearest;
}

bool has_pursuit_left(const Context& c, const Fighter& fighter) {
    return fighter.mind.rooms_pursued < pursuit_rooms(c, fighter);
}

void pass_door(Context& c, Fighter& fighter, const Door& door) {
    const Fighter* quarry = find_fighter(c.world, fighter.mind.quarry);
    const bool pursues =
        quarry != nullptr && !faces_foes(c, fighter) && !fighter.states.has(State::fleeing);
    if (leads_out(encounter_of(c.rules, c.world), door) || (!fighter.player && !pursues)) {
        emit(c, CueKind::left, &fighter, nullptr);
        retire(c, fighter, Status::gone);
    } else if (fighter.player) {
        lead_through(c, fighter, door);
    } else {
        ++fighter.mind.rooms_pursued;
        enter_room(c, fighter, door.to);
        emit(c, CueKind::pursuit, &fighter, quarry);
    }
}

void use_doors(Context& c) {
    for (Fighter* player : c.scratch.players) {
        if (!is_fighting(*player) || !is_played(*player) || !player->traits.has(Trait::walking)) {
            continue;
        }
        const Room& room = room_of(c.rules, *player);
        for (const Door& door : room.doors) {
            const Vec2 step = doorstep(room, door);
            const bool walks_in =
                within(player->position, step, wall_clearance * 3 / 2) &&
                within_angle(normalised(player->controls.move), door.position - step, {50});
            // Leaving the fight for good is too much to do by bumping into a door before it starts.
            const bool meant = !leads_out(encounter_of(c.rules, c.world), door) ||
                               player->timers.flee_window_until.value != 0;
            if (walks_in && meant && !is_locked(c.world, player->room, door) &&
                doors_work_for(c.rules, c.world, *player, faces_foes(c, *player))) {
                pass_door(c, *player, door);
                break;
            }
        }
    }
}

} // namespace riposte::sim
