// Lanes are values side by side in one of the compiler's vector types, which are worked on at once.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

// It warns that wide vectors are passed in another way without AVX. None is passed between files.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace riposte::render {

template <class Lanes> Lanes lanes_at(const void* memory) {
    Lanes lanes;
    std::memcpy(&lanes, memory, sizeof lanes);
    return lanes;
}

template <class Lanes> void put_lanes(void* memory, Lanes lanes) {
    std::memcpy(memory, &lanes, sizeof lanes);
}

template <class Lanes> bool all_zero(Lanes lanes) {
    if constexpr (sizeof lanes < sizeof(std::uint64_t)) {
        return lanes == 0;
    } else {
        const auto words = lanes_at<std::array<std::uint64_t, sizeof lanes / 8>>(&lanes);
        return (words[0] | words[1] | words[words.size() - 2] | words[words.size() - 1]) == 0;
    }
}

} // namespace riposte::render
