// Water and pits, and the bridges over them.
#include "render/palette.h"
#include "render/rooms/materials.h"
#include "render/rooms/site.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr Rgba deep_water = rgb(0x237c94);
constexpr Rgba shallow_water = rgb(0x58a09c);
constexpr Rgba foam = rgb(0x8fd8e4);
constexpr Rgba bridge_stone = rgb(0xc8bcae);
constexpr float touching = 6;

struct Hollow {
    Rect box;
    bool wet = false;
    bool shallow = false; // a ford, which can be walked
};

// One that reaches the front or a side of the room runs on out of sight.
std::vector<Hollow> hollows_of(const Site& site) {
    std::vector<Hollow> hollows;
    for (const sim::Obstacle& obstacle : site.room.obstacles) {
        const Rect box = intersection(on_plane(obstacle.box), site.floor);
        const bool wet = obstacle.kind == sim::ObstacleKind::water;
        if ((wet || obstacle.kind == sim::ObstacleKind::pit) && box.width > 1 && box.height > 1) {
            const Point least{box.x < touching ? site.bounds.x : box.x, box.y};
            const Point most{
                box.right() > site.floor.width - touching ? site.bounds.right() : box.right(),
                box.bottom() > site.floor.height - touching ? site.bounds.bottom() : box.bottom()};
            hollows.push_back({bounds_of({least, most}), wet});
        }
    }
    return hollows;
}

bool is_hollow(const std::vector<Hollow>& hollows, Point place) {
    return std::ranges::any_of(hollows,
                               [&](const Hollow& hollow) { return hollow.box.contains(place); });
}

void kerb(Site& site, const Hollow& hollow) {
    if (site.is_wild()) {
        site.paint.fill(ragged(site.dice, rounded_path(hollow.box.inset(-22), 34), 7),
                        faded(darker(site.floor_colour, 0.45F), 0.6F));
    } else if (site.is_wooden()) {
        site.paint.outline(box_path(hollow.box.inset(-4)), 10, darker(site.wall_colour, 0.6F));
        site.paint.outline(box_path(hollow.box.inset(-4)), 7, lighter(site.wall_colour, 0.1F));
    } else {
        const Rect box = hollow.box;
        const Rgba colour = lighter(site.floor_colour, 0.14F);
        for (const Rect strip :
             {Rect{box.x - 13, box.y, 13, box.height}, Rect{box.right(), box.y, 13, box.height}}) {
            brickwork(site.paint, site.dice, strip, colour, 24);
        }
        for (const float y : {box.y - 10, box.bottom()}) {
            if (y > 0) {
                brickwork(site.paint, site.dice, {box.x - 13, y, box.width + 26, 10}, colour, 14);
            }
        }
    }
}

void water_surface(Site& site, Rect box) {
    site.paint.scatter(box, 1500, {44, 5}, site.dice, [](Drawing& paint, Dice& dice, Point place) {
        const Point radii{dice.between(14, 44), dice.between(2, 5)};
        paint.fill(ellipse_path(place, radii),
                   faded(dice.one_of({rgb(0x0d3550), rgb(0x3aa4b8)}), 0.3F));
    });
    site.paint.scatter(box, 1000, {14, 4}, site.dice, [](Drawing& paint, Dice& dice, Point place) {
        const Point half{dice.between(4, 13), 0};
        const Rgba colour = faded(rgb(0x9fe4ec), dice.between(0.15F, 0.6F));
        paint.stroke(curve_path(place - half, place + Point{-half.x / 2, 2.4F}, place), 1, colour);
        paint.stroke(curve_path(place, place + Point{half.x / 2, 2.4F}, place + half), 1, colour);
    });
    const bool salt = site.look.floor == sim::FloorStyle::sand || site.is_wooden();
    const Rect lilies = salt ? Rect{} : box.inset(std::min(14.0F, box.height / 3));
    site.paint.scatter(lilies, 15'000, {9, 6}, site.dice,
                       [](Drawing& paint, Dice& dice, Point place) {
                           const Path pad = pie_path(place, {8, 4.5F}, dice.between(0, 360), 320);
                           paint.fill(pad, rgb(0x5c9468));
                           paint.outline(pad, 0.8F, rgb(0x1c3c3c));
                       });
    const Rect seen = intersection(box, site.floor);
    site.picture.waters.push_back(seen);
    add_lamp(site, seen.centre(), {seen.width / 2 + 130, seen.height / 2 + 120}, rgb(0x66b3cc),
             0.4F);
}

// It reaches a little past its box, so that no seam shows between two that touch.
void fill_bed(Site& site, const Hollow& hollow) {
    const float spill = hollow.wet ? 9 : 3;
    const Path edge =
        site.is_wild()
            ? ragged(site.dice, rounded_path(hollow.box.inset(-spill), 2 * spill), spill * 0.6F)
            : box_path(hollow.box.inset(-1));
    const Rgba water = hollow.shallow ? shallow_water : deep_water;
    site.paint.fill(edge, hollow.wet ? water : rgb(0x0a0816));
}

