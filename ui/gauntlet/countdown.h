// The count over a fight that is about to go on.
#pragma once

#include "ui/kit/text.h"

#include <cmath>

namespace riposte::ui {

inline void draw_countdown(const Pen& pen, double seconds_left) {
    const Point at{render::screen_width / 2, 290};
    pen.canvas.glow(at, {220, 110}, faded(colour::night, 0.7F));
    write_caption(pen, "Get ready", at - Point{0, 52}, {16, 400, Align::centre, true},
                  colour::gold);
    write(pen,
          {{std::to_string(std::lround(std::ceil(seconds_left))), colour::ivory, Font::display}},
          at + Point{0, 10}, {96 / pen.zoom, 400, Align::centre, true});
}

} // namespace riposte::ui
