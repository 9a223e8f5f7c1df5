#include "render/rooms/materials.h"
#include "render/rooms/site.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr Rgba moss = rgb(0x5c7a4c);

void cobbles(Site& site, Rect box) {
    site.paint.fill(box, darker(site.floor_colour, 0.5F));
    for (const float y : steps(box.y + 6, box.bottom() + 8, 14)) {
        float x = box.x - site.dice.between(0, 20);
        while (x < box.right()) {
            const float width = site.dice.between(19, 34);
            const float wave = 3.5F * std::sin(x / 70 + y / 90);
            Path edge = chamfered_path(Rect{x, y - 7 + wave, width, 14}.inset(0.9F), 3.6F);
            for (Point& point : edge) {
                point += site.dice.jitter(0.9F);
            }
            const Rgba tint = weathered(site.dice, site.floor_colour);
            site.paint.fill(edge, darker(tint, 0.2F));
            site.paint.fill(Path{edge[0], edge[1], edge[2], edge[3], edge[4] - Point{3, 0},
                                 edge[7] + Point{1, 1}},
                            tint);
            site.paint.stroke({edge[1] + Point{0, 1}, edge[2] + Point{-2, 1}}, 1,
                              faded(lighter(tint, 0.3F), 0.5F));
            x += width;
        }
    }
}

void earth(Site& site, Rect box, Rgba other) {
    site.paint.fill(box, site.floor_colour);
    for (const float size : {110.0F, 44.0F, 15.0F}) {
        for (const Point place : site.dice.scatter(box, size * 150)) {
            const Rgba tint = site.dice.one_of(
                {other, darker(site.floor_colour, 0.24F), lighter(site.floor_colour, 0.16F)});
            const Point radii = Point{size, size * 0.34F} * site.dice.between(0.5F, 1.2F);
            site.paint.fill(blob(site.dice, place, radii, 0.28F), faded(tint, 0.3F));
        }
    }
}

void pebbles(Site& site, Rect box, float area_each) {
    for (const Point place : site.dice.scatter(box, area_each)) {
        const float size = site.dice.between(1.6F, 4.6F);
        boulder(site.paint, site.dice, place, {size, size * 0.7F},
                mixed(site.floor_colour, rgb(0x8a8494), 0.55F));
    }
}

void tufts(Site& site, Rect box, float area_each, Rgba colour) {
    for (const Point place : site.dice.scatter(box, area_each)) {
        const Rgba tint =
            site.dice.one_of({lighter(colour, 0.2F), darker(colour, 0.25F), darker(colour, 0.12F)});
        tuft(site.paint, site.dice, place, site.dice.between(5, 11), tint);
    }
}

