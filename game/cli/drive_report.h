// The lines that `drive` writes. They are made from the choreography, so they tell only what a
// player can see. docs/driving.md lists their fields.
#pragma once

#include "game/content/pack.h"
#include "sim/choreography.h"

namespace riposte::game {

class DriverReporter {
public:
    DriverReporter(SharedPack pack, sim::PlayerId player);

    std::string line_for(const sim::Choreography& seen); // with no line end

private:
    SharedPack pack_;
    sim::PlayerId player_;
    sim::RoomId described_; // the room whose floor plan the driver was last given
};

} // namespace riposte::game
