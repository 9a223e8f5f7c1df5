// Runs gates over packs, and reports on them.
#pragma once

#include "game/lab/gates/probe.h"
#include "game/lab/parallel.h"

namespace riposte::game {

struct VerifyPlan {
    std::vector<Gate> gates;
    std::vector<Trial> trials; // a pack's together
    // Otherwise the view's variants are spread over each pack's encounters, and the drawn runs
    // stop early.
    bool thorough = false;
};

// In the order of the trials, and within each in the order of the gates.
std::vector<Verdict> run_gates(const VerifyPlan& plan, const Prober& prober,
                               const Workers& workers);

// At least one gate applied, and all that did passed.
bool all_hold(const std::vector<Verdict>& verdicts);

// Something was planted, and the gate that it is for saw no fault.
bool went_uncaught(Plant plant, const std::vector<Verdict>& verdicts);

std::string verdicts_text(const std::vector<Verdict>& verdicts, Plant plant = Plant::none);
std::string verdicts_json(const std::vector<Verdict>& verdicts);

} // namespace riposte::game
