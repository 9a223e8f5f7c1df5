// Which sounds a tick calls for, and how much of the music.
#pragma once

#include "render/audio/audio.h"
#include "render/audio/mixing.h"
#include "render/stirs.h"

namespace riposte::render::sound {

struct Call {
    std::string sound;
    float gain = 1;
    float pan = 0;
    std::string otherwise{}; // plays if there is no such sound
};

// The warning of a hazard that spares the party. Its cue has no side, so its tell is asked.
bool is_false_alarm(const sim::Cue& cue, const sim::Choreography& choreography);

// Keeps statuses from drowning the tells: each is heard twice a second at most, and ten in all.
class StatusChatter {
public:
    // True of any cue that is not a status's.
    bool lets_through(const sim::Stage& stage, const sim::Cue& cue, sim::Ticks now);

private:
    Stirs stirs_;
    sim::Ticks ticked_ = sim::long_ago;
    sim::Ticks heard_ = sim::long_ago;
};

// Panned to where the cue happened, and quieter if it does not touch a local player.
Call placed_call(std::string sound, const sim::Cue& cue, const Listener& listener);
std::vector<Call> calls_for(const sim::Stage& stage, const sim::Cue& cue,
                            const sim::Choreography& choreography, const Listener& listener);
std::vector<Call> footsteps(const sim::Stage& stage, const sim::Choreography& choreography,
                            const Listener& listener);
// The boss stem's gain is that of the fight; whoever chooses the piece says if it has one.
StemGains mood_of(const sim::Choreography& choreography, const Listener& listener);

} // namespace riposte::render::sound
