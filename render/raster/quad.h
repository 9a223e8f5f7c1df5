// Four pixels side by side, worked on at once. Each result is that of the same sum on one pixel.
#pragma once

#include "render/raster/image.h"

#include <bit>
#include <cstring>

namespace riposte::render {

using Quad = Pixel __attribute__((vector_size(16)));
using QuadHalves = std::uint16_t __attribute__((vector_size(16)));
using QuadPairs = std::uint64_t __attribute__((vector_size(16)));

template <class Lanes = Quad> Lanes lanes_at(const void* memory) {
    Lanes lanes;
    std::memcpy(&lanes, memory, sizeof lanes);
    return lanes;
}

inline bool all_zero(Quad quad) {
    const auto pairs = std::bit_cast<QuadPairs>(quad);
    return (pairs[0] | pairs[1]) == 0;
}

// Each pixel has its own share, from 0 to 256.
inline Quad blended(Quad from, Quad to, Quad shares) {
    const auto a = std::bit_cast<QuadHalves>(from);
    const auto b = std::bit_cast<QuadHalves>(to);
    const auto share = std::bit_cast<QuadHalves>(shares | shares << 16U);
    const QuadHalves rest = 256 - share;
    return std::bit_cast<Quad>(((a & 255) * rest + (b & 255) * share) >> 8 |
                               (((a >> 8) * rest + (b >> 8) * share) & 0xff00));
}

inline Quad over(Quad top, Quad under) {
    return top + blended(under, Quad{}, top >> 24U);
}

// Onto the first `count` pixels there, or four if there are more.
inline void lay_quad(Quad top, Pixel* onto, int count) {
    if (count >= 4) {
        const Quad result = over(top, lanes_at(onto));
        std::memcpy(onto, &result, sizeof result);
        return;
    }
    for (int lane = 0; lane < count; ++lane) {
        onto[lane] = over(top[lane], onto[lane]);
    }
}

} // namespace riposte::render
