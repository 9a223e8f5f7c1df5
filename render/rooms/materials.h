// Brushes for stone, wood, earth and leaves. No two strokes are alike, so nothing tiles.
#pragma once

#include "render/dice.h"
#include "render/raster/painter.h"

namespace riposte::render {

Rgba lighter(Rgba colour, float share);
Rgba darker(Rgba colour, float share);
Rgba weathered(Dice& dice, Rgba base);

// A rough ellipse, or a box with a wandering edge.
Path blob(Dice& dice, Point centre, Point radii, float roughness = 0.18F);
Path ragged(Dice& dice, const Path& outline, float wander);
void crack(Painter& paint, Dice& dice, Point from, Point pace, Rgba colour);

void stone(Painter& paint, Dice& dice, Rect box, Rgba base);
void flagstones(Painter& paint, Dice& dice, Rect box, Rgba base);
void brickwork(Painter& paint, Dice& dice, Rect box, Rgba base, float course = 19);
void plank(Painter& paint, Dice& dice, Rect box, Rgba base); // its grain runs the long way
void planking(Painter& paint, Dice& dice, Rect box, Rgba base, float course = 17);
void boarding(Painter& paint, Dice& dice, Rect box, Rgba base); // upright
void boulder(Painter& paint, Dice& dice, Point ground, Point radii, Rgba base);
void tuft(Painter& paint, Dice& dice, Point ground, float height, Rgba colour);
void bush(Painter& paint, Dice& dice, Point centre, float radius, Rgba colour);
// The wedge-shaped stones of a ring or an arch, from `inner` radii out by `thickness`.
void voussoirs(Painter& paint, Dice& dice, Point centre, Point inner, Point thickness,
               Point degrees, int count, Rgba base);
// A round-headed opening, standing on `ground`.
Path archway(Point ground, float half_width, float height);

} // namespace riposte::render
