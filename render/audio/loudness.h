// Whether a sound can be heard as the answer to an event.
#pragma once

#include "render/audio/synth.h"

namespace riposte::render::sound {

inline constexpr float faintest_heard = 0.003F; // 50 dB under full scale

// The RMS of the loudest 20 ms in the clip's first quarter second, less what lies under 100 Hz.
// A sound that starts later, or is too low for a small speaker, tells a player nothing.
float loudness_of(const Clip& clip);

} // namespace riposte::render::sound
