// Where the panels go, round a scene that keeps the screen's shape.
#pragma once

#include "render/shapes.h"

namespace riposte::ui::inspector {

// In pixels.
struct Layout {
    float scale = 1; // pixels a unit
    render::Rect status;
    render::Rect left;
    render::Rect scene;
    render::Rect below_scene;
    render::Rect upper_right;
    render::Rect lower_right;
    render::Rect timeline;
};

Layout layout_for(render::Point output_pixels);

} // namespace riposte::ui::inspector
