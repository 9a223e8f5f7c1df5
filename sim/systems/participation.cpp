#include "sim/systems/participation.h"

namespace riposte::sim {

void take_part(Context& c, Fighter& fighter, Participation how) {
    if (fighter.participation == Participation::observing) {
        emit(c, cue::TookPart{how}, &fighter, nullptr);
    }
    fighter.participation = how;
    fighter.traits.set(Trait::has_fought);
    fighter.timers.flee_window_until = {};
}

void begin_fight(Context& c, const Fighter& attacker, const Fighter& target) {
    RoomState& room = c.world.rooms[attacker.room.index()];
    if (!room.fight_begun) {
        room.fight_begun = true;
        emit(c, cue::FightStarted{}, &attacker, &target);
    }
}

void select_target(Context& c, Fighter& fighter, const Fighter& target) {
    if (fighter.target == target.id) {
        return;
    }
    if (fighter.target || is_played(fighter)) {
        emit(c, cue::TargetSwitched{}, &fighter, &target);
    }
    fighter.target = target.id;
}

void stop_autoattack(Context& c, Fighter& fighter) {
    fighter.traits.set(Trait::autoattacks, false);
    fighter.target = {};
    show_autoattack(c, fighter, Autoattack::stopped);
}

void show_autoattack(Context& c, Fighter& fighter, Autoattack state) {
    if (fighter.autoattack != state) {
        fighter.autoattack = state;
        emit(c, cue::AutoattackChanged{state}, &fighter, find_fighter(c.world, fighter.target));
    }
}

} // namespace riposte::sim
