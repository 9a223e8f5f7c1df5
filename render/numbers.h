// Reads the numbers in the art's and the sounds' files.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace riposte::render {

// Nothing, unless the whole text is a number from `least` to `most`.
inline std::optional<float> number_within(std::string_view text, float least, float most) {
    float value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc{} && end == text.data() + text.size();
    return whole && value >= least && value <= most ? std::optional{value} : std::nullopt;
}

} // namespace riposte::render
