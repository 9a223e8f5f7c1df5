#include "render/rooms/light.h"

#include "render/dice.h"
#include "render/raster/key.h"
#include "render/raster/painter.h"

#include <algorithm>
#include <glm/common.hpp>
#include <iterator>
#include <utility>

namespace riposte::render {
namespace {

constexpr float dimmest_floor = 0.165F;
constexpr float bright_floor = 0.4F; // light beyond this counts for half
constexpr float brightest = 200;     // so that lighting a pixel cannot overflow
constexpr int light_step = 8; // pixels; it divides a tile's side, so neighbouring tiles agree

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

// The light has 16 fractional bits, and would reach `next` after `light_step` pixels.
void ramp_light(Pixel* pixels, int count, glm::ivec3 light, glm::ivec3 next) {
    const glm::ivec3 pace = (next - light) / light_step;
    for (int x = 0; x < count; ++x, light += pace) {
        const Pixel pixel = pixels[x];
        const auto lit = [pixel](unsigned shift, int amount) {
            const Pixel channel = (pixel >> shift & 255U) * static_cast<Pixel>(amount) >> 16U;
            return std::min(channel, pixel >> 24U) << shift;
        };
        pixels[x] = (pixel & 0xff000000U) | lit(16, light.x) | lit(8, light.y) | lit(0, light.z);
    }
}

} // namespace

glm::vec3 Lighting::at(Point place) const {
    glm::vec3 light = shares_of(ambient);
    light *= std::clamp(dimmest_floor / brightness(light, floor_colour), 1.0F, 1.9F);
    for (const Lamp& lamp : lamps) {
        if (const float distance = length_of((place - lamp.offset) / lamp.radii); distance < 1) {
            light += shares_of(lamp.colour) * lamp.strength *
                     std::pow(1 - std::pow(distance, 1.3F), 1.8F);
        }
    }
    const float height = std::clamp(0.96F + place.y / 900, 0.74F, 1.0F);
    const float wear =
        0.86F + 0.18F * blotch(place / Point{130, 80}) + 0.1F * blotch(place / 27.0F);
    const float glare = std::max(0.0F, 1 - bright_floor / brightness(light, floor_colour)) *
                        std::clamp(place.y / 30 + 1, 0.0F, 1.0F);
    return light * (height * wear * vignette(place, floor) * (1 - glare / 2));
}

Rgba Lighting::tint_at(Point place, float share) const {
    const glm::vec3 light = at(place);
    const auto channel = [&](float amount) {
        return static_cast<std::uint8_t>(std::min(1.0F, 1 - share + amount * share * 1.25F) * 255);
    };
    return {channel(light.x), channel(light.y), channel(light.z)};
}

// Light changes slowly, so it is worked out at the corners of small squares and ramped between.
void Lighting::shine_on(Image& image, float scale) const {
    const Rect view = Painter{image, scale}.view().inset(-light_step / scale);
    Lighting near{floor, floor_colour, ambient};
    std::ranges::copy_if(lamps, std::back_inserter(near.lamps), [&](const Lamp& lamp) {
        return box_around(lamp.offset, lamp.radii).overlaps(view);
    });
    const auto samples_along = [&](int y) {
        std::vector<glm::ivec3> samples;
        for (int x = 0; x < image.width + light_step; x += light_step) {
            const glm::vec3 light = near.at(Point{Spot{x, y} - image.anchor} / scale);
            samples.emplace_back(glm::min(light, brightest) * 65536.0F);
        }
        return samples;
    };
    std::vector<glm::ivec3> above;
    std::vector<glm::ivec3> below = samples_along(0);
    for (int y = 0; y < image.height; ++y) {
        if (y % light_step == 0) {
            above = std::exchange(below, samples_along(y + light_step));
        }
        const auto sample = [&](int x) {
            const auto index = static_cast<std::size_t>(x / light_step);
            return above[index] + (below[index] - above[index]) * (y % light_step) / light_step;
        };
        for (int x = 0; x < image.width; x += light_step) {
            ramp_light(image.row(y) + x, std::min(light_step, image.width - x), sample(x),
                       sample(x + light_step));
        }
    }
}

} // namespace riposte::render
