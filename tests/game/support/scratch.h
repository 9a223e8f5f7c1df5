// A folder that a test may fill, and ways to check what an error says.
#pragma once

#include "game/support/error.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

namespace riposte::game {

// Its name has a space and an accent, as real ones do. It also stands in for the player's data
// folder, so that no test touches the real one.
class ScratchFolder {
public:
    ScratchFolder() : path_(testing::TempDir() + "riposte \xC3\xA9 XXXXXX") {
        EXPECT_NE(mkdtemp(path_.data()), nullptr);
        setenv("XDG_DATA_HOME", path_.c_str(), 1);
        setenv("XDG_CONFIG_HOME", path_.c_str(), 1);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::string& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ + '/' + name; }

private:
    std::string path_;
};

template <class Action> std::string refusal_of(const Action& action) {
    try {
        action();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "(it was accepted)";
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view words) {
    if (text.find(words) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << '"' << words << "\" is not in: " << text;
}

} // namespace riposte::game
