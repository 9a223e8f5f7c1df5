#include "sim/systems/disengaging.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/dice.h"
#include "sim/systems/doors.h"
#include "sim/systems/events.h"
#include "sim/systems/exchanges.h"
#include "sim/systems/participation.h"
#include "sim/systems/reactions.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// Of the eight ways to leap, the first that gets clear of the foe, trying the wished-for one first.
Vec2 retreat_spot(const Context& c, const Fighter& fighter, const Fighter& foe) {
    const Room& room = room_of(c.rules, fighter);
    // A player backed against a door means to use it, not to be thrown across the room.
    const Door* door = fighter.player ? way_out(c, fighter) : nullptr;
    if (door != nullptr && within(fighter.position, door->position, c.tuning.interact_range * 2) &&
        can_walk(room, fighter.position, doorstep(room, *door))) {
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
    emit(c, cue::Disengaged{}, &fighter, foe);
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

} // namespace

void try_disengage(Context& c, Fighter& fighter) {
    const Fighter* foe = nearest_foe(c, fighter, c.tuning.near_range);
    const bool free = foe == nullptr || c.rules.free_leaving;
    if (free || roll(c, RollKind::disengage, fighter, foe, disengage_chance(c.rules, fighter, true))
                    .passed) {
        break_away(c, fighter, foe);
    } else {
        emit(c, cue::DisengageFailed{}, &fighter, foe);
        fighter.failed_disengages =
            static_cast<std::uint8_t>(std::min(100, fighter.failed_disengages + 1));
        begin(c, fighter, Activity::recovery, Action::disengage, c.tuning.recovery_ticks);
        expose(c, nullptr, fighter);
        raise_event(c, fighter, Event::failed_disengage, {foe});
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
            emit(c, cue::Reengaged{}, &fighter, nullptr);
        }
    }
}

} // namespace riposte::sim