void dirt(Site& site, Rect box) {
    earth(site, box, rgb(0xa8643c));
    const Rgba rut = faded(darker(site.floor_colour, 0.45F), 0.3F);
    const Path track = curve_path({box.x, box.height * 0.62F}, {box.centre().x, box.height * 0.16F},
                                  {box.right(), box.height * 0.5F});
    for (const float gauge : {0.0F, 44.0F}) {
        site.paint.stroke(moved(track, {0, gauge}), 7, faded(rut, 0.7F));
        site.paint.stroke(moved(track, {0, gauge + 4.5F}), 1.6F,
                          faded(lighter(site.floor_colour, 0.3F), 0.3F));
    }
    for (const Point place : site.dice.scatter(box, 13'000)) {
        for (const float degrees : {10.0F, 140.0F, 230.0F}) {
            const Point way = direction_at(degrees + site.dice.between(-30, 30));
            crack(site.paint, site.dice, place, way * Point{9, 5},
                  faded(darker(site.floor_colour, 0.6F), 0.5F));
        }
    }
    pebbles(site, box, 3400);
    tufts(site, box, 15'000, rgb(0xb0a060));
}

void sand(Site& site, Rect box) {
    earth(site, box, rgb(0x8a8c84));
    for (const Point place : site.dice.scatter(box, 2300)) {
        Path ripple;
        for (const float x : steps(place.x, place.x + site.dice.between(30, 110), 8)) {
            ripple.emplace_back(x, place.y + 3 * std::sin(x / 19 + place.y / 23));
        }
        site.paint.stroke(ripple, 1.7F, faded(darker(site.floor_colour, 0.4F), 0.28F));
        site.paint.stroke(moved(ripple, {0, -1.7F}), 1.2F,
                          faded(lighter(site.floor_colour, 0.45F), 0.35F));
    }
    pebbles(site, box, 8000);
    for (const Point place : site.dice.scatter(box, 30'000)) {
        const Path shell = pie_path(place, {5, 4}, site.dice.between(180, 240), 120);
        site.paint.fill(shell, rgb(0xf0d8cc));
        site.paint.outline(shell, 0.7F, darker(site.floor_colour, 0.5F));
    }
}

void grass(Site& site, Rect box) {
    earth(site, box, rgb(0x8c9a54));
    for (const Point place : site.dice.scatter(box, 90'000)) {
        for (const float size : {70.0F, 46.0F}) {
            site.paint.fill(blob(site.dice, place, {size, size * 0.36F}, 0.3F),
                            faded(rgb(0x86705a), 0.42F));
        }
    }
    pebbles(site, box, 16'000);
    tufts(site, box, 520, site.floor_colour);
    for (const Point patch : site.dice.scatter(box, 26'000)) {
        const Rgba petal = site.dice.one_of({rgb(0xf0e8d8), rgb(0xe8b8d0), rgb(0xe8d070)});
        for (const Point place : site.dice.scatter({patch.x, patch.y, 44, 20}, 170)) {
            site.paint.fill(ellipse_path(place, {1.9F, 1.4F}), petal);
        }
    }
}

void mat(Site& site, Rect box) {
    const Rgba straw = mixed(site.floor_colour, weathered(site.dice, site.floor_colour), 0.5F);
    const Rgba hem = mixed(darker(site.floor_colour, 0.3F), rgb(0x2c4a44), 0.3F);
    const bool lying = box.width > box.height * 2;
    site.paint.fill(box, darker(straw, 0.5F));
    site.paint.fill(box.inset(0.6F), hem);
    const Rect weave = lying ? Rect{box.x + 0.7F, box.y + 3, box.width - 1.4F, box.height - 6}
                             : Rect{box.x + 4, box.y + 0.6F, box.width - 8, box.height - 1.2F};
    site.paint.fill(weave, {lighter(straw, 0.07F), darker(straw, 0.07F)});
    for (const float at : steps(4, (lying ? weave.height : weave.width) - 2, lying ? 4.2F : 6.5F)) {
        site.paint.fill(lying ? Rect{weave.x, weave.y + at, weave.width, 0.8F}
                              : Rect{weave.x + at, weave.y, 0.8F, weave.height},
                        faded(darker(straw, 0.5F), 0.2F));
    }
}

void tatami(Site& site, Rect box) {
    planking(site.paint, site.dice, box, rgb(0x7a5440));
    const Rect laid = site.floor.inset(std::min(26.0F, site.floor.height / 4));
    const Point pairs{std::max(1.0F, std::round(laid.width / 150)),
                      std::max(1.0F, std::round(laid.height / 92))};
    const Point size = Point{laid.width, laid.height} / pairs;
    for (const float row : steps(0, pairs.y, 1)) {
        for (const float column : steps(0, pairs.x, 1)) {
            const Point at = Point{laid.x, laid.y} + Point{column, row} * size;
            const bool lying = static_cast<int>(row + column) % 2 == 0;
            const Point half = size * (lying ? Point{1, 0.5F} : Point{0.5F, 1});
            mat(site, {at.x, at.y, half.x, half.y});
            mat(site, {at.x + size.x - half.x, at.y + size.y - half.y, half.x, half.y});
        }
    }
}

// Boards that have been walked on, spilt on and fought over.
void deck(Site& site, Rect box) {
    planking(site.paint, site.dice, box, site.floor_colour);
    for (const Point place : site.dice.scatter(box, 17'000)) {
        const Rgba stain =
            site.dice.one_of({darker(site.floor_colour, 0.6F), lighter(site.floor_colour, 0.4F)});
        site.paint.fill(blob(site.dice, place, Point{54, 15} * site.dice.between(0.4F, 1.4F), 0.3F),
                        faded(stain, 0.16F));
    }
    for (const Point place : site.dice.scatter(box, 9000)) {
        const Point scratch = direction_at(site.dice.between(-40, 40)) * site.dice.between(8, 22);
        site.paint.stroke({place, place + scratch}, 1.1F,
                          faded(lighter(site.floor_colour, 0.5F), 0.45F));
    }
}

// Moss and grit gather along the walls, and leave the middle clear for the fight.
void weather_stones(Site& site, Rect box) {
    for (const Point place : site.dice.scatter(box, 2600)) {
        if (site.floor.inset(56).contains(place) && site.dice.chance(0.9F)) {
            continue;
        }
        for (const Point patch : site.dice.scatter({place.x - 20, place.y - 6, 40, 12}, 110)) {
            const Point radii{site.dice.between(3, 10), site.dice.between(1.5F, 3.5F)};
            site.paint.fill(blob(site.dice, patch, radii), faded(moss, 0.42F));
        }
        if (site.dice.chance(0.25F)) {
            tuft(site.paint, site.dice, place, 11, rgb(0x7fa05a));
        }
    }
    pebbles(site, box, 11'000);
}

} // namespace

void paint_floor(Site& site) {
    const Rect box{site.bounds.x, 0, site.bounds.width, site.bounds.bottom()};
    site.paint.clip(box);
    switch (site.look.floor) {
    case sim::FloorStyle::cobbles:
        cobbles(site, box);
        weather_stones(site, box);
        break;
    case sim::FloorStyle::planks:
        deck(site, box);
        break;
    case sim::FloorStyle::dirt:
        dirt(site, box);
        break;
    case sim::FloorStyle::sand:
        sand(site, box);
        break;
    case sim::FloorStyle::grass:
        grass(site, box);
        break;
    case sim::FloorStyle::tatami:
        tatami(site, box);
        break;
    default:
        flagstones(site.paint, site.dice, box, site.floor_colour);
        weather_stones(site, box);
    }
    site.paint.unclip();
}

} // namespace riposte::render
