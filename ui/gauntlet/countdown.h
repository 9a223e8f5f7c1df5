// The count over a fight that is about to go on.
#pragma once

#include "ui/kit/parts.h"

#include <cmath>

namespace riposte::ui {

// `free_top` is where the HUD's titles and notices end. The count stands there, off the fight.
inline void draw_countdown(const Pen& pen, double seconds_left, float free_top) {
    const Point at{render::screen_width / 2, free_top + 34};
    const float half_width = 104 * pen.zoom;
    draw_plate(pen, render::box_around(at, {half_width, 28}), colour::gold);
    write_caption(pen, "Get ready", at - Point{half_width - 20, 0}, {16, 400, Align::left, true},
                  colour::gold);
    write(pen,
          {{std::to_string(std::lround(std::ceil(seconds_left))), colour::ivory, Font::display}},
          at + Point{half_width - 34, 0}, {48 / pen.zoom, 400, Align::centre, true});
}

} // namespace riposte::ui
