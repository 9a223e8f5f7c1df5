// The one door into the simulation: players, bots, joins, assists and designers all use it.
// Any bytes make a safe command: what makes no sense is ignored or clamped.
#pragma once

#include "sim/math/geometry.h"
#include "sim/vocabulary.h"

namespace riposte::sim {

RIPOSTE_ENUM(
    CommandKind,
    move,    // walk along `heading` until told otherwise; (0, 0) stands still
    press,   // `action`. `value` is a maneuver's slot. `target`, if any, is selected
             // first. `heading` aims a dash; with none it goes the way the fighter walks
    release, // `action`, a guard or brace
    select,  // `target`; nobody means the next hostile by distance
    interact,
    ready,   // toggles the readied reaction: intercept, interrupt or opportunity attack
    assist,  // `index` is the Assist; `value` is extra read ticks, or percent less damage
    join,    // seats `player`: back in its old fighter, or as a newcomer of `entity`
    drop,    // the AI covers for `player` until it joins again
    quit,    // `player` leaves and takes its fighter along
    spawn,   // a designer adds `entity` at `position` in `player`'s room; `index` is the Side
    puppet,  // a designer makes `target` repeat `action`; `value` 0 hands it back to the AI
    perturb) // a tester takes 1 hp from the first fighter that can spare it

inline constexpr int max_read_assist_ticks = 30;
inline constexpr int max_damage_assist_percent = 90;

struct Command {
    PlayerId player;
    EntityId entity;
    CommandKind kind = CommandKind::move;
    Action action = Action::none;
    std::int16_t index = 0;
    FighterId target;
    Heading heading;
    Vec2 position;
    int value = 0;
    RIPOSTE_FIELDS(player, entity, kind, action, index, target, heading, position, value)

    friend constexpr bool operator==(const Command&, const Command&) = default;
};

} // namespace riposte::sim
