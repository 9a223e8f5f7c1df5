// The picture of a state, which the scene, the HUD and the inspector all show.
#pragma once

#include "sim/choreography.h"

#include <string>

namespace riposte::render {

inline std::string state_icon(sim::State state) {
    return std::string{"state_"}.append(sim::name_of(state));
}

} // namespace riposte::render
