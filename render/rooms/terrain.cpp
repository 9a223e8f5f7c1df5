// Tagged ground, painted to look like what it does.
#include "render/palette.h"
#include "render/rooms/materials.h"
#include "render/rooms/site.h"

#include <algorithm>

namespace riposte::render {
namespace {

using sim::Terrain;

// Scatters a brush over the part of a zone that is in the room.
void scatter_in(Site& site, Drawing& drawing, const sim::Area& area, float area_each,
                const Drawing::Brush<Point>& brush) {
    drawing.scatter(intersection(bounds_of(outline_of(area)), site.floor), area_each, {30, 22},
                    site.dice, [=](Drawing& paint, Dice& dice, Point place) {
                        if (sim::contains(area, from_plane(place + Point{9, 5})) &&
                            sim::contains(area, from_plane(place - Point{9, 5}))) {
                            brush(paint, dice, place);
                        }
                    });
}

// The zone's own edge, within the room.
Path edge_of(const Site& site, const sim::Area& area) {
    Path edge = outline_of(area);
    for (Point& point : edge) {
        point = {std::clamp(point.x, 0.0F, site.floor.width),
                 std::clamp(point.y, 0.0F, site.floor.height)};
    }
    return edge;
}

Path puddle_of(Site& site, const sim::Area& area) {
    const Rect box = bounds_of(edge_of(site, area));
    return area.shape == sim::Shape::circle
               ? blob(site.dice, box.centre(), {box.width / 2, box.height / 2}, 0.11F)
               : ragged(site.dice, rounded_path(box, 14), 4);
}

void sheen(Drawing& paint, Dice& dice, Point place, Rgba colour) {
    const float length = dice.between(7, 17);
    paint.stroke(
        curve_path(place - Point{length, -2}, place - Point{0, 5}, place + Point{length, 0}), 1.5F,
        colour);
}

void glint(Drawing& paint, Dice& dice, Point place, bool oil) {
    sheen(paint, dice, place,
          faded(oil ? dice.one_of({rgb(0xb070e0), rgb(0x50d0c0), rgb(0xe0c060)}) : rgb(0xd8f4ff),
                0.7F));
    if (dice.chance(0.4F)) {
        paint.stroke({place + Point{6, 2}, place + Point{15, -8}}, 2.6F,
                     faded(rgb(0xc8d8ff), 0.35F));
    }
}

void puddle(Drawing& paint, Dice& dice, const Path& edge, bool oil) {
    paint.fill(edge, oil ? Paint{faded(rgb(0x14143c), 0.78F), faded(rgb(0x4c4890), 0.66F)}
                         : Paint{faded(rgb(0x2a6484), 0.55F)});
    const Rect box = bounds_of(edge);
    paint.glow(box.centre(), box.size() * 0.36F, faded(rgb(0xb8c8f0), 0.22F));
    paint.outline(moved(edge, {0, 1.4F}), 1.5F, faded(rgb(0xb8c8f0), 0.4F));
    paint.outline(edge, 1.3F, faded(palette::ink, oil ? 0.9F : 0.4F));
    for (std::size_t index = 0; index < edge.size(); index += edge.size() / 5 + 1) {
        const Point splash = edge[index] + unit(edge[index] - box.centre()) * 11.0F;
        paint.fill(blob(dice, splash, Point{7, 3} * dice.between(0.6F, 1.3F)),
                   faded(oil ? rgb(0x1c1c44) : rgb(0x2a6484), 0.7F));
    }
}

// A small one on stone is spilt oil, and any other is water.
void slick(Site& site, const sim::Area& area) {
    const Path edge = puddle_of(site, area);
    const Rect box = bounds_of(edge);
    const bool oil = site.is_paved() && box.width < 220;
    puddle(site.paint, site.dice, edge, oil);
    scatter_in(site, site.paint, area, std::min(500 + box.width * box.height / 50, 15'000.0F),
               [oil](Drawing& paint, Dice& dice, Point place) { glint(paint, dice, place, oil); });
}

void dais(Site& site, const sim::Area& area) {
    constexpr float rise = 22;
    const Path top = edge_of(site, area);
    const Rect box = bounds_of(top);
    const bool wooden = site.is_wooden() || site.look.wall == sim::WallStyle::timber;
    const Rgba colour = wooden ? rgb(0xd0ac78) : lighter(site.floor_colour, 0.3F);
    site.paint.fill(moved(top, {12, rise + 10}), faded(deep_shade, 0.5F));
    for (const float drop : {rise, rise / 2}) {
        site.paint.fill(moved(top, {0, drop}), darker(colour, 0.25F + drop / 60));
        site.paint.outline(moved(top, {0, drop}), 1.2F, faded(palette::ink, 0.8F));
    }
    site.paint.fill(top, colour);
    if (area.shape == sim::Shape::circle) {
        const Point ring = box.size() / 8.0F;
        for (const float rank : {1.0F, 2.0F, 3.0F}) {
            voussoirs(site.paint, site.dice, box.centre(), ring * rank, ring,
                      {rank * 9, 360 + rank * 9}, static_cast<int>(rank) * 7, colour);
        }
    } else {
        wooden ? planking(site.paint, site.dice, box, colour)
               : flagstones(site.paint, site.dice, box, colour);
        for (const float step : {0.0F, 1.0F, 2.0F}) {
            const bool open_in_front = box.bottom() < site.floor.height - 20;
            const float side = box.x > 20 ? box.x - 13 - step * 13 : box.right() + step * 13;
            const Rect tread = open_in_front
                                   ? Rect{box.centre().x - 30, box.bottom() + step * 10, 60, 10}
                                   : Rect{side, box.y + step * 6, 13, box.height};
            site.paint.fill(tread.inset(-0.8F), palette::ink);
            site.paint.fill(tread,
                            {darker(colour, step * 0.16F), darker(colour, 0.25F + step * 0.12F)});
        }
    }
    site.paint.outline(top, 6, faded(palette::ink, 0.8F));
    site.paint.outline(top, 3.4F, lighter(colour, 0.35F));
    add_lamp(site, box.centre(), {box.width * 0.8F + 1, box.height + 1}, moonlight, 0.18F);
}

// A ring of paving, or of trodden ground, with room to circle in.
void arena(Site& site, Point centre, float radius) {
    if (site.is_wild() || site.is_wooden()) {
        for (const float share : {1.0F, 0.9F}) {
            site.paint.outline(ellipse_path(centre, round_on_floor(radius * share)),
                               share * 100 - 76, faded(lighter(site.floor_colour, 0.5F), 0.09F));
        }
        return;
    }
    const Point ring = round_on_floor(radius / 5);
    site.paint.fill(ellipse_path(centre, ring * 2.0F), darker(site.floor_colour, 0.12F));
    Path star;
    for (const float degrees : steps(0, 360, 22.5F)) {
        star.push_back(centre +
                       direction_at(degrees) * ring * (star.size() % 2 == 0 ? 1.85F : 0.7F));
    }
    site.paint.fill(star, lighter(site.floor_colour, 0.14F));
    site.paint.outline(star, 1.2F, darker(site.floor_colour, 0.5F));
    for (const float rank : {2.0F, 3.0F, 4.0F}) {
        voussoirs(site.paint, site.dice, centre, ring * rank, ring, {rank * 7, 360 + rank * 7},
                  static_cast<int>(rank) * 6,
                  rank == 3 ? darker(site.floor_colour, 0.14F) : lighter(site.floor_colour, 0.08F));
    }
}

Drawing::Brush<Point> litter(Rgba rock) {
    return [rock](Drawing& paint, Dice& dice, Point place) {
        if (dice.chance(0.45F)) {
            const Point half =
                direction_at(dice.between(-50, 50)) * round_on_floor(dice.between(12, 22));
            paint.stroke({place - half, place + half}, 8, palette::ink);
            paint.stroke({place - half, place + half}, 5.6F, rgb(0xb89060));
        } else {
            boulder(paint, dice, place, Point{11, 8} * dice.between(0.5F, 1.2F), rock);
        }
    };
}

// Kerbstones that pinch inward.
void threshold(Site& site, const sim::Area& area) {
    const Path edge = edge_of(site, area);
    const Rect box = bounds_of(edge);
    site.paint.fill(edge, faded(lighter(site.floor_colour, 0.3F), 0.22F));
    const Point way = box.width > box.height / depth_squash ? Point{0, 1} : Point{1, 0};
    for (const float side : {-1.0F, 1.0F}) {
        const Point tip = box.centre() + way * round_on_floor(side * 8);
        const Point back = way * round_on_floor(side * 18);
        const Point wing = Point{way.y, way.x} * round_on_floor(20);
        site.paint.stroke({tip + back + wing, tip, tip + back - wing}, 4,
                          faded(darker(site.floor_colour, 0.55F), 0.5F));
    }
    site.paint.outline(edge, 2, faded(darker(site.floor_colour, 0.6F), 0.4F));
}

void paint_sanctuary(Site& site, const Path& edge, sim::Flags<Terrain> tags) {
    if (!tags.has(Terrain::safe) && !tags.has(Terrain::no_pursuit)) {
        return;
    }
    const Rgba colour = tags.has(Terrain::safe) ? rgb(0xa8f0a0) : rgb(0xe3e0f2);
    const Rect box = bounds_of(edge);
    add_lamp(site, box.centre(), box.size() * 0.8F + 40.0F, colour, 0.3F);
    // No crisp edge, so that it is never taken for a tell.
    site.unlit.outline(edge, 12, faded(colour, 0.07F));
    for (const float degrees : steps(0, 360, 20)) {
        const Point rune = box.centre() + direction_at(degrees) * box.size() * 0.46F;
        site.unlit.outline(chamfered_path({rune.x - 5, rune.y - 3, 10, 6}, 3), 1.2F,
                           faded(colour, 0.5F));
    }
}

void spike_holes(Site& site, const sim::Area& area) {
    const Path edge = edge_of(site, area);
    const Rect box = bounds_of(edge);
    site.paint.fill(edge, rgb(0x4a4a60));
    site.paint.outline(edge, 4, rgb(0x8a8ca4));
    const Rect holes = box.inset(3);
    site.paint.grid(holes, cells_in(holes, {22, 15}), {7, 10}, site.dice,
                    [area](Drawing& paint, Dice&, Rect cell, Spot) {
                        if (const Point at = cell.centre(); sim::contains(area, from_plane(at))) {
                            paint.fill(ellipse_path(at, {6, 3.4F}), palette::ink);
                            paint.fill(
                                Path{at + Point{-2.6F, 1}, at - Point{0, 9}, at + Point{2.6F, 1}},
                                rgb(0xe0e4f4));
                        }
                    });
}

void hazard_bed(Site& site, const sim::Area& area, sim::HazardStyle style) {
    const Rgba colour = colour_of(style);
    const Path bed = puddle_of(site, area);
    const Rect box = bounds_of(bed);
    if (style == sim::HazardStyle::spikes) {
        return spike_holes(site, area);
    }
    if (style == sim::HazardStyle::fire) {
        site.paint.fill(bed, faded(rgb(0x1c1018), 0.85F));
        add_lamp(site, box.centre(), box.size() * 0.6F + 70.0F, rgb(0xff6420), 0.7F);
        scatter_in(site, site.unlit, area, 330, [](Drawing& paint, Dice& dice, Point place) {
            paint.glow(place, {13, 7}, faded(rgb(0xff5a1a), 0.55F));
            const Rgba coal = dice.one_of({rgb(0xff8a2a), rgb(0x3a1c20), rgb(0x521c1c)});
            boulder(paint, dice, place, Point{5, 3.4F} * dice.between(0.6F, 1.3F), coal);
        });
        return;
    }
    site.paint.fill(
        bed, faded(darker(colour, style == sim::HazardStyle::poison ? 0.45F : 0.15F), 0.62F));
    site.paint.outline(bed, 2, faded(lighter(colour, 0.4F), 0.6F));
    add_lamp(site, box.centre(), box.size() * 0.6F + 30.0F, colour, 0.22F);
    const Rgba mark = faded(lighter(colour, 0.5F), 0.6F);
    scatter_in(site, site.paint, area, 660, [=](Drawing& paint, Dice& dice, Point place) {
        if (style == sim::HazardStyle::poison) {
            paint.outline(ellipse_path(place, round_on_floor(dice.between(2, 6))), 1.2F, mark);
        } else if (style == sim::HazardStyle::dust) {
            const Point radii = round_on_floor(dice.between(6, 14));
            paint.stroke(arc_path(place, radii, dice.between(0, 360), 230), 1.4F, mark);
        } else {
            sheen(paint, dice, place, mark);
        }
    });
}

void paint_zone(Site& site, const sim::Zone& zone) {
    const Rect box = bounds_of(edge_of(site, zone.area));
    if (!is_painted_in(zone) || box.width < 2 || box.height < 2) {
        return;
    }
    if (zone.tags.has(Terrain::elevated)) {
        dais(site, zone.area);
    }
    if (zone.tags.has(Terrain::open)) {
        arena(site, box.centre(), std::min({box.width / 2, box.height / 2 / depth_squash, 170.0F}));
    }
    if (zone.tags.has(Terrain::chokepoint)) {
        threshold(site, zone.area);
    }
    if (zone.tags.has(Terrain::slick)) {
        slick(site, zone.area);
    }
    if (zone.tags.has(Terrain::cramped)) {
        scatter_in(site, site.paint, zone.area, 520, litter(site.wall_colour));
    }
    if (zone.tags.has(Terrain::hazard) || zone.hazard) {
        hazard_bed(site, zone.area, style_of(site.stage, zone.hazard));
    }
    if (zone.tags.has(Terrain::obscured)) {
        site.picture.mists.push_back(box);
    }
    paint_sanctuary(site, edge_of(site, zone.area), zone.tags);
}

// A tag on the whole room is shown here and there, so that the fight stays easy to read.
void paint_room_tags(Site& site) {
    const auto tags = site.room.tags;
    const Rect floor = site.floor;
    if (tags.has(Terrain::open)) {
        arena(site, floor.centre(), std::min(floor.height * 0.4F, 150.0F));
    }
    if (tags.has(Terrain::slick)) {
        site.paint.scatter(
            floor.inset(std::min(40.0F, floor.height / 3)), 30'000, {120, 48}, site.dice,
            [oil = site.is_paved()](Drawing& paint, Dice& dice, Point place) {
                puddle(paint, dice,
                       blob(dice, place, Point{64, 19} * dice.between(0.5F, 1.2F), 0.25F), oil);
                glint(paint, dice, place, oil);
            });
    }
    if (tags.has(Terrain::cramped)) {
        site.paint.scatter(floor, 6000, {30, 22}, site.dice, litter(site.wall_colour));
    }
    if (tags.has(Terrain::obscured)) {
        site.picture.mists.push_back(floor);
    }
    paint_sanctuary(
        site, ellipse_path(floor.centre(), round_on_floor(std::min(floor.height * 0.5F, 190.0F))),
        tags);
}

} // namespace

void paint_terrain(Site& site) {
    paint_room_tags(site);
    for (const sim::Zone& zone : site.room.zones) {
        paint_zone(site, zone);
    }
}

} // namespace riposte::render
