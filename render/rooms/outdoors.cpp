// What stands behind a room that is open to the sky.
#include "render/palette.h"
#include "render/rooms/materials.h"
#include "render/rooms/site.h"

#include <algorithm>

namespace riposte::render {
namespace {

Point moon_place(const Site& site) {
    return {site.floor.width * 0.62F, -142};
}

void skyline(Site& site, float foot, float height, Rgba colour) {
    Path edge{{site.bounds.x, 0}};
    float x = site.bounds.x - 40;
    while (x < site.bounds.right()) {
        const float top = foot - height * site.dice.between(0.45F, 1);
        const float width = site.dice.between(40, 150);
        edge.insert(edge.end(), {{x, foot},
                                 {x + 20, (foot + top) / 2 + 4},
                                 {x + 25, top},
                                 {x + 25 + width, top + 2},
                                 {x + 31 + width, (foot + top) / 2 + 4},
                                 {x + 56 + width, foot}});
        x += width + site.dice.between(70, 240);
    }
    edge.insert(edge.end(), {{x, foot}, {x, 0}});
    site.sky.fill(edge, colour);
}

// One leaning slab of the cliff, with its strata.
void crag(Site& site, float x, float width, float height, Rgba base) {
    Dice& dice = site.dice;
    const Path edge{{x - 6, 3},
                    {x + dice.between(-3, 6), -height * 0.55F},
                    {x + dice.between(6, 14), -height},
                    {x + width * 0.6F, -height - dice.between(0, 10)},
                    {x + width - dice.between(4, 12), -height + dice.between(0, 12)},
                    {x + width + dice.between(-4, 4), -height * 0.45F},
                    {x + width + 6, 3}};
    const Rgba tint = mixed(base, weathered(dice, base), 0.5F);
    site.paint.fill(edge, {lighter(tint, 0.1F), darker(tint, 0.22F)});
    site.paint.fill(Path{edge[3],
                         edge[4],
                         edge[5],
                         edge[6],
                         {x + width * 0.62F, 3},
                         {x + width * 0.72F, -height * 0.5F}},
                    faded(darker(tint, 0.7F), 0.42F));
    for (const float y : steps(-height + 20, -8, 21)) {
        const Path seam{{x + 9, y + dice.between(-3, 3)},
                        {x + width * 0.66F, y + dice.between(0, 6)},
                        {x + width - 8, y - 1}};
        site.paint.stroke(seam, 1.5F, faded(darker(tint, 0.6F), 0.55F));
        site.paint.stroke(moved(seam, {0, 1.8F}), 1.2F, faded(lighter(tint, 0.35F), 0.35F));
    }
    crack(site.paint, dice, edge[3], {0, height / 7}, faded(palette::ink, 0.5F));
    site.paint.stroke({edge[2], edge[3], edge[4]}, 4, lighter(tint, 0.28F));
    site.paint.stroke(edge, 1.4F, faded(palette::ink, 0.85F));
}

void trunk(Drawing& paint, Dice& dice, Point foot, float half_width, float top, Rgba bark) {
    const float lean = dice.between(-14, 14);
    const Path edge = chained(
        {curve_path(foot - Point{half_width * 2, 0}, foot - Point{half_width, 6},
                    foot - Point{half_width, 44}),
         Path{{foot.x + lean - half_width * 0.8F, top}, {foot.x + lean + half_width * 0.8F, top}},
         curve_path(foot + Point{half_width, -44}, foot + Point{half_width, -6},
                    foot + Point{half_width * 2, 0})});
    paint.fill(edge, {lighter(bark, half_width > 12 ? 0.14F : 0),
                      darker(bark, half_width > 12 ? 0.55F : 0), Flow::right});
    if (half_width > 12) {
        for (const Point from : dice.scatter(
                 {foot.x - half_width * 0.6F, top, half_width * 1.2F, foot.y - top - 40}, 330)) {
            paint.stroke({from, from + Point{dice.between(-2, 2), 16}, from + Point{0, 34}}, 1.2F,
                         faded(palette::ink, 0.4F));
        }
        paint.stroke(edge, 1.4F, palette::ink);
    }
}

void standing_torches(Site& site) {
    for (const float x : bays(site, 380)) {
        if (claim_wall(site, x, 18)) {
            plank(site.paint, site.dice, {x - 3.5F, -50, 7, 56}, rgb(0x7a5636));
            put_prop(site, "torch", {x, -34});
        }
    }
}

void shrouds(Site& site, float x) {
    const auto at = [&](float across, float y) {
        return Point{x + across * (44 + (y + 60) * 0.24F), y};
    };
    for (const float y : steps(site.bounds.y, -70, 15)) {
        site.paint.stroke(curve_path(at(-1, y), at(0, y + 4), at(1, y)), 1.3F, rgb(0x8a7458));
    }
    for (const float across : {-1.0F, -0.33F, 0.33F, 1.0F}) {
        site.paint.stroke({at(across, site.bounds.y), at(across, -56)}, 3.4F, palette::ink);
        site.paint.stroke({at(across, site.bounds.y), at(across, -56)}, 1.8F, rgb(0xb09870));
        site.paint.fill(ellipse_path(at(across, -70), {4.5F, 5.5F}), rgb(0x4a3228));
    }
}

} // namespace

void paint_night(Site& site, Rgba horizon) {
    const Rect wall = site.wall();
    site.sky.fill(wall, horizon);
    site.sky.fill(Rect{wall.x, wall.y, wall.width, wall.height - 84}, {rgb(0x0e1030), horizon});
    for (const Point star :
         site.dice.scatter({wall.x, wall.y, wall.width, wall.height - 110}, 900)) {
        const Point radii{site.dice.between(0.5F, 1.2F)};
        site.sky.fill(ellipse_path(star, radii),
                      faded(palette::ivory, site.dice.between(0.2F, 0.9F)));
    }
    const Point moon = moon_place(site);
    site.sky.glow(moon, {120, 90}, faded(rgb(0xbcd4ff), 0.4F));
    site.sky.fill(ellipse_path(moon, {19, 19}), rgb(0xf2f4ff));
    for (const Point crater : {Point{-6, -5}, Point{7, 3}, Point{-2, 9}}) {
        site.sky.fill(ellipse_path(moon + crater, {3.6F, 3}), rgb(0xd0d8f0));
    }
    for (const Point cloud : site.dice.scatter({wall.x, -160, wall.width, 44}, 6500)) {
        site.sky.fill(blob(site.dice, cloud, {site.dice.between(50, 120), 5}, 0.3F),
                      faded(mixed(horizon, rgb(0x2a2450), 0.55F), 0.6F));
    }
    add_lamp(site, {moon.x, 0}, {520, 260}, moonlight, 0.2F);
}

void paint_cliff(Site& site) {
    const bool by_the_sea = site.look.floor == sim::FloorStyle::sand;
    const Rgba horizon = by_the_sea ? rgb(0x3a7c9c) : rgb(0xc0603c);
    paint_night(site, horizon);
    skyline(site, -92, 44, mixed(horizon, rgb(0x241a40), 0.62F));
    for (const float rank : {0.0F, 1.0F}) {
        float x = site.bounds.x - 30;
        while (x < site.bounds.right()) {
            const float width = site.dice.between(54, 120);
            const float rise = std::min(1.0F, std::abs(x + 40 - moon_place(site).x) / 560);
            const float height =
                (62 + 110 * rise * rise) * site.dice.between(0.85F, 1.15F) * (1 - rank * 0.45F);
            if (rank == 0 || site.dice.chance(0.6F)) {
                crag(site, x, width, height, darker(site.wall_colour, 0.2F - rank * 0.2F));
            }
            x += width - 10;
        }
    }
    for (const Point place : site.dice.scatter({site.bounds.x, 0, site.bounds.width, 9}, 380)) {
        boulder(site.paint, site.dice, place, Point{13, 10} * site.dice.between(0.4F, 1.4F),
                site.wall_colour);
    }
    standing_torches(site);
}

void paint_forest(Site& site) {
    const Rect wall = site.wall();
    const Rgba haze = rgb(0x3a6c8c);
    site.sky.fill(wall, {rgb(0x0e1630), haze});
    site.sky.glow({moon_place(site).x, -70}, {300, 120}, faded(rgb(0x9cd0f0), 0.55F));
    for (const float rank : {0.35F, 0.62F}) {
        for (const float x : steps(wall.x, wall.right(), 58)) {
            const Point foot{x + site.dice.between(-26, 26), -14 + rank * 10};
            trunk(site.sky, site.dice, foot, site.dice.between(3, 8) + rank * 6, wall.y,
                  mixed(haze, rgb(0x0e1428), rank));
        }
    }
    const Rgba leaves = mixed(site.wall_colour, rgb(0x4c8058), 0.6F);
    // Undergrowth, so that no sky shows between the bushes and the ground.
    site.paint.fill(Rect{wall.x, -24, wall.width, 25}, darker(leaves, 0.6F));
    for (const float x : steps(wall.x, wall.right() + 30, 34)) {
        bush(site.paint, site.dice, {x, -site.dice.between(8, 22)}, 30, darker(leaves, 0.35F));
    }
    for (const float bay : steps(wall.x + 30, wall.right(), 165)) {
        const float x = bay + site.dice.between(-40, 40);
        if (claim_wall(site, x, 24)) {
            trunk(site.paint, site.dice, {x, 8}, site.dice.between(15, 24), wall.y,
                  mixed(site.wall_colour, rgb(0x7a5a48), 0.7F));
        }
    }
    for (const Point place :
         site.dice.scatter({wall.x, wall.y, wall.width, wall.height - 148}, 800)) {
        bush(site.paint, site.dice, place, site.dice.between(30, 50), leaves);
    }
    for (const Point place : site.dice.scatter({wall.x, -4, wall.width, 8}, 560)) {
        bush(site.paint, site.dice, place, site.dice.between(12, 22), leaves);
    }
    for (const float x : bays(site, 430)) {
        add_moonbeam(site, {x + 130, -150}, 50, {x + 40, 150});
        add_lamp(site, {x + 50, 90}, {170, 110}, moonlight, 0.36F);
    }
    standing_torches(site);
}

// A trail that winds away toward a light, between two trees whose boughs meet over it.
void paint_forest_path(Site& site, Point sill) {
    const Rgba leaves = mixed(site.wall_colour, rgb(0x4c8058), 0.6F);
    const Rgba bark = mixed(site.wall_colour, rgb(0x7a5a48), 0.7F);
    const Point far = sill + Point{10, -62};
    site.paint.fill(archway(sill + Point{0, 4}, 52, 136), {rgb(0x101c28), rgb(0x38503c)});
    for (const float x : {-30.0F, -13.0F, 28.0F}) {
        trunk(site.paint, site.dice, far + Point{x - 4, 10 + std::abs(x) / 3}, 3, -128,
              rgb(0x1c2c30));
    }
    const Path trail =
        chained({curve_path(sill + Point{-58, 46}, sill + Point{-30, 20}, sill + Point{-30, 0}),
                 curve_path(sill + Point{-30, 0}, far + Point{-2, 26}, far),
                 curve_path(far + Point{5, 0}, far + Point{26, 28}, sill + Point{30, 0}),
                 curve_path(sill + Point{30, 0}, sill + Point{30, 24}, sill + Point{52, 46})});
    site.paint.fill(trail, {rgb(0xf0d098), faded(rgb(0x9c7c54), 0.1F)});
    for (const float side : {-1.0F, 1.0F}) {
        trunk(site.paint, site.dice, sill + Point{side * 60, 8}, 14, site.bounds.y, bark);
        const Path bough = curve_path(sill + Point{side * 58, -84}, sill + Point{side * 44, -126},
                                      sill + Point{side * -8, -134});
        site.paint.stroke(bough, 11, palette::ink);
        site.paint.stroke(bough, 8, bark);
        bush(site.paint, site.dice, sill + Point{side * 78, 2}, 19, leaves);
    }
    for (const float degrees : steps(205, 340, 22)) {
        bush(site.paint, site.dice, sill + Point{0, -96} + direction_at(degrees) * Point{62, 50},
             site.dice.between(17, 24), leaves);
    }
    site.unlit.glow(far - Point{0, 12}, {38, 48}, faded(rgb(0xffd890), 0.6F));
    add_lamp(site, far, {70, 90}, rgb(0xffd890), 0.9F);
}

void paint_bulwark(Site& site) {
    const Rect wall = site.wall();
    paint_night(site, rgb(0x3c6c9c));
    skyline(site, -103, 13, rgb(0x22365c));
    const Rect sea{wall.x, -104, wall.width, 104};
    site.sky.fill(sea, {rgb(0x1c4c70), rgb(0x0a2440)});
    for (const Point place : site.dice.scatter({sea.x, sea.y + 2, sea.width, 50}, 190)) {
        const float glitter = std::max(0.0F, 1 - std::abs(place.x - moon_place(site).x) /
                                                     (60 + (place.y - sea.y) * 2));
        site.sky.stroke({place, place + Point{site.dice.between(5, 22), 0}}, 1.2F,
                        faded(rgb(0xcfe8ff), 0.13F + glitter * 0.8F));
    }
    for (const float x : bays(site, 470)) {
        shrouds(site, x + 110);
    }
    planking(site.paint, site.dice, {wall.x, -38, wall.width, 39}, site.wall_colour, 13);
    site.paint.fill(Rect{wall.x, -27, wall.width, 11}, faded(rgb(0x9c2c28), 0.55F));
    for (const float x : steps(wall.x, wall.right(), 21)) {
        const Path baluster{{x - 2, -58}, {x + 2, -58}, {x + 4.5F, -44},
                            {x + 2, -38}, {x - 2, -38}, {x - 4.5F, -44}};
        site.paint.fill(baluster, {lighter(site.wall_colour, 0.2F), darker(site.wall_colour, 0.4F),
                                   Flow::right});
        site.paint.outline(baluster, 0.9F, palette::ink);
    }
    planking(site.paint, site.dice, {wall.x, -66, wall.width, 10},
             lighter(site.wall_colour, 0.18F));
    for (const float x : bays(site, 270)) {
        if (claim_wall(site, x, 16)) {
            plank(site.paint, site.dice, {x - 8, -104, 16, 108}, lighter(site.wall_colour, 0.06F));
            put_prop(site, "wall_lantern", {x, -62});
        }
    }
}

} // namespace riposte::render
