// Finding the part of a file that a syntax error spoils, so that the rest can still be checked.
#pragma once

#include <string_view>

namespace riposte::game::content {

struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
};

// Whole lines round a slip. Both begin with its section or, where that is a list, with its entry.
// So no entry is left in part, or falls to the wrong list.
struct Spoiled {
    Stretch entry;   // up to the list's next entry, if it plainly has one
    Stretch section; // up to the next top-level section
};

Spoiled spoiled_by_slip(std::string_view text, std::size_t offset);

} // namespace riposte::game::content
