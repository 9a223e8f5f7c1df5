// Runs work on untrusted input where it cannot hang or crash the program, or use up its memory.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace riposte {

struct Allowance {
    unsigned processor_seconds = 1;
    std::size_t bytes = 0; // beyond what the program holds already
};

// What `work` returns in a child process, or nothing if it crashes, throws or exceeds its
// allowance.
std::optional<std::string> run_confined(Allowance allowance,
                                        const std::function<std::string()>& work);

} // namespace riposte
