// The doors in all four edges of a room, and the room that they need on the back wall.
#include "render/art/art.h"
#include "render/rooms/materials.h"
#include "render/rooms/site.h"
#include <algorithm>

namespace riposte::render {
namespace {

enum class Edge : std::uint8_t { back, left, right, front };

struct Doorway {
    Edge edge;
    Point sill;
};

Doorway doorway_of(const Site& site, const sim::Door& door) {
    const Point at = on_plane(door.position);
    const Rect floor = site.floor;
    const std::array gaps{at.y / depth_squash, at.x, floor.width - at.x,
                          (floor.height - at.y) / depth_squash};
    const std::array<Point, 4> sills{
        {{at.x, 0}, {0, at.y}, {floor.width, at.y}, {at.x, floor.height}}};
    const auto closest = static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin());
    return {static_cast<Edge>(closest), sills.at(closest)};
}

void timber_doorway(Site& site, Point sill) {
    const Rect opening{sill.x - 34, -98, 68, 99};
    const Rgba wood = mixed(site.wall_colour, rgb(0x8a6240), 0.7F);
    plank(site.paint, site.dice, {opening.x - 11, -104, 12, 108}, wood);
    plank(site.paint, site.dice, {opening.right() - 1, -104, 12, 108}, wood);
    plank(site.paint, site.dice, {opening.x - 20, -112, 108, 14}, wood);
    site.unlit.fill(opening, {rgb(0x1c1020), rgb(0xb8642c)});
    if (site.is_wild()) {
        const Point far{opening.centre().x + 8, opening.y + 44};
        site.unlit.glow(far, {25, 34}, faded(rgb(0xffc878), 0.6F));
        const Path trail = chained(
            {curve_path({opening.x + 4, opening.bottom()}, far + Point{6, 26}, far),
             curve_path(far, far + Point{24, 24}, {opening.right() - 4, opening.bottom()})});
        site.unlit.fill(trail, {rgb(0xffdca0), rgb(0xc8884c)});
    } else {
        for (const float step : steps(0, 5, 1)) {
            site.unlit.fill(Rect{opening.x + step * 3, opening.bottom() - 8 - step * 10,
                                 opening.width - step * 6, 5},
                            faded(rgb(0xffc878), 0.7F - step * 0.14F));
        }
    }
}

void back_door(Site& site, Point sill, bool locked) {
    using When = Presence::When;
    if (site.look.wall == sim::WallStyle::bricks) {
        put_prop(site, "door_open", sill, {locked ? When::unlocked : When::always});
        if (locked) {
            put_prop(site, "door_shut", sill, {When::locked});
        }
        return;
    }
    if (site.look.wall == sim::WallStyle::forest) {
        paint_forest_path(site, sill);
    } else {
        timber_doorway(site, sill);
    }
    add_lamp(site, sill + Point{0, 10}, {120, 130}, firelight, 0.8F);
    if (locked) {
        put_prop(site, "bars", sill + Point{0, 2}, {When::locked});
    }
}

// A lit passage through the rim, between two posts, with chevrons that point the way out.
void side_door(Site& site, Doorway way, bool locked) {
    const bool in_front = way.edge == Edge::front;
    const Point out = in_front ? Point{0, 1} : Point{way.edge == Edge::left ? -1 : 1, 0};
    const Point half = in_front ? Point{52, 0} : Point{0, 34};
    const Rect passage = bounds_of({way.sill - half, way.sill + half + out * 62.0F});
    site.is_wooden() ? planking(site.paint, site.dice, passage, lighter(site.floor_colour, 0.2F))
                     : brickwork(site.paint, site.dice, passage, rgb(0xb0a498), 22);
    add_lamp(site, way.sill + out * 14.0F, {150, 110}, rgb(0xffa84c), 1.1F);
    const Point side = Point{out.y, out.x} * round_on_floor(17);
    for (const float step : {0.0F, 1.0F, 2.0F}) {
        const Point tip = way.sill + out * (step * 13 - 4);
        site.unlit.stroke({tip - out * 10.0F + side, tip, tip - out * 10.0F - side}, 3.2F,
                          faded(rgb(0xffe2a8), 0.3F + step * 0.2F));
    }
    for (const Point post : {way.sill - half + out * 10.0F, way.sill + half + out * 10.0F}) {
        put_prop(site, site.look.wall == sim::WallStyle::bricks ? "gate_post" : "lamp_post",
                 post + Point{0, 4});
    }
    if (locked) {
        put_prop(site, in_front ? "bars_low" : "bars_side", way.sill + out * 10.0F,
                 {Presence::When::locked});
    }
}

} // namespace

void reserve_wall(Site& site) {
    for (const sim::Door& door : site.room.doors) {
        if (const Doorway way = doorway_of(site, door); way.edge == Edge::back) {
            site.taken.push_back({way.sill.x - 60, way.sill.x + 60});
        }
    }
    for (const sim::Obstacle& obstacle : site.room.obstacles) {
        if (const Rect box = on_plane(obstacle.box); box.y < 8 && box.width < 400) {
            site.taken.push_back({box.x - 16, box.right() + 16});
        }
    }
    for (const sim::PropLook& look : site.look.props) {
        if (const Prop* prop = site.art.prop(look.prop); prop != nullptr && prop->on_wall) {
            const float x = on_plane(look.position).x;
            const float half =
                prop->flame.zoom > 0 ? std::max(80.0F, prop->size.x / 2) : prop->size.x / 2;
            site.taken.push_back({x - half, x + half});
        }
    }
}

void paint_doors(Site& site) {
    for (const sim::Door& door : site.room.doors) {
        const Doorway way = doorway_of(site, door);
        way.edge == Edge::back ? back_door(site, way.sill, door.locked)
                               : side_door(site, way, door.locked);
    }
}

} // namespace riposte::render
