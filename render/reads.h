// Tells a read from an answer that was right but mistimed, which the cues say only between them.
#pragma once

#include "sim/choreography.h"
#include "sim/stage.h"

#include <array>
#include <optional>

namespace riposte::render {

struct ReadKind {
    sim::Feat feat;
    sim::Action answer;
    const char* word;
};

inline constexpr std::array<ReadKind, 4> read_kinds{
    {{sim::Feat::riposte, sim::Action::guard, "RIPOSTE"},
     {sim::Feat::stand_firm, sim::Action::brace, "STOOD FIRM"},
     {sim::Feat::outflank_guard, sim::Action::reposition, "OUTFLANK"},
     {sim::Feat::strike_brace, sim::Action::attack, "STRIKE"}}};

// Null for a feat that is not one of the four reads.
constexpr const ReadKind* read_kind(sim::Feat feat) {
    for (const ReadKind& kind : read_kinds) {
        if (kind.feat == feat) {
            return &kind;
        }
    }
    return nullptr;
}

// Whether a read on the cue's own tick settled it.
bool was_read(const sim::Choreography& now, const sim::Cue& cue);

// A slam's hit has no source. This is the `slammed` cue that says who pushed, or null.
const sim::Cue* push_behind(const sim::Choreography& now, const sim::Cue& hit);

struct Mistimed {
    sim::PlayerId player;
    sim::Action answer = sim::Action::none; // a guard or a brace is early, and a reposition late
};

// Only a drill points these out: in a real fight, an early stance is a fair choice.
std::optional<Mistimed> mistimed_in_drill(const sim::Stage& stage, const sim::Choreography& now,
                                          const sim::Cue& cue);

} // namespace riposte::render
