// WAV and OGG files, read by libsndfile and converted by SDL. A failure is a BadInput that gives
// the reason and leaves naming the file to the caller.
#pragma once

#include "render/audio/synth.h"

namespace riposte::render::sound {

// Reads only the header, and holds it to the limits.
Recording examine_recording(const std::string& path);

// A second at a time, so it needs little memory beyond what it returns.
Clip decode(const Recording& recording, float pitch_ratio = 1, const std::stop_token& stop = {});

// Reads it to the end and keeps nothing. It throws where decode would.
void listen_through(const Recording& recording);

} // namespace riposte::render::sound
