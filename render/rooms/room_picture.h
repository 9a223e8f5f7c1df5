// A room laid out for drawing: its ground, its light, and whatever stands or moves on it. It holds
// no pixels; those are painted a tile at a time, near the camera.
#pragma once

#include "render/raster/drawing.h"
#include "render/raster/tiles.h"
#include "render/rooms/light.h"
#include "sim/stage.h"

namespace riposte::render {

class Art;

// When a door's or a fixture's piece is there.
struct Presence {
    enum class When : std::uint8_t { always, locked, unlocked, unused, used };
    When when = When::always;
    std::size_t fixture = 0;
};

// Something that fighters pass before and behind.
struct Piece {
    TiledPicture picture;
    Point ground{0, 0}; // where the picture's origin is
    float depth = 0;
    Presence presence;
    float light_share = 0; // how much the room's light colours it
    Rgba tint;             // the colour that results
};

struct Flame {
    Point base{0, 0};
    float zoom = 1;
    float depth = 0;
    Presence presence;
};

struct RoomPicture {
    Key key;
    Rect bounds;
    Drawing sky;   // shows wherever `lit` is clear
    Drawing lit;   // coloured by the light
    Drawing unlit; // over both
    Lighting light;
    std::vector<Piece> pieces;
    std::vector<Flame> flames;
    std::vector<Rect> waters;
    std::vector<Rect> mists;

    // The tile's anchor is the plane's origin.
    void paint_ground(Image& tile, float scale) const;
};

// Equal for rooms that look the same.
Key room_key(const sim::Stage& stage, const sim::Room& room, const sim::RoomLook& look, Rect bounds,
             float scale);
// It covers `bounds`, and its props are fine enough for `scale` pixels a unit. The art must outlive
// the result.
RoomPicture lay_out_room(Art& art, const sim::Stage& stage, const sim::Room& room,
                         const sim::RoomLook& look, Rect bounds, float scale);

// Whether one of a room's own zones is part of its picture. The rest are drawn in every frame.
constexpr bool is_painted_in(const sim::Zone& zone) {
    return !sim::grows(zone) && zone.area.shape != sim::Shape::ring;
}

sim::HazardStyle style_of(const sim::Stage& stage, sim::HazardId hazard);
Rgba colour_of(sim::HazardStyle style);

} // namespace riposte::render
