#include "sim/systems/context.h"

#include "sim/math/random.h"

namespace riposte::sim {
namespace {

// A blow's cues leave the tick out, so that one which a correction moves keeps its id.
std::uint32_t cue_id(const Cue& cue) {
    const DrawKey key{static_cast<std::uint8_t>(cue.kind()), cue.source, cue.target, cue.blow,
                      cue.blow ? Ticks{} : cue.tick};
    return static_cast<std::uint32_t>(draw_bits(subject_of(cue), key));
}

} // namespace

Fighter* nearest_foe(Context& c, const Fighter& fighter, Length range) {
    Fighter* nearest = nullptr;
    std::int64_t least = squared(range) + 1;
    for_each_maybe_near(c, opposite(fighter.side), fighter.position, range, [&](Fighter& foe) {
        const std::int64_t apart = distance_squared(fighter.position, foe.position);
        if (apart < least && can_target(fighter, foe)) {
            least = apart;
            nearest = &foe;
        }
    });
    return nearest;
}

Cue& emit(Context& c, const cue::Any& what, const Fighter* source, const Fighter* target,
          BlowId blow, ManeuverId maneuver) {
    Cue cue{.tick = c.now, .blow = blow, .maneuver = maneuver, .what = what};
    if (source != nullptr) {
        cue.source = source->id;
        cue.source_entity = source->entity;
        cue.source_player = source->player;
        cue.source_side = source->side;

        cue.position = source->position;
        cue.direction = source->facing;
        cue.room = source->room;
    }
    if (target != nullptr) {
        cue.target = target->id;
        cue.target_entity = target->entity;
        cue.target_player = target->player;
        cue.target_side = target->side;
        cue.position = target->position;
        cue.room = target->room;
    }
    if (source != nullptr && target != nullptr) {
        cue.direction = heading_to(source->position, target->position, source->facing);
    }
    cue.id = cue_id(cue);
    return c.cues.emplace_back(cue);
}

} // namespace riposte::sim
