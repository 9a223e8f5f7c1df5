// Runs another program, with no shell in between.
#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace riposte::game {

struct ProcessResult {
    int exit_code = 0; // 128 and the signal's number, if one ended it
    std::string output;
    std::string errors;
};

// The first word is the program's path. One that outlasts `patience` is killed. Throws
// std::runtime_error if it cannot be started.
ProcessResult run_process(std::vector<std::string> words, std::chrono::seconds patience);

} // namespace riposte::game
