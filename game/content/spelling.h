// Comparing words as people type them, and suggesting the one they meant.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace riposte::game::content {

// For ids: in lower case, with dashes and spaces as underscores.
std::string folded(std::string_view word);

// For keys and keywords: folded, then without underscores, so that speedCost is speed_cost.
std::string squeezed(std::string_view word);

// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// "a, b or c".
std::string one_of(std::span<const std::string> words);

// The known word that is a slip of the fingers away, or an empty string.
std::string near_miss(std::string_view word, std::span<const std::string> known);

// "did you mean 'x'?", or failing that the choices.
std::string suggestion(std::string_view word, std::span<const std::string> known);

} // namespace riposte::game::content
