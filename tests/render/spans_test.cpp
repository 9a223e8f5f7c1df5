// Each span's loop against the same sum in floating point, at lengths on both sides of eight.
#include "render/raster/spans.h"
#include "sim/math/random.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using Channels = glm::vec4;

Channels channels_in(Pixel pixel) {
    return Channels(pixel >> 24U, pixel >> 16U & 255U, pixel >> 8U & 255U, pixel & 255U) / 255.F;
}

Channels laid_over(Channels top, Pixel under) {
    return top + channels_in(under) * (1 - top[0]);
}

Channels filtered(const Pixel* row, int at) {
    return glm::mix(channels_in(row[at >> 16]), channels_in(row[(at >> 16) + 1]),
                    static_cast<float>(at & 0xffff) / 65536);
}

struct Spans : testing::TestWithParam<int> {
    // Some of it is clear and some solid, since both take short cuts.
    static Image noise(std::uint64_t bits) {
        Image image({64, 4}, {0, 0});
        for (Pixel& pixel : image.pixels) {
            bits = sim::scramble(bits);
            const auto alpha = static_cast<unsigned>(std::clamp(sim::pick(bits, -60, 316), 0, 256));
            pixel = scaled(static_cast<Pixel>(bits) | 0xff000000U, alpha);
        }
        return image;
    }

    // `exact(x)` gives each pixel of the span, and those beyond it must be as they were.
    template <class Exact> void expect_span(const Exact& exact) {
        for (int x = 0; x < count; ++x) {
            const Channels error = glm::abs(channels_in(onto[x]) - exact(x)) * 255.F;
            EXPECT_LT(std::max({error[0], error[1], error[2], error[3]}), 3.5F) << "pixel " << x;
        }
        EXPECT_EQ(result.pixels[0], before.pixels[0]);
        EXPECT_TRUE(std::equal(onto + count, onto + 63, under + count));
    }

    static constexpr Pixel tint = 0xc0a06020U;
    int count = GetParam();
    Image top = noise(1);
    Image before = noise(2);
    Image result = before;
    const Pixel* under = before.row(0) + 1;
    Pixel* onto = result.row(0) + 1; // not aligned
};

TEST_P(Spans, AreCovered) {
    cover_span(onto, count, tint);
    expect_span([&](int x) { return laid_over(channels_in(tint), under[x]); });
}

TEST_P(Spans, AreCoveredByTheRunningSumOfChanges) {
    std::array<float, 32> changes{};
    changes[1] = -0.25F;
    changes[6] = changes[9] = -0.5F;
    changes[20] = 1;
    std::array<Pixel, 32> covers{};
    EXPECT_EQ(sum_span(covers.data(), 32, changes.data(), 0), -0.25F);
    EXPECT_EQ(changes, (std::array<float, 32>{}));
    cover_span(onto, count, tint, {.each = covers.data()});
    expect_span([&](int x) {
        const float cover = x < 1 ? 0 : x < 6 || x >= 20 ? 0.25F : x < 9 ? 0.75F : 1;
        return laid_over(channels_in(tint) * cover, under[x]);
    });
}

TEST_P(Spans, AreFlashedAndKeepTheirOpacity) {
    constexpr Pixel colour = 0xffff8000U;
    flash_span(onto, count, colour, {0, 0.06F, -0.1F});
    expect_span([&](int x) {
        const float opacity = static_cast<float>(under[x] >> 24U) / 255;
        return glm::mix(channels_in(under[x]), channels_in(colour) * opacity,
                        std::clamp(0.06F * static_cast<float>(x) - 0.1F, 0.F, 1.F));
    });
}

TEST_P(Spans, AreLaidOverWithATint) {
    lay_span(onto, count, top.row(0), tint);
    expect_span(
        [&](int x) { return laid_over(channels_in(top.row(0)[x]) * channels_in(tint), under[x]); });
}

TEST_P(Spans, AreTinted) {
    tint_span(onto, count, tint);
    expect_span([&](int x) { return channels_in(under[x]) * channels_in(tint); });
}

TEST_P(Spans, AreMixed) {
    mix_spans(onto, count, top.row(0), top.row(1), 64);
    expect_span([&](int x) {
        return glm::mix(channels_in(top.row(0)[x]), channels_in(top.row(1)[x]), 0.25F);
    });
}

TEST_P(Spans, AreStretched) {
    stretch_span(onto, count, top.row(0), 20'000, 90'000);
    expect_span([&](int x) { return filtered(top.row(0), 20'000 + 90'000 * x); });
}

TEST_P(Spans, AreLaidOverWithSamplesAlongASlope) {
    lay_samples(onto, count, top, {3'000'000, 10'240}, {-76'800, 5'120});
    expect_span([&](int x) {
        const Spot at = Spot{3'000'000, 10'240} + Spot{-76'800, 5'120} * x;
        return laid_over(glm::mix(filtered(top.row(at.y >> 16), at.x),
                                  filtered(top.row((at.y >> 16) + 1), at.x),
                                  static_cast<float>(at.y & 0xffff) / 65536),
                         under[x]);
    });
}

TEST_P(Spans, AreShadedAlongARampAndPastItsEnds) {
    Ramp ramp{};
    for (unsigned step = 0; step < ramp.size(); ++step) {
        ramp[step] = scaled(tint, step * 2);
    }
    shade_span(onto, count, ramp, {0.002F, 0.02F, -0.1F}, {128});
    expect_span([&](int x) {
        const auto along = static_cast<float>(x);
        const float share = std::clamp((0.002F * along + 0.02F) * along - 0.1F, 0.F, 1.F);
        return laid_over(channels_in(tint) * share / 2.F, under[x]);
    });
}

INSTANTIATE_TEST_SUITE_P(OfLength, Spans, testing::Values(5, 8, 27));

} // namespace
} // namespace riposte::render
