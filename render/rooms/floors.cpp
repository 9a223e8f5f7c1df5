#include "render/rooms/materials.h"
#include "render/rooms/site.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr Rgba moss = rgb(0x5c7a4c);

// The floor, and what is seen of the ground beside it and in front of it.
Rect ground_of(const Site& site) {
    return {site.bounds.x, 0, site.bounds.width, site.bounds.bottom()};
}

void cobbles(Site& site, Rect box) {
    const Rgba base = site.floor_colour;
    site.paint.fill(box, darker(base, 0.5F));
    courses(site.paint, site.dice, box.grown({0, 4}), {26, 14},
            [base](Drawing& paint, Dice& dice, Rect place) {
                place.y += 3.5F * std::sin(place.x / 70 + place.y / 90);
                Path edge = chamfered_path(place.inset(0.9F), 3.6F);
                for (Point& point : edge) {
                    point += dice.jitter(0.9F);
                }
                const Rgba tint = weathered(dice, base);
                paint.fill(edge, darker(tint, 0.2F));
                paint.fill(Path{edge[0], edge[1], edge[2], edge[3], edge[4] - Point{3, 0},
                                edge[7] + Point{1, 1}},
                           tint);
                paint.stroke({edge[1] + Point{0, 1}, edge[2] + Point{-2, 1}}, 1,
                             faded(lighter(tint, 0.3F), 0.5F));
            });
}

// Scatters a brush, which is also given the floor's colour, over the whole floor.
template <class Brush> void strew(Site& site, float area_each, Point reach, const Brush& brush) {
    site.paint.scatter(ground_of(site), area_each, reach, site.dice,
                       [brush, base = site.floor_colour](Drawing& paint, Dice& dice, Point place) {
                           brush(paint, dice, place, base);
                       });
}

void earth(Site& site, Rgba other) {
    site.paint.fill(ground_of(site), site.floor_colour);
    for (const float size : {110.0F, 44.0F, 15.0F}) {
        const Point radii{size, size * 0.34F};
        strew(site, size * 150, radii * 1.55F,
              [=](Drawing& paint, Dice& dice, Point place, Rgba base) {
                  const Rgba tint = dice.one_of({other, darker(base, 0.24F), lighter(base, 0.16F)});
                  paint.fill(blob(dice, place, radii * dice.between(0.5F, 1.2F), 0.28F),
                             faded(tint, 0.3F));
              });
    }
}

void pebbles(Site& site, float area_each) {
    strew(site, area_each, {8, 8}, [](Drawing& paint, Dice& dice, Point place, Rgba base) {
        boulder(paint, dice, place, Point{1, 0.7F} * dice.between(1.6F, 4.6F),
                mixed(base, rgb(0x8a8494), 0.55F));
    });
}

void tufts(Site& site, float area_each, Rgba colour) {
    strew(site, area_each, {14, 13}, [colour](Drawing& paint, Dice& dice, Point place, Rgba) {
        const Rgba tint =
            dice.one_of({lighter(colour, 0.2F), darker(colour, 0.25F), darker(colour, 0.12F)});
        tuft(paint, dice, place, dice.between(5, 11), tint);
    });
}

void dirt(Site& site, Rect box) {
    earth(site, rgb(0xa8643c));
    const Rgba rut = faded(darker(site.floor_colour, 0.45F), 0.3F);
    const Path track = curve_path({box.x, box.height * 0.62F}, {box.centre().x, box.height * 0.16F},
                                  {box.right(), box.height * 0.5F});
    for (const float gauge : {0.0F, 44.0F}) {
        site.paint.stroke(moved(track, {0, gauge}), 7, faded(rut, 0.7F));
        site.paint.stroke(moved(track, {0, gauge + 4.5F}), 1.6F,
                          faded(lighter(site.floor_colour, 0.3F), 0.3F));
    }
    strew(site, 13'000, {36, 36}, [](Drawing& paint, Dice& dice, Point place, Rgba base) {
        for (const float degrees : {10.0F, 140.0F, 230.0F}) {
            const Point way = direction_at(degrees + dice.between(-30, 30));
            crack(paint, dice, place, way * Point{9, 5}, faded(darker(base, 0.6F), 0.5F));
        }
    });
    pebbles(site, 3400);
    tufts(site, 15'000, rgb(0xb0a060));
}

void sand(Site& site) {
    earth(site, rgb(0x8a8c84));
    strew(site, 2300, {112, 7}, [](Drawing& paint, Dice& dice, Point place, Rgba base) {
        Path ripple;
        for (const float x : steps(place.x, place.x + dice.between(30, 110), 8)) {
            ripple.emplace_back(x, place.y + 3 * std::sin(x / 19 + place.y / 23));
        }
        paint.stroke(ripple, 1.7F, faded(darker(base, 0.4F), 0.28F));
        paint.stroke(moved(ripple, {0, -1.7F}), 1.2F, faded(lighter(base, 0.45F), 0.35F));
    });
    pebbles(site, 8000);
    strew(site, 30'000, {6, 6}, [](Drawing& paint, Dice& dice, Point place, Rgba base) {
        const Path shell = pie_path(place, {5, 4}, dice.between(180, 240), 120);
        paint.fill(shell, rgb(0xf0d8cc));
        paint.outline(shell, 0.7F, darker(base, 0.5F));
    });
}

