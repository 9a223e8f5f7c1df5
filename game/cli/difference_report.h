// How replay and diff say where two runs part.
#pragma once

#include "game/replay/difference.h"
#include "support/json_fwd.h"

namespace riposte::game {

struct DifferenceReport {
    sim::Ticks tick;
    std::uint64_t hash_a = 0;
    std::uint64_t hash_b = 0;
    std::vector<FieldDifference> fields; // none for hash logs
    std::vector<std::string> notes;
};

Json difference_json(const DifferenceReport& report);
std::string difference_text(const DifferenceReport& report, std::string_view a, std::string_view b);

} // namespace riposte::game
