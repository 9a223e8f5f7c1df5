// A replay's choreography, kept compressed until someone looks at it.
#pragma once

#include "game/content/pack.h"
#include "sim/choreography.h"

namespace riposte::game {

struct PackedChoreography; // see game/replay/opening.h

// A copy shares the packed ticks, and remembers its own place in them.
class RecordedChoreography {
public:
    RecordedChoreography() = default;
    RecordedChoreography(std::shared_ptr<const PackedChoreography> packed, SharedPack pack);

    // The tick must be one of the replay's. What comes back is safe to draw on the pack's stage,
    // and valid until the next call. Throws BadInput.
    const sim::Choreography& at(sim::Ticks tick);

    // Whether `seen` is what was recorded for its tick, in every field that the file has.
    bool matches(const sim::Choreography& seen);

private:
    std::shared_ptr<const PackedChoreography> packed_;
    SharedPack pack_;
    std::vector<sim::Choreography> unpacked_; // the chunk that was last looked at
};

} // namespace riposte::game