void grass(Site& site) {
    earth(site, rgb(0x8c9a54));
    strew(site, 90'000, {92, 34}, [](Drawing& paint, Dice& dice, Point place, Rgba) {
        for (const float size : {70.0F, 46.0F}) {
            paint.fill(blob(dice, place, {size, size * 0.36F}, 0.3F), faded(rgb(0x86705a), 0.42F));
        }
    });
    pebbles(site, 16'000);
    tufts(site, 520, site.floor_colour);
    strew(site, 26'000, {24, 12}, [](Drawing& paint, Dice& dice, Point patch, Rgba) {
        const Rgba petal = dice.one_of({rgb(0xf0e8d8), rgb(0xe8b8d0), rgb(0xe8d070)});
        for (const Point place : dice.scatter(box_around(patch, {22, 10}), 170)) {
            paint.fill(ellipse_path(place, {1.9F, 1.4F}), petal);
        }
    });
}

void mat(Drawing& paint, Dice& dice, Rect box, Rgba base) {
    const Rgba straw = mixed(base, weathered(dice, base), 0.5F);
    const Rgba hem = mixed(darker(base, 0.3F), rgb(0x2c4a44), 0.3F);
    const bool lying = box.width > box.height * 2;
    paint.fill(box, darker(straw, 0.5F));
    paint.fill(box.inset(0.6F), hem);
    const Rect weave = lying ? Rect{box.x + 0.7F, box.y + 3, box.width - 1.4F, box.height - 6}
                             : Rect{box.x + 4, box.y + 0.6F, box.width - 8, box.height - 1.2F};
    paint.fill(weave, {lighter(straw, 0.07F), darker(straw, 0.07F)});
    for (const float at : steps(4, (lying ? weave.height : weave.width) - 2, lying ? 4.2F : 6.5F)) {
        paint.fill(lying ? Rect{weave.x, weave.y + at, weave.width, 0.8F}
                         : Rect{weave.x + at, weave.y, 0.8F, weave.height},
                   faded(darker(straw, 0.5F), 0.2F));
    }
}

void tatami(Site& site, Rect box) {
    planking(site.paint, site.dice, box, rgb(0x7a5440));
    const Rect laid = site.floor.inset(std::min(26.0F, site.floor.height / 4));
    site.paint.grid(laid, cells_in(laid, {150, 92}), {0, 0}, site.dice,
                    [base = site.floor_colour](Drawing& paint, Dice& dice, Rect pair, Spot at) {
                        const Point half = pair.size() * ((at.x + at.y) % 2 == 0 ? Point{1, 0.5F}
                                                                                 : Point{0.5F, 1});
                        const Rect first{pair.x, pair.y, half.x, half.y};
                        mat(paint, dice, first, base);
                        mat(paint, dice, first.moved(pair.size() - half), base);
                    });
}

// Boards that have been walked on, spilt on and fought over.
void deck(Site& site, Rect box) {
    planking(site.paint, site.dice, box, site.floor_colour);
    strew(site, 17'000, {100, 28}, [](Drawing& paint, Dice& dice, Point place, Rgba base) {
        const Rgba stain = dice.one_of({darker(base, 0.6F), lighter(base, 0.4F)});
        paint.fill(blob(dice, place, Point{54, 15} * dice.between(0.4F, 1.4F), 0.3F),
                   faded(stain, 0.16F));
    });
    strew(site, 9000, {23, 16}, [](Drawing& paint, Dice& dice, Point place, Rgba base) {
        const Point way = direction_at(dice.between(-40, 40));
        paint.stroke({place, place + way * dice.between(8, 22)}, 1.1F,
                     faded(lighter(base, 0.5F), 0.45F));
    });
}

// Moss and grit gather along the walls, and leave the middle clear for the fight.
void weather_stones(Site& site) {
    const Rect middle = site.floor.inset(56);
    strew(site, 2600, {32, 13}, [middle](Drawing& paint, Dice& dice, Point place, Rgba) {
        if (middle.contains(place) && dice.chance(0.9F)) {
            return;
        }
        for (const Point patch : dice.scatter(box_around(place, {20, 6}), 110)) {
            const Point radii{dice.between(3, 10), dice.between(1.5F, 3.5F)};
            paint.fill(blob(dice, patch, radii), faded(moss, 0.42F));
        }
        if (dice.chance(0.25F)) {
            tuft(paint, dice, place, 11, rgb(0x7fa05a));
        }
    });
    pebbles(site, 11'000);
}

} // namespace

void paint_floor(Site& site) {
    const Rect box = ground_of(site);
    site.paint.clip(box);
    switch (site.look.floor) {
    case sim::FloorStyle::cobbles:
        cobbles(site, box);
        weather_stones(site);
        break;
    case sim::FloorStyle::planks:
        deck(site, box);
        break;
    case sim::FloorStyle::dirt:
        dirt(site, box);
        break;
    case sim::FloorStyle::sand:
        sand(site);
        break;
    case sim::FloorStyle::grass:
        grass(site);
        break;
    case sim::FloorStyle::tatami:
        tatami(site, box);
        break;
    default:
        flagstones(site.paint, site.dice, box, site.floor_colour);
        weather_stones(site);
    }
    site.paint.unclip();
}

} // namespace riposte::render
