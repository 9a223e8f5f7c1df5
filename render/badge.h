// A status as the scene, the HUD and the menus draw it.
#pragma once

#include "render/canvas.h"
#include "sim/choreography.h"
#include "sim/stage.h"

namespace riposte::render {

constexpr Rgba rgba_of(sim::Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

constexpr bool is_timed(const sim::Badge& badge) {
    return badge.until < sim::forever;
}

// Its icon on a disc of its colour. One that harms its bearer has a point below.
void draw_emblem(Canvas& canvas, const sim::StatusLook& look, Point centre, float size);

// The emblem with its stacks, and a rim that drains as its time runs out. `glow` is Stirs::glow.
void draw_badge(Canvas& canvas, const sim::Stage& stage, const sim::Badge& badge, sim::Ticks now,
                Point centre, float size, float glow = 0);

} // namespace riposte::render
