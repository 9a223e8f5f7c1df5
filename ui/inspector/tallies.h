// Counts how often the view kept the feedback contract, even while the panels are closed.
#pragma once

#include "ui/inspector/inspector.h"

namespace riposte::ui::inspector {

// One row of the contract.
struct Tally {
    int seen = 0;
    int failed = 0;
    CueFeedback shown; // the latest failure, or else the latest
};
using Tallies = std::array<Tally, sim::count_of<sim::Impact>>;

bool was_felt(const render::Fired& fired);
std::string_view breach_in(const CueFeedback& feedback); // empty when the contract was kept
void add_to_tallies(Tallies& tallies, const CueFeedback& feedback);

} // namespace riposte::ui::inspector
