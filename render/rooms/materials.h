// Brushes for stone, wood, earth and leaves. No two strokes are alike, so nothing tiles.
#pragma once

#include "render/dice.h"
#include "render/raster/drawing.h"

namespace riposte::render {

Rgba lighter(Rgba colour, float share);
Rgba darker(Rgba colour, float share);
Rgba weathered(Dice& dice, Rgba base);

// A rough ellipse, or a box with a wandering edge.
Path blob(Dice& dice, Point centre, Point radii, float roughness = 0.18F);
Path ragged(Dice& dice, const Path& outline, float wander);
void crack(Drawing& paint, Dice& dice, Point from, Point pace, Rgba colour);

// Fills the box with staggered rows of things of about `size`, each of which the brush paints.
void courses(Drawing& drawing, Dice& source, Rect box, Point size,
             const Drawing::Brush<Rect>& brush);

void stone(Drawing& drawing, Dice& source, Rect box, Rgba base);
void flagstones(Drawing& drawing, Dice& source, Rect box, Rgba base);
void brickwork(Drawing& drawing, Dice& source, Rect box, Rgba base, float course = 19);
void plank(Drawing& drawing, Dice& source, Rect box, Rgba base); // its grain runs the long way
void planking(Drawing& drawing, Dice& source, Rect box, Rgba base, float course = 17);
void boarding(Drawing& paint, Dice& dice, Rect box, Rgba base); // upright
void boulder(Drawing& drawing, Dice& source, Point ground, Point radii, Rgba base);
void tuft(Drawing& paint, Dice& dice, Point ground, float height, Rgba colour);
void bush(Drawing& drawing, Dice& source, Point centre, float radius, Rgba colour);
// The wedge-shaped stones of a ring or an arch, from `inner` radii out by `thickness`.
void voussoirs(Drawing& paint, Dice& dice, Point centre, Point inner, Point thickness,
               Point degrees, int count, Rgba base);
// A round-headed opening, standing on `ground`.
Path archway(Point ground, float half_width, float height);

} // namespace riposte::render