// Gravel shows through, and a line of foam marks each end, where the deep water starts.
void shallows(Site& site, Rect box, const std::vector<Hollow>& all) {
    site.paint.scatter(box, 260, {9, 6}, site.dice, [](Drawing& paint, Dice& dice, Point place) {
        paint.fill(blob(dice, place, Point{6, 3} * dice.between(0.5F, 1.2F)),
                   faded(dice.one_of({rgb(0x2c6c74), rgb(0xb8c4a0)}), 0.4F));
    });
    for (const auto& [y, way] : {std::pair{box.y, 1.0F}, {box.bottom(), -1.0F}}) {
        if (!is_hollow(all, {box.centre().x, y - 2 * way})) {
            continue;
        }
        const Rect blend = bounds_of({{box.x - 4, y}, {box.right() + 4, y + 46 * way}});
        site.paint.fill(blend, way > 0 ? fading_out(deep_water) : fading_in(deep_water));
        for (const float x : steps(box.x, box.right() - 12, 19)) {
            const Point from = Point{x, y} + site.dice.jitter(2);
            site.paint.stroke(curve_path(from, from + Point{9, 5}, from + Point{18, 0}), 1.6F,
                              faded(foam, 0.7F));
        }
    }
    for (const float x : steps(box.x + 18, box.right() - 8, 36)) {
        const Point place = Point{x, box.centre().y} + site.dice.jitter(9);
        site.paint.outline(ellipse_path(place, {17, 7.5F}), 1.2F, faded(foam, 0.5F));
        const Path top = blob(site.dice, place - Point{0, 2}, {13, 6});
        site.paint.fill(top, {rgb(0xb0b0ac), rgb(0x70747c)});
        site.paint.outline(top, 1, faded(palette::ink, 0.7F));
    }
}

// Reeds and stones break up the straight sides of wild water.
void fringe(Site& site, Rect box, const std::vector<Hollow>& all) {
    for (const float y : steps(box.y + 8, box.bottom(), 13)) {
        for (const float x : {box.x - 11, box.right() + 11}) {
            const Point place = Point{x, y} + site.dice.jitter(7);
            if (is_hollow(all, {x, y}) || site.dice.chance(0.35F)) {
                continue;
            }
            if (site.look.floor == sim::FloorStyle::grass && site.dice.chance(0.65F)) {
                tuft(site.paint, site.dice, place, site.dice.between(12, 24), rgb(0x6c9c58));
            } else {
                boulder(site.paint, site.dice, place, Point{9, 6} * site.dice.between(0.6F, 1.4F),
                        rgb(0x7c8490));
            }
        }
    }
}

void depths(Site& site, const Hollow& hollow) {
    site.paint.clip(hollow.box);
    if (hollow.wet) {
        water_surface(site, hollow.box);
    } else {
        site.paint.scatter(hollow.box, 5200, {118, 40}, site.dice,
                           [](Drawing& paint, Dice& dice, Point place) {
                               paint.glow(place, Point{90, 30} * dice.between(0.6F, 1.3F),
                                          faded(rgb(0x5c68b0), 0.22F));
                           });
    }
    site.paint.unclip();
}

// The far bank shows its face, wherever the hollow really ends.
void far_bank(Site& site, const Hollow& hollow, const std::vector<Hollow>& all, Rgba face) {
    const Rect box = hollow.box;
    const float drop = std::min(box.height * 0.6F, hollow.wet ? 15.0F : 46.0F);
    for (const float x : steps(box.x, box.right(), 26)) {
        if ((hollow.wet && box.y < touching) ||
            is_hollow(all, {std::min(x + 13, box.right() - 1), box.y - 2})) {
            continue;
        }
        if (hollow.wet && site.look.floor == sim::FloorStyle::sand) {
            site.paint.stroke(
                curve_path({x, box.y}, {x + 13, box.y + site.dice.between(3, 10)}, {x + 26, box.y}),
                3, faded(palette::white, 0.8F));
            continue;
        }
        if (site.is_wild()) {
            boulder(site.paint, site.dice, Point{x + 13, box.y + drop * 0.6F} + site.dice.jitter(3),
                    Point{18, drop * 0.6F} * site.dice.between(0.8F, 1.3F), face);
        } else {
            brickwork(site.paint, site.dice, {x, box.y, 26, drop}, face, 15);
        }
        const float width = std::min(26.0F, box.right() - x);
        site.paint.fill(Rect{x, box.y + (hollow.wet ? drop : 0), width, hollow.wet ? 20 : drop + 1},
                        hollow.wet ? fading_out(faded(rgb(0x061426), 0.5F)) : shadow(0, 1));
    }
}

