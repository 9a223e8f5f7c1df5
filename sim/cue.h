// Something that happened on one tick. sim/cues.inc lists the kinds and their own fields.
#pragma once

#include "sim/effect_kinds.h"
#include "sim/kinds.h"
#include "sim/math/geometry.h"
#include "sim/status_words.h"

namespace riposte::sim {

// What was special about a hit. A `riposte` is the blow that was turned aside.
RIPOSTE_ENUM(Mark, critical, glance, guarded, riposte, intercepted, unguardable, ranged, lethal,
             hazard, automatic,
             reply,    // the blow back of a riposte
             backstab, // an outflank's
             strike_brace, finisher,
             slam,     // of a push into something; it is marked `hazard` too
             returned) // a shot that a riposte sent back

namespace cue {
#define RIPOSTE_KINDS "sim/cues.inc"
#include "sim/declare_kinds.inc"
} // namespace cue

using CueKind = cue::Kind;

struct Cue {
    // The same for the same happening when a tick is predicted and then corrected.
    std::uint32_t id = 0;
    Ticks tick;
    FighterId source;
    FighterId target;
    BlowId blow;
    Vec2 position;     // the target's, or else the source's
    Heading direction; // from source to target
    EntityId source_entity;
    EntityId target_entity;
    PlayerId source_player;
    PlayerId target_player;
    RoomId room;
    ManeuverId maneuver;
    Side source_side = Side::party;
    Side target_side = Side::party;
    cue::Any what;

    [[nodiscard]] CueKind kind() const { return static_cast<CueKind>(what.index()); }
    // Its own fields. `as` throws if it is of another kind, and `if_is` gives null.
    template <class Kind> [[nodiscard]] const Kind& as() const { return std::get<Kind>(what); }
    template <class Kind> [[nodiscard]] const Kind* if_is() const {
        return std::get_if<Kind>(&what);
    }
};

// The `type` of a cue in an event log, such as combat.hit.
constexpr std::string_view event_type(CueKind kind) {
    return kind_words<cue::Any>.at(index_of(kind));
}

// None, unless the cue is a hit.
Flags<Mark> marks_of(const Cue& cue);

// The health that a hit or damage over time took from the target. 0 for any other cue.
int damage_of(const Cue& cue);

// Tells apart cues of one kind that are about different things, such as two states gained. It
// leaves amounts out, since a corrected prediction may change those.
std::uint32_t subject_of(const Cue& cue);

} // namespace riposte::sim
