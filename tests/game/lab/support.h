#pragma once

#include "game/content/load.h"
#include "support/platform.h"
#include "tests/support/messages.h"
#include "tests/support/program.h"

#include <gtest/gtest.h>

namespace riposte::game {

// A small pack that passes every gate.
inline constexpr const char* yard_file = "tests/game/lab/yard.yaml";

// One with statuses, strings and a pit, for `telegraphs` and `pacing`.
inline constexpr const char* thicket_file = "tests/game/lab/thicket.yaml";

inline SharedPack yard(std::vector<Override> overrides = {}) {
    return load_pack(yard_file, std::move(overrides));
}

inline ProcessResult run_riposte(std::vector<std::string> words) {
    words.insert(words.begin(), program_path());
    return run_process(std::move(words), 5 * 60);
}

} // namespace riposte::game
