// What cues and commands share: each is one of several kinds, and each kind has its own fields.
// sim/declare_kinds.inc makes the kinds from a table.
#pragma once

#include "sim/vocabulary.h"

#include <variant>

namespace riposte::sim {

template <class T, class Record>
concept Is = std::is_same_v<std::remove_const_t<T>, Record>;

template <class Ignored, class... Kinds> using VariantOfRest = std::variant<Kinds...>;

// One of each kind, with its fields at their defaults, in the order of the table.
template <class Any> inline constexpr std::nullptr_t blanks = nullptr;
template <class... Kinds>
inline constexpr std::array<std::variant<Kinds...>, sizeof...(Kinds)>
    blanks<std::variant<Kinds...>>{Kinds{}...};

// What files and scripts call each kind, in the same order.
template <class Any> inline constexpr std::nullptr_t kind_words = nullptr;
template <class... Kinds>
inline constexpr std::array kind_words<std::variant<Kinds...>>{Kinds::word...};

} // namespace riposte::sim
