// Comparing words as people type them, and suggesting the one they meant.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::game::content {

inline constexpr std::size_t max_id_bytes = 64;

bool is_id(std::string_view text);

// Each run of the letters that ids are made of.
std::vector<std::string_view> ids_within(std::string_view text);

// For ids: in lower case, with dashes and spaces as underscores.
std::string folded(std::string_view word);

// For keys and keywords: folded, then without underscores, so that speedCost is speed_cost.
std::string squeezed(std::string_view word);

// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// The known word that is a slip of the fingers away, or an empty string.
std::string near_miss(std::string_view word, std::span<const std::string> known);

// "did you mean 'x'?", or failing that the choices.
std::string suggestion(std::string_view word, std::span<const std::string> known);

} // namespace riposte::game::content
