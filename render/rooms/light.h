// Stone is painted neutral and coloured by this: cool ambient light, warm pools and dark edges.
// Whatever the colours, the floor comes out dark enough for signals and light enough to see.
#pragma once

#include "render/art/art_files.h"
#include "render/raster/image.h"

#include <glm/vec3.hpp>

namespace riposte::render {

struct Lighting {
    Rect floor;
    Rgba floor_colour;
    Rgba ambient;
    std::vector<Lamp> lamps; // each one's offset is its place on the plane

    [[nodiscard]] glm::vec3 at(Point place) const;
    // The colour of something that takes `share` of the light at a place.
    [[nodiscard]] Rgba tint_at(Point place, float share) const;
    // The image's anchor is the plane's origin.
    void shine_on(Image& image, float scale) const;
};

} // namespace riposte::render
