// Lets a fuzzer check itself: one whose sound input is refused would run on and find nothing.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace riposte::game {

inline void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "this fuzzer needs %s\n", what);
        std::abort();
    }
}

} // namespace riposte::game
