#include "render/raster/spans.h"

#include "render/raster/lanes.h"

#include <algorithm>

// GCC builds such a function twice, and runs the AVX2 one on a processor that has it. Everything
// that it calls must be inlined, which needs the optimiser.
#if defined(__x86_64__) && defined(__OPTIMIZE__) && !defined(__clang__)
#define RIPOSTE_WIDE __attribute__((flatten, target_clones("avx2", "default")))
#else
#define RIPOSTE_WIDE
#endif

namespace riposte::render {
namespace {

using Octet = Pixel __attribute__((vector_size(32)));
using OctetHalves = std::uint16_t __attribute__((vector_size(32)));
using OctetPairs = std::uint64_t __attribute__((vector_size(32)));
using OctetWholes = int __attribute__((vector_size(32)));
using OctetReals = float __attribute__((vector_size(32)));

template <class To, class From> To recast(From lanes) {
    return lanes_at<To>(&lanes);
}

// Each of these gives every pixel of an octet what its namesake gives one pixel.
using render::blended, render::over;

Octet blended(Octet from, Octet to, Octet shares) {
    const auto a = recast<OctetHalves>(from);
    const auto b = recast<OctetHalves>(to);
    const auto share = recast<OctetHalves>(shares | shares << 16U);
    const OctetHalves rest = 256 - share;
    return recast<Octet>(((a & 255) * rest + (b & 255) * share) >> 8 |
                         (((a >> 8) * rest + (b >> 8) * share) & 0xff00));
}

Octet over(Octet top, Octet under) {
    return top + blended(under, Octet{}, top >> 24U);
}

Pixel tinted(Pixel pixel, Pixel tint) {
    const auto channel = [=](unsigned shift) {
        return (pixel >> shift & 255U) * ((tint >> shift & 255U) + 1) >> 8U << shift;
    };
    return channel(24) | channel(16) | channel(8) | channel(0);
}

Octet tinted(Octet pixels, Pixel tint) {
    const auto a = recast<OctetHalves>(pixels);
    const auto by = recast<OctetHalves>(Octet{} + tint);
    return recast<Octet>((a & 255) * ((by & 255) + 1) >> 8 | ((a >> 8) * ((by >> 8) + 1) & 0xff00));
}

// 0, 1, 2 and so on.
Pixel counting(Pixel /*kind*/) {
    return 0;
}

Octet counting(Octet /*kind*/) {
    return Octet{0, 1, 2, 3, 4, 5, 6, 7};
}

// The pixel at `where(lane)` for each lane, and the one on its right.
template <class Where> std::array<Pixel, 2> neighbours(Pixel /*kind*/, const Where& where) {
    return {where(0)[0], where(0)[1]};
}

struct Neighbours {
    Octet left;
    Octet right;
};

template <class Where> Neighbours neighbours(Octet /*kind*/, const Where& where) {
    const auto pair = [&](int lane) { return lanes_at<std::uint64_t>(where(lane)); };
    const auto first = recast<Octet>(OctetPairs{pair(0), pair(1), pair(4), pair(5)});
    const auto second = recast<Octet>(OctetPairs{pair(2), pair(3), pair(6), pair(7)});
    return {__builtin_shufflevector(first, second, 0, 2, 8, 10, 4, 6, 12, 14),
            __builtin_shufflevector(first, second, 1, 3, 9, 11, 5, 7, 13, 15)};
}

// How far each sample from the `x`th on lies between two pixels, of 256.
template <class Pixels> Pixels shares_between(Pixels kind, int x, int at, int pace) {
    return (counting(kind) * static_cast<Pixel>(pace) + static_cast<Pixel>(at + pace * x)) >> 8U &
           255U;
}

// Shares as whole numbers from 0 to `most`.
Octet steps_of(OctetReals shares, float most) {
    shares = shares > 0 ? shares : 0;
    return recast<Octet>(__builtin_convertvector((shares < 1 ? shares : 1) * most, OctetWholes));
}

Octet steps_along(Octet /*kind*/, int first, Parabola share, float most) {
    const OctetReals x = OctetReals{0, 1, 2, 3, 4, 5, 6, 7} + static_cast<float>(first);
    return steps_of((share.a * x + share.b) * x + share.c, most);
}

Pixel steps_along(Pixel /*kind*/, int x, Parabola share, float most) {
    return steps_along(Octet{}, x, share, most)[0];
}

Pixel shades_at(const Ramp& ramp, Pixel step) {
    return ramp[step];
}

Octet shades_at(const Ramp& ramp, Octet steps) {
    return Octet{ramp[steps[0]], ramp[steps[1]], ramp[steps[2]], ramp[steps[3]],
                 ramp[steps[4]], ramp[steps[5]], ramp[steps[6]], ramp[steps[7]]};
}

template <class Pixels> Pixels covered(Pixels pixels, Cover cover, int x) {
    return blended(Pixels{}, pixels,
                   cover.each != nullptr ? lanes_at<Pixels>(cover.each + x)
                                         : Pixels{} + cover.even);
}

// Calls `work(x, clear)` for each eight pixels with an Octet, and for each one left with a Pixel.
template <class Work> void along_span(int count, const Work& work) {
    int x = 0;
    for (; x + octet_lanes <= count; x += octet_lanes) {
        work(x, Octet{});
    }
    for (; x < count; ++x) {
        work(x, Pixel{});
    }
}

template <class Pixels> void lay_on(Pixel* onto, Pixels top) {
    put_lanes(onto, over(top, lanes_at<Pixels>(onto)));
}

} // namespace

RIPOSTE_WIDE float sum_span(Pixel* covers, int count, float* changes, float sum) {
    constexpr OctetReals none{};
    for (int x = 0; x < count; x += octet_lanes) {
        auto sums = lanes_at<OctetReals>(changes + x);
        put_lanes(changes + x, none);
        sums += __builtin_shufflevector(sums, none, 8, 0, 1, 2, 8, 4, 5, 6);
        sums += __builtin_shufflevector(sums, none, 8, 8, 0, 1, 8, 8, 4, 5);
        sums += __builtin_shufflevector(sums, none, 8, 8, 8, 8, 3, 3, 3, 3) + sum;
        sum = sums[octet_lanes - 1];
        put_lanes(covers + x, steps_of(sums < 0 ? -sums : sums, full_cover));
    }
    return sum;
}

RIPOSTE_WIDE void cover_span(Pixel* onto, int count, Pixel colour, Cover cover) {
    if (cover.each != nullptr) {
        along_span(count,
                   [=](int x, auto clear) { lay_on(onto + x, covered(clear + colour, cover, x)); });
    } else if (colour = scaled(colour, cover.even); colour >> 24U == 255) {
        along_span(count, [=](int x, auto clear) { put_lanes(onto + x, clear + colour); });
    } else {
        along_span(count, [=](int x, auto clear) { lay_on(onto + x, clear + colour); });
    }
}

RIPOSTE_WIDE void lay_span(Pixel* onto, int count, const Pixel* top, Pixel tint) {
    along_span(count, [=](int x, auto clear) {
        if (const auto pixels = lanes_at<decltype(clear)>(top + x); !all_zero(pixels)) {
            lay_on(onto + x, tint == no_tint ? pixels : tinted(pixels, tint));
        }
    });
}

RIPOSTE_WIDE void tint_span(Pixel* pixels, int count, Pixel tint) {
    along_span(count, [=](int x, auto clear) {
        put_lanes(pixels + x, tinted(lanes_at<decltype(clear)>(pixels + x), tint));
    });
}

RIPOSTE_WIDE void mix_spans(Pixel* mixed, int count, const Pixel* from, const Pixel* to,
                            unsigned share) {
    along_span(count, [=](int x, auto clear) {
        using Pixels = decltype(clear);
        put_lanes(mixed + x,
                  blended(lanes_at<Pixels>(from + x), lanes_at<Pixels>(to + x), clear + share));
    });
}

RIPOSTE_WIDE void stretch_span(Pixel* stretched, int count, const Pixel* source, int at, int pace) {
    along_span(count, [=](int x, auto clear) {
        const auto [left, right] =
            neighbours(clear, [=](int lane) { return source + ((at + pace * (x + lane)) >> 16); });
        put_lanes(stretched + x, blended(left, right, shares_between(clear, x, at, pace)));
    });
}

RIPOSTE_WIDE void lay_samples(Pixel* onto, int count, const Image& sheet, Spot at, Spot pace) {
    along_span(count, [=, pixels = sheet.pixels.data(), stride = sheet.width](int x, auto clear) {
        const auto corner = [=](int lane) {
            const Spot spot = at + pace * (x + lane);
            return pixels + std::ptrdiff_t{spot.y >> 16} * stride + (spot.x >> 16);
        };
        const auto [top_left, top_right] = neighbours(clear, corner);
        const auto [left, right] =
            neighbours(clear, [=](int lane) { return corner(lane) + stride; });
        if (!all_zero(top_left | top_right | left | right)) {
            const auto across = shares_between(clear, x, at.x, pace.x);
            lay_on(onto + x,
                   blended(blended(top_left, top_right, across), blended(left, right, across),
                           shares_between(clear, x, at.y, pace.y)));
        }
    });
}

RIPOSTE_WIDE void shade_span(Pixel* onto, int count, const Ramp& ramp, Parabola share,
                             Cover cover) {
    along_span(count, [=, &ramp](int x, auto clear) {
        lay_on(onto + x, covered(shades_at(ramp, steps_along(clear, x, share, 127)), cover, x));
    });
}

RIPOSTE_WIDE void flash_span(Pixel* pixels, int count, Pixel colour, Parabola share) {
    along_span(count, [=](int x, auto clear) {
        const auto before = lanes_at<decltype(clear)>(pixels + x);
        put_lanes(pixels + x, blended(before, blended(clear, clear + colour, (before >> 24U) + 1),
                                      steps_along(clear, x, share, 256)));
    });
}

} // namespace riposte::render
