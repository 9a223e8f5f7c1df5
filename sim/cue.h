// Something that happened on one tick.
#pragma once

#include "sim/math/geometry.h"
#include "sim/vocabulary.h"

namespace riposte::sim {

// `source` did it and `target` had it done to them. The comments give `amount` and `detail`.
RIPOSTE_ENUM(CueKind, fight_started,
             fight_ended,   // detail: Outcome
             round_summary, // amount: enemies left; detail: the round. One a player, as target:
                            // guard_stopped is damage dealt, armor_stopped damage taken
             action,        // a press fired. detail: Action
             refused,       // detail: Refusal; amount: Action
             target_switched,
             autoattack,      // detail: Autoattack
             telegraph,       // amount: its ticks; detail: TellKind
             swing,           // a wind-up was released, whatever it touches. detail: TellKind
             hit,             // amount: damage
             miss,            // the target sidesteps
             whiff,           // the blow touched nobody
             evaded,          // the target was in the area, in i-frames
             missile_stopped, // by a wall
             counter,         // source guarded and put target off balance
             guard_broken,
             read, // source's answer was certain. detail: Feat
             outflanked, outflank_failed,
             stabilized,  // source's brace held
             intercepted, // source stepped in front of target
             reaction,    // a granted reaction fired. detail: Reaction
             opportunity,
             interrupted, // target's wind-up was broken
             readied,
             state_gained,     // on target. detail: State; amount: ticks
             state_lost,       // on target. detail: State
             healed,           // amount
             over_time,        // amount: damage, which is not a wound
             effect,           // a maneuver's effect took hold. detail: EffectKind; amount
             resource_changed, // on target. detail: ResourceId; amount: the change
             combo,            // amount: the step reached
             defeated,
             fled, // source's nerve broke
             rallied, yielded,
             left,     // source is gone from the fight
             routed,   // target has lost its last ally
             collapse, // the frontline of target_side fell
             disengaged, disengage_failed,
             reengaged, // the flee window closed
             room_entered,
             pursuit, // source follows target through a door
             pursuit_ended,
             interacted,  // detail: FixtureKind; amount: which of the room's fixtures
             arrived,     // source came in mid-fight
             took_part,   // source stopped observing. detail: Participation
             player_away, // the AI covers for source
             player_back,
             phase,       // amount: the boss phase, from 1; detail: Bend
             consequence, // fallout changed this fight. detail: which of the encounter's
             intent,      // detail: Intent; amount: its score
             roll)        // detail: RollKind; amount: the chance; Mark::passed

RIPOSTE_ENUM(Mark, critical, glance, guarded, riposte, intercepted, unguardable, ranged, lethal,
             hazard, passed, wounded, stamina_low, automatic)

struct Cue {
    // The same for the same happening when a tick is predicted and then corrected.
    std::uint32_t id = 0;
    Ticks tick;
    FighterId source;
    FighterId target;
    BlowId blow;
    Vec2 position;     // the target's, or else the source's
    Heading direction; // from source to target
    int amount = 0;
    int detail = 0;
    int guard_stopped = 0;
    int armor_stopped = 0;
    EntityId source_entity;
    EntityId target_entity;
    PlayerId source_player;
    PlayerId target_player;
    RoomId room;
    ManeuverId maneuver;
    Flags<Mark> marks;
    CueKind kind = CueKind::fight_started;
    Side source_side = Side::party;
    Side target_side = Side::party;
    HitStyle hit_style = HitStyle::balanced;
    RIPOSTE_FIELDS(id, tick, source, target, blow, position, direction, amount, detail,
                   guard_stopped, armor_stopped, source_entity, target_entity, source_player,
                   target_player, room, maneuver, marks, kind, source_side, target_side, hit_style)
};

} // namespace riposte::sim
