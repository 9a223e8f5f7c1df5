// A player's folders of a test's own, with the settings and the data kept apart.
#pragma once

#include "tests/scratch.h"

#include <cstdlib>
#include <string>

namespace riposte::game {

class Home {
public:
    Home() {
        setenv("XDG_CONFIG_HOME", file("config").c_str(), 1);
        setenv("XDG_DATA_HOME", file("data").c_str(), 1);
    }

    [[nodiscard]] std::string file(const std::string& name) const { return folder_ / name; }

private:
    ScratchFolder folder_;
};

} // namespace riposte::game
