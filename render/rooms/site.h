// What the painters of one room share, and the steps of painting it, in the order they are taken.
#pragma once

#include "render/dice.h"
#include "render/easing.h"
#include "render/plane.h"
#include "render/rooms/room_picture.h"

namespace riposte::render {

inline constexpr Rgba deep_shade = rgb(0x0a0818);
inline constexpr Rgba firelight = rgb(0xff8c1a);
inline constexpr Rgba moonlight = rgb(0x73a6e6);

// A shadow that runs from one opacity to another.
inline Paint shadow(float from, float to, Flow flow = Flow::down) {
    return {faded(deep_shade, from), faded(deep_shade, to), flow};
}

// A part of the back wall that something stands or hangs on.
struct WallStretch {
    float left = 0;
    float right = 0;
};

struct Site {
    Art& art;
    const sim::Stage& stage;
    const sim::Room& room;
    const sim::RoomLook& look;
    RoomPicture& picture;
    Drawing& paint = picture.lit;
    Drawing& sky = picture.sky;
    Drawing& unlit = picture.unlit;
    Dice dice;
    float prop_scale; // pixels a unit
    Rect floor;
    Rect bounds;
    Rgba floor_colour;
    Rgba wall_colour;
    std::vector<WallStretch> taken;

    [[nodiscard]] Rect wall() const { return {bounds.x, bounds.y, bounds.width, -bounds.y}; }
    [[nodiscard]] bool is_wild() const {
        return look.floor == sim::FloorStyle::dirt || look.floor == sim::FloorStyle::sand ||
               look.floor == sim::FloorStyle::grass;
    }
    [[nodiscard]] bool is_wooden() const {
        return look.floor == sim::FloorStyle::planks || look.floor == sim::FloorStyle::tatami;
    }
    [[nodiscard]] bool is_paved() const { return !is_wild() && !is_wooden(); }
};

// Paints a prop, in a brush or anywhere else. Every copy is made from one picture.
struct PropStamp {
    Art* art = nullptr; // null for a prop that does not exist
    Prop prop;
    bool flipped = false;
    float scale = 1;
    Rect bounds; // from its ground point

    void paint(Drawing& drawing, Point ground) const;
};

void paint_floor(Site& site);
void reserve_wall(Site& site);
void paint_terrain(Site& site);
void paint_edges(Site& site);
void paint_back_wall(Site& site);
void paint_hollows(Site& site);
void paint_doors(Site& site);
void place_props(Site& site);

// The back walls that are open to the sky.
void paint_cliff(Site& site);
void paint_forest(Site& site);
void paint_forest_path(Site& site, Point sill); // a door in a forest
void paint_bulwark(Site& site);
void paint_night(Site& site, Rgba horizon);

// Takes a stretch of the back wall, if it is free.
bool claim_wall(Site& site, float x, float half_width);
// Evenly spread places for things on the back wall.
std::vector<float> bays(const Site& site, float pace);
// Paints a prop into the room, or stands it there, with its flame and its light.
void put_prop(Site& site, std::string_view name, Point ground, Presence presence = {},
              bool flipped = false);
PropStamp stamp_of(Site& site, std::string_view name, bool flipped = false);
// A drawing as the picture of a piece.
TiledPicture tiled(Key key, Rect bounds, Drawing drawing);
void add_lamp(Site& site, Point place, Point radii, Rgba colour, float strength);
// A slanting shaft of moonlight from the back wall to the floor.
void add_moonbeam(Site& site, Point from, float width, Point to);

} // namespace riposte::render
