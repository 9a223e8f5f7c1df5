// Draws a picture of any size by painting and keeping only the tiles near the screen.
#pragma once

#include "render/raster/image.h"
#include "render/raster/key.h"

#include <functional>

namespace riposte::render {

class Textures;

struct TiledPicture {
    Key key;
    Rect bounds;                                    // from its origin
    std::function<void(Image&, float scale)> paint; // on a clear tile, anchored at that origin
    bool has_copies = false; // a tile that is far from one copy may be near another
};

// Tiles are painted before they come into view, about one a frame, so that scrolling is smooth.
// While the lens changes, those of its other stops stand in for any that are not ready.
void draw_tiled(Textures& textures, const TiledPicture& picture, Point origin, Rgba tint = {});

} // namespace riposte::render
