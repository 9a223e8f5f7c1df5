// The count over a fight that is about to go on.
#pragma once

#include "ui/kit/parts.h"

#include <cmath>

namespace riposte::ui {

// `free_top` is where the HUD's titles and notices end. The count stands there, off the fight.
inline void draw_countdown(const Pen& pen, double seconds_left, float free_top) {
    const Point at{render::screen_width / 2, free_top + 84};
    draw_plate(pen, render::box_around(at - Point{0, 6}, {92 * pen.zoom, 74}), colour::gold);
    write_caption(pen, "Get ready", at - Point{0, 52}, {16, 400, Align::centre, true},
                  colour::gold);
    write(pen,
          {{std::to_string(std::lround(std::ceil(seconds_left))), colour::ivory, Font::display}},
          at + Point{0, 2}, {96 / pen.zoom, 400, Align::centre, true});
}

} // namespace riposte::ui
