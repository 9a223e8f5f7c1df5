// Tells a read from an answer that was right but mistimed, which the cues say only between them.
#pragma once

#include "sim/choreography.h"
#include "sim/stage.h"

#include <optional>

namespace riposte::render {

// Whether a read on the cue's own tick settled it.
bool was_read(const sim::Choreography& now, const sim::Cue& cue);

struct Mistimed {
    sim::PlayerId player;
    sim::Action answer = sim::Action::none; // a guard or a brace is early, and a reposition late
};

// Only a drill points these out: in a real fight, an early stance is a fair choice.
std::optional<Mistimed> mistimed_in_drill(const sim::Stage& stage, const sim::Choreography& now,
                                          const sim::Cue& cue);

} // namespace riposte::render
