// What every piece of the interface draws with, and the colours that they share.
#pragma once

#include "render/canvas.h"
#include "render/palette.h"
#include "ui/kit/transcript.h"
#include "ui/settings.h"

#include <algorithm>

namespace riposte::ui {

using render::Align;
using render::Facing;
using render::faded;
using render::fading_in;
using render::fading_out;
using render::Flow;
using render::Font;
using render::mixed;
using render::Paint;
using render::Point;
using render::Rect;
using render::rgb;
using render::Rgba;

namespace colour {
using namespace render::palette;
inline constexpr Rgba text = rgb(0xe6e1f2);
inline constexpr Rgba dim = rgb(0x77728f);
inline constexpr Rgba unready = rgb(0x6a667c); // the tint of an icon that cannot be used
inline constexpr Rgba trim = rgb(0x6e5d42);
inline constexpr Rgba rule = rgb(0x473e3f);
inline constexpr Rgba well = rgb(0x2b2743); // the empty part of a bar
inline constexpr Rgba stamina = rgb(0xf2dc6b);
inline constexpr Rgba warning = rgb(0xff8f78);
inline constexpr Rgba foe_ring = rgb(0x9a5a55); // round a portrait
inline constexpr Rgba night = rgb(0x0b0916);
} // namespace colour

struct Pen {
    render::Canvas& canvas;
    float zoom = 1; // of text, and of whatever must make room for it
    render::Signals signals;
    double seconds = 0;
    Transcript* transcript = nullptr;
};

inline float text_zoom(const Settings& settings) {
    return static_cast<float>(settings.text_percent) / 100;
}

inline Pen pen_for(render::Canvas& canvas, const Settings& settings, double seconds,
                   Transcript* transcript = nullptr) {
    return {canvas, text_zoom(settings),
            settings.colour_blind ? render::colour_blind_signals : render::usual_signals, seconds,
            transcript};
}

// For a place that cannot grow with the player's text size.
inline Pen with_zoom_at_most(const Pen& pen, float zoom) {
    return {pen.canvas, std::min(pen.zoom, zoom), pen.signals, pen.seconds, pen.transcript};
}

// Fades all that is drawn while it lives.
class Fade {
public:
    Fade(const Pen& pen, float opacity) : canvas_(pen.canvas), before_(canvas_.opacity()) {
        canvas_.set_opacity(before_ * opacity);
    }
    ~Fade() { canvas_.set_opacity(before_); }
    Fade(const Fade&) = delete;
    Fade& operator=(const Fade&) = delete;

private:
    render::Canvas& canvas_;
    float before_;
};

template <class Number> constexpr float real(Number number) {
    return static_cast<float>(number);
}

// `part` of `whole`, kept within 0..1.
template <class Number> constexpr float share_of(Number part, Number whole) {
    return whole <= 0 || part <= 0 ? 0.F : part >= whole ? 1.F : real(part) / real(whole);
}

} // namespace riposte::ui
