// The draws that random packs and commands are made from.
#pragma once

#include "sim/math/random.h"
#include "sim/vocabulary.h"

#include <initializer_list>
#include <span>
#include <string>

namespace riposte::sim {

struct Stream {
    std::uint64_t state = 0;
    std::span<const int> script; // drawn first

    int between(int least, int most) {
        if (script.empty()) {
            return pick(state = scramble(state), least, most);
        }
        const int choice = script.front();
        script = script.subspan(1);
        return least + choice % (most - least + 1);
    }
    bool one_in(int odds) { return between(1, odds) == odds; }
    std::string of(std::initializer_list<const char*> words) {
        return words.begin()[between(0, static_cast<int>(words.size()) - 1)];
    }
    template <NamedEnum Enum> std::string word() {
        return std::string(name_of(static_cast<Enum>(between(0, count_of<Enum> - 1))));
    }
    const char* flag(int odds) { return one_in(odds) ? "true" : "false"; }
};

} // namespace riposte::sim
