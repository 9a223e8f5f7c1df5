#include "render/rooms/light.h"

#include "render/dice.h"
#include "render/raster/key.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr float dimmest_floor = 0.165F;
constexpr float bright_floor = 0.4F; // light beyond this counts for half

glm::vec3 shares_of(Rgba colour) {
    return glm::vec3{colour.red, colour.green, colour.blue} / 255.0F;
}

float brightness(glm::vec3 light, Rgba surface) {
    const glm::vec3 seen = light * shares_of(surface);
    return 0.4F * seen.x + 0.48F * seen.y + 0.12F * seen.z + 0.001F;
}

// Smooth blotches from 0 to 1, so that no two stretches of floor are equally bright.
float blotch(Point place) {
    const Spot corner = nearest(place - 0.5F);
    Point share = place - Point{corner};
    share = share * share * (3.0F - 2.0F * share);
    const auto at = [&](int x, int y) {
        return Dice{Key::of(corner.x + x, corner.y + y).value}.share();
    };
    return std::lerp(std::lerp(at(0, 0), at(1, 0), share.x), std::lerp(at(0, 1), at(1, 1), share.x),
                     share.y);
}

float vignette(Point place, Rect floor) {
    const Point half{floor.width / 2 + 40, floor.height / 2 + 130};
    const Point fade{std::min(half.x, 640.0F), std::min(half.y, 360.0F)};
    const Point offset = place - floor.centre() + Point{0, 36};
    const float x = std::max(0.0F, std::abs(offset.x) - half.x + fade.x) / fade.x;
    const float y = std::max(0.0F, std::abs(offset.y) - half.y + fade.y) / fade.y;
    return std::clamp(1.27F - 0.47F * (x * x + y * y), 0.26F, 1.0F);
}

} // namespace

LightMap::LightMap(Rect bounds, Rect floor, Rgba floor_colour, Rgba ambient,
                   const std::vector<Lamp>& lamps)
    : corner_(bounds.x, bounds.y),
      cell_size_(std::max(8.0F, std::max(bounds.width, bounds.height) / 600)),
      cells_(nearest(Point{bounds.width, bounds.height} / cell_size_) + 3),
      light_(static_cast<std::size_t>(cells_.x) * static_cast<std::size_t>(cells_.y),
             shares_of(ambient) *
                 std::clamp(dimmest_floor / brightness(shares_of(ambient), floor_colour), 1.0F,
                            1.9F)) {
    for (const Lamp& lamp : lamps) {
        add(lamp);
    }
    for (int row = 0; row < cells_.y; ++row) {
        for (int column = 0; column < cells_.x; ++column) {
            const Point place = place_of(column, row);
            const float height = std::clamp(0.96F + place.y / 900, 0.74F, 1.0F);
            const float wear =
                0.86F + 0.18F * blotch(place / Point{130, 80}) + 0.1F * blotch(place / 27.0F);
            const float bright = brightness(cell(column, row), floor_colour);
            const float glare = std::max(0.0F, 1 - bright_floor / bright) *
                                std::clamp(place.y / 30 + 1, 0.0F, 1.0F);
            cell(column, row) *= height * wear * vignette(place, floor) * (1 - glare / 2);
        }
    }
}

glm::vec3& LightMap::cell(int column, int row) {
    return *(light_.begin() + std::ptrdiff_t{row} * cells_.x + column);
}

Point LightMap::place_of(int column, int row) const {
    return corner_ + Point{Spot{column, row}} * cell_size_;
}

void LightMap::add(const Lamp& lamp) {
    const Spot least = nearest((lamp.offset - lamp.radii - corner_) / cell_size_);
    const Spot most = nearest((lamp.offset + lamp.radii - corner_) / cell_size_);
    const glm::vec3 colour = shares_of(lamp.colour) * lamp.strength;
    for (int row = std::max(0, least.y); row <= std::min(most.y, cells_.y - 1); ++row) {
        for (int column = std::max(0, least.x); column <= std::min(most.x, cells_.x - 1);
             ++column) {
            const float distance = length_of((place_of(column, row) - lamp.offset) / lamp.radii);
            if (distance < 1) {
                cell(column, row) += colour * std::pow(1 - std::pow(distance, 1.3F), 1.8F);
            }
        }
    }
}

glm::vec3 LightMap::at(Point place) const {
    const Point grid = (place - corner_) / cell_size_;
    const Point last = Point{cells_} - 1.01F;
    const Point inside{std::clamp(grid.x, 0.0F, last.x), std::clamp(grid.y, 0.0F, last.y)};
    const Spot whole{inside};
    const Point share = inside - Point{whole};
    const glm::vec3* upper = light_.data() + std::ptrdiff_t{whole.y} * cells_.x + whole.x;
    const glm::vec3* lower = upper + cells_.x;
    return (upper[0] * (1 - share.x) + upper[1] * share.x) * (1 - share.y) +
           (lower[0] * (1 - share.x) + lower[1] * share.x) * share.y;
}

Rgba LightMap::tint_at(Point place, float share) const {
    const glm::vec3 light = at(place);
    const auto channel = [&](float amount) {
        return static_cast<std::uint8_t>(std::min(1.0F, 1 - share + amount * share * 1.25F) * 255);
    };
    return {channel(light.x), channel(light.y), channel(light.z)};
}

void LightMap::shine_on(Image& image, float scale) const {
    constexpr int stride = 8; // light changes slowly, so it is ramped between samples
    for (int y = 0; y < image.height; ++y) {
        const auto sample = [&](int x) {
            return glm::ivec3{at(Point{Spot{x, y} - image.anchor} / scale) * 65536.0F};
        };
        Pixel* row = image.row(y);
        glm::ivec3 next = sample(0);
        for (int start = 0; start < image.width; start += stride) {
            glm::ivec3 light = next;
            next = sample(start + stride);
            const glm::ivec3 pace = (next - light) / stride;
            for (int x = start; x < std::min(start + stride, image.width); ++x, light += pace) {
                const Pixel pixel = row[x];
                const auto lit = [&](unsigned shift, int amount) {
                    const Pixel channel =
                        ((pixel >> shift) & 255U) * static_cast<Pixel>(amount) >> 16U;
                    return std::min(channel, pixel >> 24U) << shift;
                };
                row[x] =
                    (pixel & 0xff000000U) | lit(16, light.x) | lit(8, light.y) | lit(0, light.z);
            }
        }
    }
}

} // namespace riposte::render
