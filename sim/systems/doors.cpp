#include "sim/systems/doors.h"

#include "sim/paths.h"
#include "sim/systems/participation.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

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

void enter_room(Context& c, Fighter& fighter, RoomId to) {
    const int counted = can_be_hurt(fighter) ? 1 : 0;
    c.scratch.present[fighter.room.index()][index_of(fighter.side)] -= counted;
    c.scratch.present[to.index()][index_of(fighter.side)] += counted;
    stand_idle(c, fighter);
    fighter.next_step = {};
    fighter.position = arrival_spot(c.rules, to, fighter.room);
    fighter.room = to;
    c.scratch.door_passed = true;
    stop_autoattack(c, fighter);
    fighter.timers.flee_window_until = {};
    fighter.timers.shoved_until = {};
    fighter.participation = Participation::engaged;
    fighter.mind.think_at = c.now + fighter.mind.delay;
    emit(c, cue::RoomEntered{}, &fighter, nullptr);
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
    const Room& room = room_of(c.rules, fighter);
    const Door* nearest = nullptr;
    for (const Door& door : room.doors) {
        const bool open = !is_locked(c.world, fighter.room, door) &&
                          !(fighter.side == Side::enemies && bars_hostiles(c, door));
        if (open &&
            (nearest == nullptr || distance_squared(fighter.position, door.position) <
                                       distance_squared(fighter.position, nearest->position)) &&
            (room.obstacles.empty() || can_get_to(c.rules, fighter.room, fighter.position, door))) {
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
        emit(c, cue::Left{}, &fighter, nullptr);
        retire(c, fighter, Presence::gone);
    } else if (fighter.player) {
        lead_through(c, fighter, door);
    } else {
        ++fighter.mind.rooms_pursued;
        enter_room(c, fighter, door.to);
        emit(c, cue::Pursuit{}, &fighter, quarry);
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
                within_angle(normalised(player->controls.move), door.position - step, {50}) &&
                can_get_to(c.rules, player->room, player->position, door);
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
