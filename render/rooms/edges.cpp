// The sides and front of a room.
#include "render/rooms/materials.h"
#include "render/rooms/site.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr float rim_width = 24;

void overgrow(Site& site, Rect strip) {
    Path places = site.dice.scatter(strip, 330);
    std::sort(places.begin(), places.end(), [](Point a, Point b) { return a.y < b.y; });
    for (Point place : places) {
        place += strip.width > strip.height ? Point{0, 12} : Point{strip.x < 0 ? -14 : 14, 0};
        const float size = site.dice.between(13, 25);
        if (site.look.wall == sim::WallStyle::forest) {
            bush(site.paint, site.dice, place, size, mixed(site.wall_colour, rgb(0x4c8058), 0.6F));
        } else {
            boulder(site.paint, site.dice, place + Point{0, 8}, {size, size * 0.75F},
                    site.wall_colour);
        }
    }
}

void rim(Site& site, Rect strip) {
    switch (site.look.wall) {
    case sim::WallStyle::cliff:
    case sim::WallStyle::forest:
        return overgrow(site, strip);
    case sim::WallStyle::bricks:
        return brickwork(site.paint, site.dice, strip, site.wall_colour, rim_width);
    default:
        for (const float y : steps(strip.y, strip.bottom(), 150)) {
            const Rect length{strip.x, y, strip.width, std::min(150.0F, strip.bottom() - y)};
            strip.width > strip.height
                ? planking(site.paint, site.dice, length, site.wall_colour, 12)
                : plank(site.paint, site.dice, length, site.wall_colour);
        }
    }
}

} // namespace

void paint_edges(Site& site) {
    const Rect floor = site.floor;
    const Rect bounds = site.bounds;
    const bool at_sea = site.look.wall == sim::WallStyle::bulwark;
    const Rgba beyond = at_sea ? rgb(0x1a5c7c) : faded(deep_shade, site.is_wild() ? 0.4F : 0.55F);
    for (const Rect outside :
         {Rect{bounds.x, 0, -bounds.x, floor.height}, Rect{floor.width, 0, -bounds.x, floor.height},
          Rect{bounds.x, floor.height, bounds.width, bounds.bottom() - floor.height}}) {
        site.paint.fill(outside, beyond);
        site.paint.scatter(at_sea ? outside : Rect{}, 900, {17, 4}, site.dice,
                           [](Drawing& paint, Dice&, Point place) {
                               paint.stroke(
                                   curve_path(place, place + Point{8, 4}, place + Point{16, 0}),
                                   1.2F, faded(rgb(0x9fe0ec), 0.5F));
                           });
    }

    site.paint.fill(Rect{0, 0, 34, floor.height}, shadow(0.5F, 0, Flow::right));
    site.paint.fill(Rect{floor.width - 34, 0, 34, floor.height}, shadow(0, 0.5F, Flow::right));
    site.paint.fill(Rect{0, floor.height - 16, floor.width, 16}, shadow(0, 0.5F));
    rim(site, {-rim_width, -6, rim_width, floor.height + 6});
    rim(site, {floor.width, -6, rim_width, floor.height + 6});
    rim(site, {-rim_width, floor.height, floor.width + 2 * rim_width, rim_width});
}

} // namespace riposte::render
