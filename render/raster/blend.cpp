#include "render/raster/blend.h"

#include "render/raster/spans.h"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace riposte::render {
namespace {

bool is_copied(const Image& picture, Rgba tint) {
    return picture.opaque && tint == Rgba{};
}

// Where samples fall along one side of a picture, with 16 fractional bits.
struct Sampling {
    int first = 0;
    int pace = 0;

    Sampling(int pixel, float corner, float stretch)
        : first(fixed_point((static_cast<float>(pixel) + 0.5F - corner) / stretch - 0.5F)),
          pace(fixed_point(1 / stretch)) {}
    [[nodiscard]] int at(int sample) const { return first + pace * sample; }
};

// Samples that fall beyond an end of the row repeat that end.
void stretch_row(std::vector<Pixel>& stretched, const Pixel* row, int width, Sampling across) {
    int first = 0;
    int end = static_cast<int>(stretched.size());
    for (; first < end && across.at(first) < 0; ++first) {
        stretched[static_cast<std::size_t>(first)] = row[0];
    }
    for (; first < end && across.at(end - 1) >> 16 >= width - 1; --end) {
        stretched[static_cast<std::size_t>(end - 1)] = row[width - 1];
    }
    stretch_span(stretched.data() + first, end - first, row, across.at(first), across.pace);
}

} // namespace

Target Target::within(Spot from, Spot to) const {
    return {pixels, stride, glm::max(least, from), glm::min(most, to)};
}

Target target_of(Image& image) {
    return {image.pixels.data(), image.width, {0, 0}, image.size()};
}

void blend(Target target, const Image& picture, Spot corner, Rgba tint) {
    target = target.within(corner, corner + picture.size());
    const int count = target.most.x - target.least.x;
    for (int y = target.least.y; y < target.most.y && count > 0; ++y) {
        Pixel* onto = target.row(y) + target.least.x;
        const Pixel* top = picture.row(y - corner.y) + (target.least.x - corner.x);
        if (is_copied(picture, tint)) {
            std::copy_n(top, count, onto);
        } else {
            lay_span(onto, count, top, premultiplied(tint));
        }
    }
}

void blend_stretched(Target target, const Image& picture, Point corner, float stretch, Rgba tint) {
    // An opaque tile reaches a hair under the next, so that rounding leaves no gap between them.
    const float lap = picture.opaque && tint.alpha == 255 ? 0.1F : 0;
    target =
        target.within(nearest(corner), nearest(corner + Point{picture.size()} * stretch + lap));
    const Spot size = target.most - target.least;
    if (size.x <= 0 || size.y <= 0 || picture.empty()) {
        return;
    }
    const Sampling across{target.least.x, corner.x, stretch};
    const Sampling down{target.least.y, corner.y, stretch};
    // A stretched row serves every row of the target that lies next to it.
    std::vector<Pixel> mixed(static_cast<std::size_t>(size.x));
    std::array rows{mixed, mixed};
    std::array held{-1, -1};
    const auto stretched = [&](int y) {
        y = std::clamp(y, 0, picture.height - 1);
        const auto slot = static_cast<std::size_t>(y % 2);
        if (std::exchange(held[slot], y) != y) {
            stretch_row(rows[slot], picture.row(y), picture.width, across);
        }
        return rows[slot].data();
    };
    const bool copied = is_copied(picture, tint);
    for (int y = 0; y < size.y; ++y) {
        Pixel* onto = target.row(target.least.y + y) + target.least.x;
        const int at = down.at(y);
        mix_spans(copied ? onto : mixed.data(), size.x, stretched(at >> 16),
                  stretched((at >> 16) + 1), static_cast<unsigned>(at >> 8) & 255U);
        if (!copied) {
            lay_span(onto, size.x, mixed.data(), premultiplied(tint));
        }
    }
}

void blend(Target target, Rgba colour) {
    const int count = target.most.x - target.least.x;
    for (int y = target.least.y; y < target.most.y && count > 0; ++y) {
        cover_span(target.row(y) + target.least.x, count, premultiplied(colour));
    }
}

void multiply(Image& image, Rgba colour) {
    if (colour != Rgba{}) {
        tint_span(image.pixels.data(), image.width * image.height, premultiplied(colour));
    }
}

void make_silhouette(Image& image, Rgba colour) {
    for (Pixel& pixel : image.pixels) {
        pixel = scaled(premultiplied(colour), (pixel >> 24U) + 1);
    }
}

void cut_out(Image& image, const Image& shape) {
    for (std::size_t index = 0; index < shape.pixels.size(); ++index) {
        if (const Pixel solid = shape.pixels[index]; solid != 0) {
            image.pixels[index] = scaled(image.pixels[index], 256 - (solid >> 24U));
        }
    }
}

} // namespace riposte::render
