// Counting a plain struct's members, to show that a list of them misses none.
#pragma once

#include <cstddef>

namespace riposte {

struct AnyMember {
    template <class T> operator T() const { return {}; }
};

// An aggregate takes as many initialisers as it has members, and no more.
template <class T, class... Members> constexpr std::size_t member_count() {
    if constexpr (requires { T{Members{}..., AnyMember{}}; }) {
        return member_count<T, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

} // namespace riposte
