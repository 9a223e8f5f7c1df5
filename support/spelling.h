// Comparing words as people type them, and suggesting the one they meant.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riposte {

inline constexpr std::size_t max_id_bytes = 64;

bool is_id(std::string_view text);

// Equal for ids that differ only in letter case, in any script, or in dashes, spaces and
// underscores.
std::string folded_id(std::string_view id);

// The same, but only the capitals of Latin-1 are lowered. Pack format 1 sorts its rows by this, and
// lets two rows differ in nothing but the case of other letters.
std::string canonical_id(std::string_view id);

// The id that is canonically the same, or failing that the first that folds to the same.
std::optional<std::size_t> position_of_id(std::span<const std::string> ids, std::string_view id);

// For keys and keywords: canonical, then without underscores, so that speedCost is speed_cost.
std::string squeezed(std::string_view word);

// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// The known word that is a typo away, or an empty string.
std::string near_miss(std::string_view word, std::span<const std::string> known);

// "did you mean 'x'?", or failing that the choices.
std::string suggestion(std::string_view word, std::span<const std::string> known);

} // namespace riposte
