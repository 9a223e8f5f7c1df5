// The ink round a figure or a word.
#include "render/raster/image.h"
#include "render/raster/lanes.h"

#include <algorithm>

namespace riposte::render {
namespace {

using Quad = Pixel __attribute__((vector_size(16)));
using RimLanes = std::int16_t __attribute__((vector_size(16)));
constexpr int rim_lanes = 8;

// Part of one row of the disc that a pixel on the edge adds to the rim.
struct RimTap {
    RimLanes reach; // of 255, from a pixel that is only just covered
    int offset;
};

std::vector<RimTap> rim_taps(float width, int radius, int stride) {
    std::vector<RimTap> taps;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; x += rim_lanes) {
            RimTap& tap = taps.emplace_back(RimTap{{}, y * stride + x});
            for (int lane = 0; lane < rim_lanes; ++lane) {
                const float spare = width - length_of(Point{Spot{x + lane, y}});
                tap.reach[lane] = static_cast<std::int16_t>(std::clamp(spare, -1.0F, 1.0F) * 255);
            }
        }
    }
    return taps;
}

void spread_rim(std::int16_t* cover, const std::vector<RimTap>& taps, unsigned alpha) {
    const RimLanes covered = RimLanes{} + static_cast<std::int16_t>(alpha);
    for (const RimTap& tap : taps) {
        const auto before = lanes_at<RimLanes>(cover + tap.offset);
        const RimLanes amount = tap.reach + covered;
        const RimLanes most = amount > before ? amount : before;
        put_lanes(cover + tap.offset, most);
    }
}

// How much of the rim is behind each pixel, of 255 or more. Behind an opaque one it does not count.
std::vector<std::int16_t> rim_cover(const Image& image, float width) {
    constexpr unsigned solid_enough = 100; // a lamp's halo is fainter, and gets no rim
    const int radius = static_cast<int>(width) + 1;
    const int stride = image.width;
    const std::vector<RimTap> taps = rim_taps(width, radius, stride);
    std::vector<std::int16_t> cover(image.pixels.size() + rim_lanes);
    for (int y = radius; y < image.height - radius; ++y) {
        for (int x = radius; x < image.width - radius; ++x) {
            const Pixel* at = image.row(y) + x;
            if (x + 4 < image.width &&
                (all_zero(lanes_at<Quad>(at)) ||
                 all_zero(~(lanes_at<Quad>(at - 1) & lanes_at<Quad>(at + 1) &
                            lanes_at<Quad>(at - stride) & lanes_at<Quad>(at + stride)) >>
                          24U))) {
                x += 3; // all four are clear, or deep inside
            } else if (*at >> 24U >= solid_enough) {
                std::int16_t* here = cover.data() + std::ptrdiff_t{y} * stride + x;
                *here = 255;
                if (std::min({at[-1], at[1], at[-stride], at[stride]}) >> 24U < solid_enough) {
                    spread_rim(here, taps, *at >> 24U);
                }
            }
        }
    }
    return cover;
}

} // namespace

void add_rim(Image& image, float width, Rgba colour) {
    const std::vector<std::int16_t> cover = rim_cover(image, width);
    const Pixel rim = premultiplied(colour);
    Pixel* pixels = image.pixels.data();
    for (std::size_t index = 0, count = image.pixels.size(); index < count; ++index) {
        if (all_zero(lanes_at<Quad>(&cover[index]))) {
            index += rim_lanes - 1;
        } else if (const auto amount = static_cast<unsigned>(cover[index]); amount > 0) {
            pixels[index] = over(pixels[index], scaled(rim, std::min(amount, 255U) + 1));
        }
    }
}

} // namespace riposte::render