// The side banks show a sliver of theirs.
void side_banks(Site& site, const Hollow& hollow, const std::vector<Hollow>& all, Rgba face) {
    const Rect box = hollow.box;
    for (const float y : steps(box.y, box.bottom(), 18)) {
        for (const float side : {-1.0F, 1.0F}) {
            const float x = box.centre().x + side * box.width / 2;
            if (is_hollow(all, {x + side * 2, y + 2})) {
                continue;
            }
            site.paint.fill(bounds_of({{x, y}, {x - side * 26, y + 18}}),
                            faded(rgb(0x061426), 0.3F));
            site.paint.fill(bounds_of({{x, y}, {x - side * 9, y + 18}}), darker(face, 0.5F));
            stone(site.paint, site.dice, bounds_of({{x, y}, {x - side * 9, y + 18}}),
                  darker(face, hollow.wet ? 0 : 0.5F));
            if (hollow.wet) {
                const float lip = x - side * 10;
                site.paint.stroke(curve_path({lip, y},
                                             {lip - side * site.dice.between(0, 4), y + 9},
                                             {lip, y + 18}),
                                  1.6F, faded(foam, 0.5F));
            }
        }
    }
}

void culvert(Site& site, Rect water) {
    const float half = std::min(water.width / 2 - 6, 58.0F);
    const Point ground{water.centre().x, 2};
    const float height = half + 30;
    site.paint.fill(archway(ground, half + 15, height + 15), darker(site.wall_colour, 0.6F));
    voussoirs(site.paint, site.dice, ground - Point{0, 30}, Point{half}, {15, 15}, {180, 360}, 9,
              lighter(site.wall_colour, 0.15F));
    for (const float x : {ground.x - half - 15, ground.x + half}) {
        brickwork(site.paint, site.dice, {x, -28, 15, 30}, lighter(site.wall_colour, 0.15F), 15);
    }
    site.paint.fill(archway(ground, half, height), {rgb(0x05040c), rgb(0x0c2438)});
    for (const float x : steps(-half + 9, half - 4, 13)) {
        site.paint.stroke(
            {ground + Point{x, 0}, ground + Point{x, -30 - std::sqrt(half * half - x * x)}}, 2.4F,
            rgb(0x545c7c));
    }
    for (const float y : {-12.0F, -34.0F}) {
        site.paint.stroke({ground + Point{-half, y}, ground + Point{half, y}}, 2.4F, rgb(0x545c7c));
    }
    site.paint.fill(Rect{water.x, 2, water.width, 40}, shadow(0.6F, 0));
}

bool is_tagged(const Site& site, Rect gap, sim::Terrain tag) {
    return site.room.tags.has(tag) ||
           std::ranges::any_of(site.room.zones, [&](const sim::Zone& zone) {
               return zone.tags.has(tag) && bounds_of(outline_of(zone.area)).overlaps(gap);
           });
}

// Slippery ground from one water to another is the same river, running shallow.
std::vector<Hollow> fords_between(const Site& site, const std::vector<Hollow>& hollows) {
    std::vector<Hollow> fords;
    for (const sim::Zone& zone : site.room.zones) {
        const Rect box = intersection(bounds_of(outline_of(zone.area)), site.floor);
        const auto meets_water_at = [&](float y) {
            return std::ranges::any_of(hollows, [&](const Hollow& hollow) {
                return hollow.wet && hollow.box.contains({box.centre().x, y});
            });
        };
        if (site.is_wild() && zone.tags.has(sim::Terrain::slick) && !zone.hazard &&
            zone.area.shape == sim::Shape::line && is_painted_in(zone) &&
            meets_water_at(box.y - 2) && meets_water_at(box.bottom() + 2)) {
            fords.push_back({box, true, true});
        }
    }
    return fords;
}

void stone_bridge_front(Site& site, Rect deck, Rect below) {
    const Rect face{below.x - 6, deck.bottom(), below.width + 12,
                    std::min(60.0F, below.height * 0.7F)};
    const Point radii{below.width / 2 - 18, face.height - 20};
    site.paint.fill(Rect{below.x, face.bottom(), below.width, 30}, shadow(0.6F, 0));
    brickwork(site.paint, site.dice, face, darker(bridge_stone, 0.45F), 15);
    for (Rect& water : site.picture.waters) {
        if (water.overlaps(face)) {
            water = intersection(water, {water.x, face.bottom(), water.width, water.height});
        }
    }
    if (radii.x > 10 && radii.y > 6) {
        const Point spring{face.centre().x, face.bottom()};
        voussoirs(site.paint, site.dice, spring, radii, {14, 14}, {180, 360}, 11,
                  darker(bridge_stone, 0.18F));
        site.paint.fill(arc_path(spring, radii, 180, 180), {rgb(0x04040c), rgb(0x0c2a40)});
    }
}

