#include "ui/inspector/layout.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui::inspector {

Layout layout_for(render::Point output_pixels) {
    const float width = std::max(output_pixels.x, 320.0F);
    const float height = std::max(output_pixels.y, 180.0F);
    const float fit = std::min(width / render::screen_width, height / render::screen_height);
    // A bigger window shows more rows as well as bigger ones. Steps spare the fonts a rebuild on
    // every pixel of a resize.
    const float scale = std::floor((fit > 1 ? 1 + (fit - 1) * 0.7F : fit) * 16) / 16;
    const auto pixels = [fit](float units) { return std::round(units * fit); };

    const float top = std::round(22 * scale);
    const float bottom = height - pixels(146);
    const float shape = render::screen_height / render::screen_width;
    const float scene_height =
        std::floor(std::min((width - pixels(216 + 384)) * shape, bottom - top - pixels(140)));
    const float scene_width = std::floor(scene_height / shape);
    const float left = std::round((width - scene_width) * 216 / (216 + 384));
    const float right = left + scene_width;
    const float split = top + std::round((bottom - top) * 0.6F);
    return {.scale = scale,
            .status = {0, 0, width, top},
            .left = {0, top, left, bottom - top},
            .scene = {left, top, scene_width, scene_height},
            .below_scene = {left, top + scene_height, scene_width, bottom - top - scene_height},
            .upper_right = {right, top, width - right, split - top},
            .lower_right = {right, split, width - right, bottom - split},
            .timeline = {0, bottom, width, height - bottom}};
}

} // namespace riposte::ui::inspector
