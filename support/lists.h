// Searching, converting and joining lists. A pointer to a member will do for a function.
#pragma once

#include "support/text.h"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace riposte {

template <std::ranges::range Items, class Value, class Part = std::identity>
bool contains(const Items& items, const Value& value, Part part = {}) {
    return std::ranges::find(items, value, part) != std::ranges::end(items);
}

template <class Items, class Convert> auto mapped(const Items& items, Convert convert) {
    std::vector<std::decay_t<decltype(std::invoke(convert, *std::begin(items)))>> results;
    results.reserve(std::size(items));
    for (const auto& item : items) {
        results.push_back(std::invoke(convert, item));
    }
    return results;
}

template <class Item> void append(std::vector<Item>& list, const std::vector<Item>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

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
