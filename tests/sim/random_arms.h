// The statuses, weapons and maneuvers of a random pack.
#pragma once

#include "tests/sim/random_fights.h"
#include "tests/sim/random_stream.h"

#include <ostream>

namespace riposte::sim {

inline constexpr int kinds_of_row = 5; // of weapon (w0...), maneuver (m0...) and entity (e0...)

std::string any_status(Stream& dice);
void write_statuses(std::ostream& out, Stream& dice, const StatNames& names);
void write_arms(std::ostream& out, Stream& dice, const StatNames& names);

} // namespace riposte::sim
