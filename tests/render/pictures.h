// Looking at what was drawn.
#pragma once

#include "tests/render/staged.h"

namespace riposte::render::staged {

template <class Draw> Capture drawing(Screen& screen, const Draw& draw) {
    screen.canvas.begin_frame();
    screen.canvas.fill(whole_screen, rgb(0));
    draw(screen.canvas);
    return screen.canvas.capture();
}

inline std::size_t fingerprint(const Capture& capture) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(capture.pixels.data()),
                                          capture.pixels.size() * sizeof(Rgba)});
}

inline Rgba pixel_at(const Screen& screen, const Capture& capture, Point logical) {
    const Point pixel = screen.canvas.to_pixel(logical);
    return capture.pixels.at(static_cast<std::size_t>(pixel.y) * capture.width +
                             static_cast<std::size_t>(pixel.x));
}

} // namespace riposte::render::staged
