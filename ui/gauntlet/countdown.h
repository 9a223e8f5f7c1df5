// The count over a fight that is about to go on.
#pragma once

#include "ui/kit/text.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {

// `free_top` is where the HUD's titles and notices end.
inline void draw_countdown(const Pen& pen, double seconds_left, float free_top) {
    const Point at{render::screen_width / 2, std::max(290.F, free_top + 70)};
    pen.canvas.glow(at, {220, 110}, faded(colour::night, 0.7F));
    write_caption(pen, "Get ready", at - Point{0, 52}, {16, 400, Align::centre, true},
                  colour::gold);
    write(pen,
          {{std::to_string(std::lround(std::ceil(seconds_left))), colour::ivory, Font::display}},
          at + Point{0, 10}, {96 / pen.zoom, 400, Align::centre, true});
}

} // namespace riposte::ui
