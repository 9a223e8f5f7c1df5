#include "render/rooms/room_picture.h"

#include "render/art/art.h"
#include "render/rooms/site.h"
#include "render/rows.h"

#include <algorithm>
#include <set>

namespace riposte::render {
namespace {

constexpr float shake_margin = sim::max_shake_pixels + 2;
constexpr sim::Length largest_room{300'000};
constexpr float most_prop_pixels = 12 << 20; // of a room's different props together
constexpr float finest_prop_scale = 4;

constexpr sim::EnumTable<sim::FloorStyle, Rgba> floor_colours{
    rgb(0x767d92), rgb(0x84808c), rgb(0x9a7450), rgb(0xa08060),
    rgb(0xbca880), rgb(0x66885a), rgb(0xa8a470)};
constexpr sim::EnumTable<sim::WallStyle, Rgba> wall_colours{
    rgb(0x7a7488), rgb(0x8a6448), rgb(0xa06c54), rgb(0x6c4838), rgb(0x7c5438), rgb(0x54745c)};
constexpr sim::EnumTable<sim::WallStyle, Rgba> ambients{
    rgb(0x465484), rgb(0x585078), rgb(0x5c5480), rgb(0x4c5480), rgb(0x48648c), rgb(0x44608c)};

template <class Table, class Style>
Rgba chosen(const std::optional<sim::Colour>& own, const Table& usual, Style style) {
    return own ? Rgba{own->red, own->green, own->blue} : row_or_first(usual, style);
}

// The screen's scale, or a coarser one if the room's props would exceed their budget.
float prop_scale_for(Art& art, const sim::RoomLook& look, float scale) {
    std::set<const Prop*> counted;
    float area = 1;
    for (const sim::PropLook& placed : look.props) {
        if (const Prop* prop = art.prop(placed.prop);
            prop != nullptr && counted.insert(prop).second) {
            area += prop->size.x * prop->size.y;
        }
    }
    return std::min({scale, finest_prop_scale, std::sqrt(most_prop_pixels / area)});
}

// Warm pools where the fighting is: one in a usual room, and one a screenful in a larger one.
void light_the_floor(Site& site) {
    const Point size = site.floor.size();
    const Point pace = size / Point{std::ceil(size.x / 1250), std::ceil(size.y / 520)};
    for (const float y : steps(pace.y / 2, size.y, pace.y)) {
        for (const float x : steps(pace.x / 2, size.x, pace.x)) {
            add_lamp(site, {x, y}, {430, 260}, rgb(0xffa050), 0.56F);
            add_lamp(site, {x, y}, pace * Point{0.8F, 1.0F}, rgb(0xc8b8b0), 0.22F);
        }
    }
}

void paint_site(Site& site) {
    paint_floor(site);
    reserve_wall(site);
    paint_terrain(site);
    paint_edges(site);
    paint_back_wall(site);
    paint_hollows(site);
    paint_doors(site);
    place_props(site);
    light_the_floor(site);
}

} // namespace

Key room_key(const sim::Stage& stage, const sim::Room& room, const sim::RoomLook& look, Rect bounds,
             float scale) {
    Key key =
        Key::of(room.id, room.tags.bits, look.floor, look.wall, scale, room.size, bounds.size())
            .with(chosen(look.floor_colour, floor_colours, look.floor),
                  chosen(look.wall_colour, wall_colours, look.wall),
                  chosen(look.ambient, ambients, look.wall));
    for (const sim::Obstacle& obstacle : room.obstacles) {
        key = key.with(obstacle.box.min, obstacle.box.max, obstacle.kind);
    }
    for (const sim::Zone& zone : room.zones) {
        key = key.with(zone.area.origin, zone.area.heading.x, zone.area.heading.y,
                       zone.area.reach.value, zone.area.width.value, zone.area.shape,
                       zone.area.arc_degrees)
                  .with(is_painted_in(zone), zone.tags.bits, zone.hazard.value,
                        style_of(stage, zone.hazard));
    }
    for (const sim::Door& door : room.doors) {
        key = key.with(door.position, door.locked);
    }
    for (const sim::Fixture& fixture : room.fixtures) {
        key = key.with(fixture.position, fixture.kind);
    }
    for (const sim::PropLook& prop : look.props) {
        key = key.with(prop.position, prop.prop, prop.flipped);
    }
    return key;
}

RoomPicture lay_out_room(Art& art, const sim::Stage& stage, const sim::Room& room,
                         const sim::RoomLook& look, Rect bounds, float scale) {
    const sim::Vec2 size =
        sim::clamped(room.size, {{{1000}, {1000}}, {largest_room, largest_room}});
    const Key key = room_key(stage, room, look, bounds, scale);
    bounds = intersection(bounds, on_plane(sim::Box{{}, size}).inset(-screen_width))
                 .inset(-shake_margin);
    RoomPicture picture{.key = key,
                        .bounds = bounds,
                        .light = {on_plane(sim::Box{{}, size}),
                                  chosen(look.floor_colour, floor_colours, look.floor),
                                  chosen(look.ambient, ambients, look.wall)}};
    Site site{.art = art,
              .stage = stage,
              .room = room,
              .look = look,
              .picture = picture,
              .dice = Dice{Key::of(room.id).value},
              .prop_scale = prop_scale_for(art, look, scale),
              .floor = picture.light.floor,
              .bounds = bounds,
              .floor_colour = picture.light.floor_colour,
              .wall_colour = chosen(look.wall_colour, wall_colours, look.wall)};
    paint_site(site);
    // The narration is written over the top of the wall.
    picture.unlit.fill(Rect{bounds.x, bounds.y, bounds.width, -bounds.y - 110}, shadow(0.7F, 0));
    for (Piece& piece : picture.pieces) {
        piece.tint = picture.light.tint_at(piece.ground, piece.light_share);
    }
    return picture;
}

void RoomPicture::paint_ground(Image& tile, float scale) const {
    Image surfaces{tile.size(), tile.anchor};
    lit.paint({surfaces, scale});
    light.shine_on(surfaces, scale);
    std::ranges::fill(tile.pixels, premultiplied(deep_shade));
    tile.opaque = true;
    Painter painter{tile, scale};
    sky.paint(painter);
    painter.stamp(surfaces, {0, 0});
    unlit.paint(painter);
}

sim::HazardStyle style_of(const sim::Stage& stage, sim::HazardId hazard) {
    return row_or_blank(stage.hazards, hazard).style;
}

Rgba colour_of(sim::HazardStyle style) {
    constexpr sim::EnumTable<sim::HazardStyle, Rgba> colours{
        rgb(0xff7a2a), rgb(0xd5e0ee), rgb(0xe0b878), rgb(0x9ce04a), rgb(0x58c0e0)};
    return row_or_first(colours, style);
}

} // namespace riposte::render
