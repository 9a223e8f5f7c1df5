// How each player is marked out in a fight.
#pragma once

#include "render/shapes.h"
#include "sim/math/units.h"

#include <array>
#include <string>

namespace riposte::render {

struct PlayerLook {
    Rgba colour;
    std::string name; // empty is their fighter's
};

struct PlayerLooks {
    std::array<PlayerLook, 4> seats{
        {{rgb(0xfff6e0)}, {rgb(0x5fd4ff)}, {rgb(0xff8ad8)}, {rgb(0xc4f04a)}}};

    [[nodiscard]] const PlayerLook& of(sim::PlayerId player) const {
        return seats.at(player.index() % seats.size());
    }
};

} // namespace riposte::render
