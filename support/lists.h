// Several things as one text.
#pragma once

#include "support/text.h"

#include <functional>
#include <span>

namespace riposte {

template <class Items, class Show = std::identity>
std::string joined(const Items& items, std::string_view separator, Show show = {}) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text += before;
        text += std::invoke(show, item);
        before = separator;
    }
    return text;
}

// "a, b or c".
inline std::string one_of(std::span<const std::string> words) {
    return words.size() < 2 ? joined(words, "")
                            : joined(words.first(words.size() - 1), ", ") + " or " + words.back();
}

} // namespace riposte