void bridge(Site& site, Rect gap, std::optional<Rect> below) {
    const bool wooden = site.is_wild() || site.is_wooden();
    const Rect deck = below ? Rect{gap.x - 34, gap.y, gap.width + 68, gap.height}
                            : Rect{gap.x, gap.y - 18, gap.width, gap.height + 36};
    const Rgba wood = rgb(0xa88458);
    site.paint.fill(deck.inset(-3), faded(deep_shade, 0.5F));
    if (wooden) {
        below ? boarding(site.paint, site.dice, deck, wood)
              : planking(site.paint, site.dice, deck, wood, 13);
    } else {
        brickwork(site.paint, site.dice, deck, bridge_stone, 21);
    }
    if (below && !wooden) {
        stone_bridge_front(site, deck, *below);
    } else if (below) {
        site.paint.fill(Rect{gap.x, gap.bottom(), gap.width, 40}, shadow(0.8F, 0));
    }
    const std::array rails = below ? std::array{Rect{deck.x, deck.y - 13, deck.width, 14},
                                                Rect{deck.x, deck.bottom() - 5, deck.width, 14}}
                                   : std::array{Rect{deck.x - 10, deck.y, 13, deck.height},
                                                Rect{deck.right() - 3, deck.y, 13, deck.height}};
    for (const Rect rail : rails) {
        site.paint.fill(Rect{rail.x, rail.y + 6, rail.width, rail.height},
                        faded(deep_shade, 0.45F));
        wooden ? plank(site.paint, site.dice, rail.inset(2), darker(wood, 0.15F))
               : brickwork(site.paint, site.dice, rail, lighter(bridge_stone, 0.2F), 16);
    }
    for (const Point corner : box_path(deck)) {
        const bool behind = corner.y < deck.centre().y;
        put_prop(site,
                 !behind ? (wooden ? "mooring_post" : "bridge_post")
                         : (wooden ? "lamp_post" : "gate_post"),
                 corner + Point{0, behind ? 0 : 16});
    }
}

void bridge_gaps(Site& site, const std::vector<Hollow>& hollows) {
    for (const Hollow& first : hollows) {
        for (const Hollow& second : hollows) {
            const Rect a = first.box;
            const Rect b = second.box;
            const Rect shared = intersection(a, b);
            const bool stacked = shared.width > 20;
            const Rect gap = stacked ? Rect{shared.x, a.bottom(), shared.width, b.y - a.bottom()}
                                     : Rect{a.right(), shared.y, b.x - a.right(), shared.height};
            const float span = stacked ? gap.height / depth_squash : gap.width;
            // A narrow way is a bridge even without the tag, unless it is a slippery ford.
            const bool crossing = is_tagged(site, gap, sim::Terrain::chokepoint) ||
                                  (span < 220 && !is_tagged(site, gap, sim::Terrain::slick));
            if (span > 20 && span < 330 && gap.height > 12 && !is_hollow(hollows, gap.centre()) &&
                crossing) {
                bridge(site, gap,
                       stacked ? std::optional{Rect{gap.x, b.y, gap.width, b.height}}
                               : std::nullopt);
            }
        }
    }
}

} // namespace

void paint_hollows(Site& site) {
    const std::vector<Hollow> deeps = hollows_of(site);
    std::vector<Hollow> hollows = fords_between(site, deeps);
    hollows.insert(hollows.end(), deeps.begin(), deeps.end());
    for (const Hollow& hollow : hollows) {
        kerb(site, hollow);
    }
    for (const Hollow& hollow : hollows) {
        fill_bed(site, hollow);
    }
    for (const Hollow& hollow : hollows) {
        if (hollow.shallow) {
            shallows(site, hollow.box, hollows);
        }
        depths(site, hollow);
    }
    for (const Hollow& hollow : hollows) {
        const Rgba face = darker(site.is_wild() ? site.floor_colour : site.wall_colour, 0.42F);
        const float overhang = hollow.wet ? 16 : 2;
        site.paint.clip(hollow.box.inset(site.is_wild() ? -overhang : 0));
        far_bank(site, hollow, hollows, face);
        if (!site.is_wild()) {
            side_banks(site, hollow, hollows, face);
        }
        site.paint.unclip();
        if (site.is_wild() && hollow.wet) {
            fringe(site, hollow.box, hollows);
        }
        if (hollow.wet && hollow.box.y < touching && hollow.box.width > 40 &&
            site.look.wall == sim::WallStyle::bricks) {
            culvert(site, hollow.box);
        }
    }
    bridge_gaps(site, deeps);
}

} // namespace riposte::render
