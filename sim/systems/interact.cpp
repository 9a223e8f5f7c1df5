#include "sim/systems/interact.h"

#include "sim/paths.h"
#include "sim/systems/actions.h"
#include "sim/systems/doors.h"
#include "sim/systems/ground.h"
#include "sim/systems/participation.h"

#include <algorithm>

namespace riposte::sim {
namespace {

bool shares_room_with_foes(const World& world, const Fighter& fighter) {
    return std::ranges::any_of(world.fighters,
                               [&](const Fighter& other) { return can_target(fighter, other); });
}

void work_fixture(Context& c, Fighter& fighter, std::size_t index) {
    const Fixture& fixture = room_of(c.rules, fighter).fixtures[index];
    RoomState& room = c.world.rooms[fighter.room.index()];
    room.fixtures_used = static_cast<std::uint16_t>(room.fixtures_used | (1U << index));
    emit(c, cue::Interacted{fixture.kind}, &fighter, nullptr).position = fixture.position;
    if (fixture.kind == FixtureKind::lever) {
        room.unlocked = true;
        return;
    }
    take_part(c, fighter, Participation::engaged);
    add_zone(c, fighter,
             {.area = spill_of(room_of(c.rules, fighter), fighter.position, fixture.position,
                               c.tuning.brazier_radius),
              .hazard = fixture.hazard,
              .spares = true},
             c.tuning.brazier_ticks);
}

} // namespace

Interaction interaction_for(const Rules& rules, const World& world, const Fighter& fighter) {
    const Room& room = room_of(rules, fighter);
    const Length range = rules.tuning.interact_range;
    for (std::size_t index = 0; index < room.fixtures.size(); ++index) {
        const Fixture& fixture = room.fixtures[index];
        const bool used = (world.rooms[fighter.room.index()].fixtures_used & (1U << index)) != 0;
        if (!used && can_touch(room, fighter.position, fixture.position, range)) {
            return {fixture.kind == FixtureKind::lever ? Prompt::lever : Prompt::brazier, index};
        }
    }
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        if (!can_touch(room, fighter.position, room.doors[index].position, range)) {
            continue;
        }
        if (is_locked(world, fighter.room, room.doors[index])) {
            return {Prompt::locked_door, index};
        }
        const bool works =
            doors_work_for(rules, world, fighter, shares_room_with_foes(world, fighter));
        return {works ? Prompt::door : Prompt::held_door, index};
    }
    const bool watches = fighter.participation == Participation::observing &&
                         fighter.timers.flee_window_until.value == 0;
    return {watches ? Prompt::join_fight : Prompt::none};
}

void interact(Context& c, Fighter& fighter) {
    const Interaction interaction = interaction_for(c.rules, c.world, fighter);
    switch (interaction.prompt) {
    case Prompt::door:
        if (is_rooted(c.rules, fighter)) {
            refuse(c, fighter, Action::none, Refusal::pinned);
        } else {
            pass_door(c, fighter, room_of(c.rules, fighter).doors[interaction.index]);
        }
        break;
    case Prompt::lever:
    case Prompt::brazier:
        work_fixture(c, fighter, interaction.index);
        break;
    case Prompt::join_fight:
        take_part(c, fighter, Participation::engaged);
        break;
    case Prompt::held_door:
        refuse(c, fighter, Action::none, Refusal::door_held);
        break;
    case Prompt::locked_door:
        refuse(c, fighter, Action::none, Refusal::door_locked);
        break;
    case Prompt::none:
        refuse(c, fighter, Action::none, Refusal::nothing_here);
        break;
    }
}

} // namespace riposte::sim
