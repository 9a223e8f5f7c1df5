#include "render/rooms/room_picture.h"

#include "render/rooms/site.h"
#include "render/rows.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr float shake_margin = sim::max_shake_pixels + 2;
constexpr float most_pixels = 12e6F;
constexpr float longest_side = 8000;
constexpr sim::Length largest_room{200'000};

// By sim::FloorStyle, and then twice by sim::WallStyle.
constexpr std::array floor_colours{rgb(0x767d92), rgb(0x84808c), rgb(0x9a7450), rgb(0xa08060),
                                   rgb(0xbca880), rgb(0x66885a), rgb(0xa8a470)};
constexpr std::array wall_colours{rgb(0x7a7488), rgb(0x8a6448), rgb(0xa06c54),
                                  rgb(0x6c4838), rgb(0x7c5438), rgb(0x54745c)};
constexpr std::array ambients{rgb(0x465484), rgb(0x585078), rgb(0x5c5480),
                              rgb(0x4c5480), rgb(0x48648c), rgb(0x44608c)};

template <class Table, class Style>
Rgba chosen(const std::optional<sim::Colour>& own, const Table& usual, Style style) {
    return own ? Rgba{own->red, own->green, own->blue}
               : usual.at(sim::index_of(style) % usual.size());
}

Key with_place(Key key, sim::Vec2 place) {
    return key.with(place.x.value, place.y.value);
}

// Warm pools where the fighting is: one in a usual room, and one a screenful in a larger one.
void light_the_floor(Site& site) {
    const Point size{site.floor.width, site.floor.height};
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

Key room_key(const sim::Stage& stage, const sim::Room& room, const sim::RoomLook& look,
             float scale) {
    Key key = with_place(Key::of(room.id, room.tags.bits, look.floor, look.wall, scale), room.size)
                  .with(chosen(look.floor_colour, floor_colours, look.floor),
                        chosen(look.wall_colour, wall_colours, look.wall),
                        chosen(look.ambient, ambients, look.wall));
    for (const sim::Obstacle& obstacle : room.obstacles) {
        key = with_place(with_place(key, obstacle.box.min), obstacle.box.max).with(obstacle.kind);
    }
    for (const sim::Zone& zone : room.zones) {
        key = with_place(key, zone.area.origin)
                  .with(zone.area.heading.x, zone.area.heading.y, zone.area.reach.value,
                        zone.area.width.value, zone.area.shape, zone.area.arc_degrees)
                  .with(zone.tags.bits, zone.hazard.value, style_of(stage, zone.hazard));
    }
    for (const sim::Door& door : room.doors) {
        key = with_place(key, door.position).with(door.locked);
    }
    for (const sim::Fixture& fixture : room.fixtures) {
        key = with_place(key, fixture.position).with(fixture.kind);
    }
    for (const sim::PropLook& prop : look.props) {
        key = with_place(key, prop.position).with(prop.prop, prop.flipped);
    }
    return key;
}

RoomPicture paint_room(Art& art, const sim::Stage& stage, const sim::Room& room,
                       const sim::RoomLook& look, float scale) {
    const sim::Vec2 size =
        sim::clamped(room.size, {{{1000}, {1000}}, {largest_room, largest_room}});
    const Rect bounds = view_bounds(size).inset(-shake_margin);
    RoomPicture picture{
        .key = room_key(stage, room, look, scale),
        .scale = std::min({scale, std::sqrt(most_pixels / (bounds.width * bounds.height)),
                           longest_side / std::max(bounds.width, bounds.height)})};
    const float fine = picture.scale;
    picture.ground =
        image_around({bounds.x * fine, bounds.y * fine, bounds.width * fine, bounds.height * fine});
    Image sky{{picture.ground.width, picture.ground.anchor.y}, picture.ground.anchor};
    Site site{.art = art,
              .stage = stage,
              .room = room,
              .look = look,
              .picture = picture,
              .paint = {picture.ground, fine},
              .sky = {sky, fine},
              .dice = Dice{Key::of(room.id).value},
              .scale = scale,
              .floor = on_plane(sim::Box{{}, size}),
              .bounds = bounds,
              .floor_colour = chosen(look.floor_colour, floor_colours, look.floor),
              .wall_colour = chosen(look.wall_colour, wall_colours, look.wall)};
    paint_site(site);

    picture.light = {bounds, site.floor, site.floor_colour,
                     chosen(look.ambient, ambients, look.wall), site.lamps};
    picture.light.shine_on(picture.ground, fine);
    for (std::size_t index = 0; index < sky.pixels.size(); ++index) {
        picture.ground.pixels[index] = over(picture.ground.pixels[index], sky.pixels[index]);
    }
    for (const auto& paint_unlit : site.unlit) {
        paint_unlit(site.paint);
    }
    // The narration is written over the top of the wall.
    site.paint.fill(Rect{bounds.x, bounds.y, bounds.width, -bounds.y - 110},
                    {faded(deep_shade, 0.7F), faded(deep_shade, 0)});
    for (Piece& piece : picture.pieces) {
        multiply(piece.image, picture.light.tint_at(piece.ground, piece.light_share));
    }
    return picture;
}

sim::HazardStyle style_of(const sim::Stage& stage, sim::HazardId hazard) {
    return row_or_blank(stage.hazards, hazard).style;
}

Rgba colour_of(sim::HazardStyle style) {
    constexpr std::array colours{rgb(0xff7a2a), rgb(0xd5e0ee), rgb(0xe0b878), rgb(0x9ce04a),
                                 rgb(0x58c0e0)};
    return colours.at(sim::index_of(style) % colours.size());
}

} // namespace riposte::render
