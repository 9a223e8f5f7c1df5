// The panels in their windows and tabs, round a scene that keeps the screen's shape.
#pragma once

#include "ui/inspector/context.h"

namespace riposte::ui::inspector {

// In pixels.
struct Layout {
    render::Rect status;
    render::Rect left;
    render::Rect scene;
    render::Rect below_scene;
    render::Rect upper_right;
    render::Rect lower_right;
    render::Rect timeline;
};

Layout layout_for(render::Point output_pixels);

void draw_windows(Context& context, const Layout& layout, const render::Scene& scene,
                  render::Canvas& canvas);

} // namespace riposte::ui::inspector
