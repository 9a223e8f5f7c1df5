// The real program, which is built beside the tests.
#pragma once

#include "support/folders.h"

#include <filesystem>
#include <string>

namespace riposte {

inline std::string program_path() {
    return std::filesystem::path(executable_path()).replace_filename("riposte");
}

} // namespace riposte
