// Everything that stands in a room or hangs on its wall.
#include "render/art/art.h"
#include "render/palette.h"
#include "render/rooms/materials.h"
#include "render/rooms/site.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr float block_height = 40; // low, so that it hides little of the floor behind it

bool blocks_are_boulders(const Site& site) {
    return site.look.wall == sim::WallStyle::cliff || site.look.wall == sim::WallStyle::forest;
}

void paint_block(Drawing& paint, Site& site, Rect box) {
    const Rect top{box.x, box.y - block_height, box.width, box.height};
    const Rect face{box.x, top.bottom(), box.width, block_height};
    if (blocks_are_boulders(site)) {
        const Rgba rock =
            site.look.wall == sim::WallStyle::cliff ? site.wall_colour : rgb(0x7c8490);
        paint.grid(box, cells_in(box, {27, 15}), {36, 60}, site.dice,
                   [rock](Drawing& part, Dice& dice, Rect cell, Spot) {
                       const Point ground = Point{cell.centre().x, cell.bottom()} + dice.jitter(4);
                       boulder(part, dice, ground, Point{22, 26} * dice.between(0.8F, 1.15F), rock);
                   });
        return;
    }
    if (site.look.wall == sim::WallStyle::bricks) {
        brickwork(paint, site.dice, face, darker(site.wall_colour, 0.2F), 14);
        brickwork(paint, site.dice, top, lighter(site.wall_colour, 0.24F), 22);
    } else {
        boarding(paint, site.dice, face, darker(site.wall_colour, 0.2F));
        planking(paint, site.dice, top, lighter(site.wall_colour, 0.2F), 13);
    }
    paint.fill(face, shadow(0.1F, 0.45F));
    paint.outline(box_path(top.inset(1.5F)), 1.5F, faded(palette::ivory, 0.25F));
    paint.outline(box_path({box.x, top.y, box.width, box.height + block_height}), 1.6F,
                  palette::ink);
}

void raise_block(Site& site, Rect box) {
    if (!blocks_are_boulders(site)) { // which have round shadows of their own
        site.paint.fill(Rect{box.x - 4, box.bottom(), box.width + 14, 24}, shadow(0.6F, 0));
        site.paint.fill(Rect{box.right(), box.y, 20, box.height}, shadow(0.5F, 0, Flow::right));
    }
    const Point foot{box.centre().x, box.bottom()};
    Drawing block;
    paint_block(block, site, box.moved(-foot));
    const Key key = site.picture.key.with("block", site.picture.pieces.size());
    TiledPicture picture = tiled(key, box.moved(-foot).grown({36, 60}), std::move(block));
    site.picture.pieces.push_back({std::move(picture), foot, box.y + 2, {}, 0.72F});
}

std::pair<std::string_view, std::string_view> clutter_for(const Site& site) {
    switch (site.look.wall) {
    case sim::WallStyle::cliff:
        return {"boulder", site.look.floor == sim::FloorStyle::sand ? "barrel" : "cactus"};
    case sim::WallStyle::forest:
        return {"stump", "boulder"};
    case sim::WallStyle::shoji:
        return {"sake_cask", "bamboo"};
    default:
        return {"crate", "barrel"};
    }
}

bool is_clear(const Site& site, Point place) {
    const auto near_door = [place](const sim::Door& door) {
        return length_of((on_plane(door.position) - place) / round_on_floor(132)) <= 1;
    };
    const auto near_obstacle = [place](const sim::Obstacle& obstacle) {
        return on_plane(obstacle.box).grown(round_on_floor(54)).contains(place);
    };
    return std::ranges::none_of(site.room.doors, near_door) &&
           std::ranges::none_of(site.room.obstacles, near_obstacle);
}

// Clutter hugs the walls, where nobody needs to walk.
void dress_floor(Site& site) {
    const Rect floor = site.floor;
    const auto [usual, rarer] = clutter_for(site);
    for (const Point place :
         {Point{14, 14}, Point{56, 8}, Point{24, 40}, Point{floor.width - 16, 12},
          Point{floor.width - 54, 6}, Point{floor.width - 4, floor.height - 4},
          Point{2, floor.height - 6}}) {
        if (is_clear(site, place)) {
            put_prop(site, site.dice.chance(0.6F) ? usual : rarer, place);
        }
    }
    for (const Point place : site.dice.scatter(floor, 22'000)) {
        if (!floor.inset(80).contains(place) && !site.is_wooden() && is_clear(site, place)) {
            stamp_of(site, site.dice.one_of({"bones", "rubble_small", "rubble_small", "grass"}))
                .paint(site.paint, place);
        }
    }
}

void place_fixtures(Site& site) {
    using When = Presence::When;
    for (std::size_t index = 0; index < std::min(site.room.fixtures.size(), sim::max_fixtures);
         ++index) {
        const sim::Fixture& fixture = site.room.fixtures[index];
        const Point place = on_plane(fixture.position);
        const bool lever = fixture.kind == sim::FixtureKind::lever;
        put_prop(site, lever ? "lever" : "brazier", place, {When::unused, index});
        put_prop(site, lever ? "lever_pulled" : "brazier_fallen", place, {When::used, index});
        for (const float degrees : steps(0, 360, 36)) {
            site.unlit.stroke(arc_path(place, round_on_floor(36), degrees, 20), 1.6F,
                              faded(palette::gold, 0.55F));
        }
    }
}

// How far up the back wall a hung prop's ground point goes.
float hanging_height(const Prop& prop) {
    return prop.size.y > 110 ? 0 : 44;
}

} // namespace

void place_props(Site& site) {
    for (const sim::Obstacle& obstacle : site.room.obstacles) {
        const Rect box = intersection(on_plane(obstacle.box), site.floor);
        if (box.width < 1 || box.height < 1) {
            continue;
        }
        if (obstacle.kind == sim::ObstacleKind::wall) {
            raise_block(site, box);
        } else if (obstacle.kind == sim::ObstacleKind::prop) {
            site.paint.glow(box.centre(), box.size() * 0.95F, faded(deep_shade, 0.6F));
        }
    }
    for (const sim::PropLook& look : site.look.props) {
        if (const Prop* prop = site.art.prop(look.prop)) {
            const Point place = on_plane(look.position);
            put_prop(site, look.prop, {place.x, prop->on_wall ? -hanging_height(*prop) : place.y},
                     {}, look.flipped);
        }
    }
    if (site.look.props.empty()) {
        dress_floor(site);
    }
    place_fixtures(site);
}

} // namespace riposte::render
