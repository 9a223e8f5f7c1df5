// Tells the players at this screen from the rest, for both the scene and the sound.
#pragma once

#include "sim/choreography.h"

#include <algorithm>
#include <span>

namespace riposte::render {

// A fighter that nobody plays is among none, even beside an empty seat.
inline bool is_among(std::span<const sim::PlayerId> players, sim::PlayerId player) {
    return player && std::find(players.begin(), players.end(), player) != players.end();
}

} // namespace riposte::render
