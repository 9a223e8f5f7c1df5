// The lines that `drive` reads. docs/driving.md lists their keys.
#pragma once

#include "sim/command.h"

#include <string_view>
#include <vector>

namespace riposte::game {

struct DriverOrders {
    std::vector<sim::command::Any> commands; // for the first of the ticks
    int ticks = 1;
};

// Throws BadInput that names what makes no sense.
DriverOrders parse_orders(std::string_view line);

} // namespace riposte::game
