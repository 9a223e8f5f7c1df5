// Judging what the view has really done against the feedback contract, panels open or not.
#pragma once

#include "ui/inspector/inspector.h"

namespace riposte::ui::inspector {

// One row of the contract.
struct Tally {
    int seen = 0;
    int failed = 0;
    Sensed shown; // the latest failure, or else the latest
};
using Tallies = std::array<Tally, sim::count_of<sim::Impact>>;

bool was_felt(const render::Fired& fired);
std::string_view breach_in(const Sensed& sensed); // empty when the contract was kept
void add_to_tallies(Tallies& tallies, const Sensed& sensed);

} // namespace riposte::ui::inspector
