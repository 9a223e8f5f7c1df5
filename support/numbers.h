#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace riposte {

// Nothing, unless all of the text is a decimal number that fits.
template <class Number = int> std::optional<Number> whole_number(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace riposte
