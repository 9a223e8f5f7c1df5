// Stone is painted neutral and coloured by this: cool ambient light, warm pools and dark edges.
#pragma once

#include "render/art/art_files.h"

#include <glm/vec3.hpp>

namespace riposte::render {

class LightMap {
public:
    LightMap() = default;
    // Each lamp's offset is its place on the plane.
    // Whatever the colours, the floor comes out dark enough for signals and light enough to see.
    LightMap(Rect bounds, Rect floor, Rgba floor_colour, Rgba ambient,
             const std::vector<Lamp>& lamps);

    [[nodiscard]] glm::vec3 at(Point place) const;
    // The colour of something that takes `share` of the light at a place.
    [[nodiscard]] Rgba tint_at(Point place, float share) const;
    // The image's anchor is the plane's origin.
    void shine_on(Image& image, float scale) const;

private:
    glm::vec3& cell(int column, int row);
    [[nodiscard]] Point place_of(int column, int row) const;
    void add(const Lamp& lamp);

    Point corner_{0, 0};
    float cell_size_ = 1;
    Spot cells_{2, 2};
    std::vector<glm::vec3> light_{4, glm::vec3{1}};
};

} // namespace riposte::render
