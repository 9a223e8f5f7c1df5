// The sounds that come from who is fighting: weapons, bodies, voices and bosses.
#pragma once

#include "render/audio/director.h"

namespace riposte::render::sound {

// The swing or the hit of the weapon that a cue's source wields. Empty if it has no family, or if
// the cue is not the weapon's doing.
std::string weapon_sound(const sim::Stage& stage, const sim::Cue& cue,
                         const sim::Choreography& choreography);
std::string body_sound(const sim::Stage& stage, const sim::Cue& cue); // of what a wound strikes

// The first fighter in the room who has music of their own, or null.
const sim::Figure* musical_figure(const sim::Stage& stage, const sim::Choreography& choreography,
                                  sim::RoomId room);

// Voices, and the stings of bosses. One voice cries at a time, and none over the start of a tell.
class Cries {
public:
    std::vector<Call> of_cue(const sim::Stage& stage, const sim::Cue& cue,
                             const sim::Choreography& choreography, const Listener& listener);
    std::vector<Call> entrances(const sim::Stage& stage, const sim::Choreography& choreography,
                                const Listener& listener);

private:
    sim::Ticks cried_ = sim::long_ago;
    std::vector<sim::FighterId> entered_;
};

} // namespace riposte::render::sound
