// How replay and diff say where two runs part.
#pragma once

#include "game/cli/command.h"
#include "game/replay/difference.h"

namespace riposte::game {

struct DifferenceReport {
    sim::Ticks tick;
    std::uint64_t hash_a = 0;
    std::uint64_t hash_b = 0;
    std::vector<FieldDifference> fields; // none for hash logs
    std::vector<std::string> notes;
};

// What replay or diff found.
struct Judgement {
    ExitCode code = ExitCode::done;
    std::string text;
    Json details = Json::object(); // further fields of the JSON report
};

std::string_view status_of(const Judgement& judgement); // as the JSON report has it

// Prints `text` and the judgement's own, or with --json `report` and the judgement's details.
ExitCode print_judgement(const Arguments& arguments, const Judgement& judgement,
                         const std::string& text, Json report);

// `a` and `b` name the two sides.
Judgement as_judgement(const DifferenceReport& report, std::string_view a, std::string_view b);

} // namespace riposte::game
