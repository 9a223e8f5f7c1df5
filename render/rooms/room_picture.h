// A room, painted once: its ground with the light baked in, and whatever stands or moves on it.
#pragma once

#include "render/raster/key.h"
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
    Image image;
    Point ground{0, 0};
    float depth = 0;
    Presence presence;
    float light_share = 0.9F; // how much the room's light colours it
};

struct Flame {
    Point base{0, 0};
    float zoom = 1;
    float depth = 0;
    Presence presence;
};

struct RoomPicture {
    Key key;
    float scale = 1; // pixels a unit; less than the screen's for a vast room
    Image ground;    // anchored at the plane's origin
    LightMap light;
    std::vector<Piece> pieces;
    std::vector<Flame> flames;
    std::vector<Rect> waters;
    std::vector<Rect> mists;
};

// Equal for rooms that look the same.
Key room_key(const sim::Stage& stage, const sim::Room& room, const sim::RoomLook& look,
             float scale);
RoomPicture paint_room(Art& art, const sim::Stage& stage, const sim::Room& room,
                       const sim::RoomLook& look, float scale);

sim::HazardStyle style_of(const sim::Stage& stage, sim::HazardId hazard);
Rgba colour_of(sim::HazardStyle style);

} // namespace riposte::render
