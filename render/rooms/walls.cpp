// Built walls: stone, timber and paper.
#include "render/palette.h"
#include "render/rooms/materials.h"
#include "render/rooms/site.h"
#include "support/qualified.h"

#include <algorithm>

namespace riposte::render {
namespace {

void shade_beside(Site& site, Rect post) {
    site.paint.fill(Rect{post.right(), post.y, 16, post.height}, shadow(0.55F, 0, Flow::right));
    site.paint.fill(Rect{post.x - 8, post.y, 8, post.height}, shadow(0, 0.45F, Flow::right));
}

void buttress(Site& site, float x) {
    const Rect shaft{x - 22, site.bounds.y, 44, -site.bounds.y - 18};
    shade_beside(site, shaft);
    brickwork(site.paint, site.dice, shaft, lighter(site.wall_colour, 0.12F), 24);
    site.paint.glow({x, 9}, {46, 14}, faded(deep_shade, 0.8F));
    brickwork(site.paint, site.dice, {x - 26, -16, 52, 26}, lighter(site.wall_colour, 0.1F), 26);
    site.paint.fill(Rect{x - 27, -23, 54, 9}, darker(site.wall_colour, 0.7F));
    stone(site.paint, site.dice, {x - 27, -23, 54, 9}, lighter(site.wall_colour, 0.3F));
}

// Moonlight through the bars lays their shadow on the floor.
void gate_light(Site& site, float x) {
    add_lamp(site, {x - 20, 60}, {190, 150}, moonlight, 0.45F);
    add_lamp(site, {x, -70}, {170, 170}, moonlight, 0.4F);
    const auto at = [x](float column, float row) {
        return Point{x + (column - 3.5F) * (17 + row * 1.7F) - row * 7,
                     14 + row * (15 + row * 1.1F)};
    };
    for (const float row : steps(0, 6, 1)) {
        for (const float column : steps(0, 7, 1)) {
            site.unlit.fill(Path{at(column + 0.1F, row + 0.1F), at(column + 0.9F, row + 0.1F),
                                 at(column + 0.9F, row + 0.9F), at(column + 0.1F, row + 0.9F)},
                            faded(rgb(0x9cc0f0), 0.24F - row * 0.037F));
        }
    }
    add_moonbeam(site, {x, -4}, 120, {x - 46, 150});
}

// The night shows through where the wall has fallen in.
void breach(Site& site, float x) {
    Path gap;
    for (const float degrees : steps(0, 360, 18)) {
        gap.push_back(Point{x, -122} +
                      direction_at(degrees) * Point{60, 62} * site.dice.between(0.78F, 1.1F));
    }
    site.paint.outline(gap, 12, darker(site.wall_colour, 0.55F));
    site.unlit.fill(gap, {rgb(0x16214a), rgb(0x5f97d6)});
    for (const Point foot : {Point{-24, -82}, Point{0, -74}, Point{24, -84}}) {
        for (const float tier : {0.0F, 1.0F, 2.0F}) {
            const Point top = Point{x, -48 + tier * 12} + foot;
            site.unlit.fill(
                Path{top, top + Point{8 + tier * 3, 24}, top + Point{-8 - tier * 3, 24}},
                rgb(0x223c6c));
        }
    }
    site.unlit.outline(gap, 2, rgb(0x141630));
    for (const float row : steps(0, 4, 1)) {
        for (const Point place :
             site.dice.scatter({x - 26 - row * 17, -36 + row * 13, 52 + row * 34, 10}, 110)) {
            boulder(site.paint, site.dice, place, Point{13, 9} * site.dice.between(0.7F, 1.25F),
                    site.wall_colour);
        }
    }
    add_lamp(site, {x - 10, 50}, {190, 210}, moonlight, 0.6F);
    add_moonbeam(site, {x, -90}, 96, {x - 50, 170});
}

// A pack's own torches get their buttresses, and its own gate its moonlight. True if it has a gate.
bool build_round_own_props(Site& site) {
    bool gated = false;
    for (const sim::PropLook& look : site.look.props) {
        const float x = on_plane(look.position).x;
        if (local_part(look.prop) == "torch") {
            buttress(site, x);
        } else if (local_part(look.prop).starts_with("gate_sky")) {
            gate_light(site, x);
            gated = true;
        }
    }
    return gated;
}

bool is_unlit_bay(const Site& site, float x) {
    return x > 20 && x < site.floor.width - 20 &&
           std::ranges::none_of(site.picture.flames, [&](const Flame& flame) {
               return std::abs(flame.base.x - x) < 230;
           });
}

bool mount_torch(Site& site, float x) {
    const bool fits = claim_wall(site, x, 34);
    if (fits) {
        buttress(site, x);
        put_prop(site, "torch", {x, -44});
    }
    return fits;
}

// At `wanted_share` of the wall's width if there is room, and otherwise to one side.
void build_gate(Site& site, float wanted_share) {
    for (const float share : {wanted_share, 0.32F, 0.68F}) {
        if (const float x = site.floor.width * share; claim_wall(site, x, 92)) {
            for (const char* name : {"gate_sky", "portcullis", "gate_arch"}) {
                put_prop(site, name, {x, -2});
            }
            gate_light(site, x);
            mount_torch(site, x - 130);
            mount_torch(site, x + 130);
            return;
        }
    }
}

void light_dark_bays(Site& site) {
    for (const float bay : bays(site, 290)) {
        for (const float shift : {0.0F, 50.0F, -50.0F, 100.0F, -100.0F}) {
            if (is_unlit_bay(site, bay + shift) && mount_torch(site, bay + shift)) {
                break;
            }
        }
    }
}

void breach_and_hang_banners(Site& site) {
    bool breached = site.room.tags.has(sim::Terrain::safe) || site.is_wooden();
    for (const float x : steps(90, site.floor.width - 60, 35)) {
        if (!breached && claim_wall(site, x, 84)) {
            breach(site, x);
            breached = true;
        } else if (breached && site.dice.chance(0.6F) && claim_wall(site, x, 34)) {
            put_prop(site, "banner", {x, -44});
            add_lamp(site, {x, -90}, {70, 90}, firelight, 0.4F);
            site.taken.push_back({x - 170, x + 170});
        }
    }
}

void stone_wall(Site& site) {
    const Rect wall = site.wall();
    brickwork(site.paint, site.dice, {wall.x, wall.y, wall.width, wall.height - 24},
              site.wall_colour);
    brickwork(site.paint, site.dice, {wall.x, -24, wall.width, 24}, darker(site.wall_colour, 0.18F),
              24);
    for (const Point place : site.dice.scatter({wall.x, wall.y, wall.width, 110}, 9000)) {
        stamp_of(site, "ivy").paint(site.paint, place + Point{0, 40});
    }
    for (const Point place : site.dice.scatter({wall.x, 0, wall.width, 8}, 700)) {
        stamp_of(site, "grass").paint(site.paint, place);
    }
    const bool has_own_gate = build_round_own_props(site);
    const float gate_share = site.dice.between(0.4F, 0.6F);
    if (!has_own_gate) {
        build_gate(site, gate_share);
    }
    light_dark_bays(site);
    breach_and_hang_banners(site);
}

void lit_window(Site& site, Rect pane) {
    site.paint.fill(pane.inset(-5), darker(site.wall_colour, 0.6F));
    plank(site.paint, site.dice, {pane.x - 8, pane.bottom() + 2, pane.width + 16, 7},
          lighter(site.wall_colour, 0.2F));
    site.unlit.glow(pane.centre(), {70, 70}, faded(firelight, 0.2F));
    site.unlit.fill(pane, {rgb(0xe8842c), rgb(0xffd98a)});
    const Rgba curtain = rgb(0x8a3428);
    site.unlit.fill(moved({{0, 0}, {15, 0}, {4, 30}, {0, pane.height}}, pane.corner()), curtain);
    site.unlit.fill(moved({{0, 0}, {-15, 0}, {-4, 30}, {0, pane.height}}, {pane.right(), pane.y}),
                    curtain);
    site.unlit.fill(Rect{pane.centre().x - 1.5F, pane.y, 3, pane.height}, rgb(0x2c1a1c));
    site.unlit.fill(Rect{pane.x, pane.centre().y - 1.5F, pane.width, 3}, rgb(0x2c1a1c));
    add_lamp(site, {pane.centre().x, 20}, {150, 130}, firelight, 0.5F);
}

void timber_post(Site& site, Rect post, Rgba colour) {
    shade_beside(site, post);
    plank(site.paint, site.dice, post, colour);
}

// A street of false fronts under the evening sky.
void shop_fronts(Site& site) {
    paint_night(site, rgb(0xb8583c));
    boarding(site.paint, site.dice, {site.bounds.x, -62, site.bounds.width, 62},
             darker(site.wall_colour, 0.3F));
    float x = site.bounds.x - 20;
    while (x < site.bounds.right()) {
        const float width = site.dice.between(190, 280);
        const float top = -site.dice.between(122, 146);
        const Rgba wash =
            mixed(site.wall_colour, site.dice.one_of({rgb(0xa8483c), rgb(0x5c8078), rgb(0xc0a478)}),
                  0.4F);
        planking(site.paint, site.dice, {x + width * 0.22F, top - 22, width * 0.56F, 24}, wash, 12);
        planking(site.paint, site.dice, {x, top, width, -top}, wash, 13);
        plank(site.paint, site.dice, {x + width * 0.22F - 5, top - 27, width * 0.56F + 10, 7},
              lighter(wash, 0.25F));
        plank(site.paint, site.dice, {x + width * 0.3F, top - 8, width * 0.4F, 22}, rgb(0xd0b888));
        for (const float letter : steps(x + width * 0.34F, x + width * 0.64F, 11)) {
            site.paint.fill(Rect{letter, top - 2, site.dice.between(4, 8), 10},
                            faded(rgb(0x4a2420), 0.75F));
        }
        site.paint.fill(Rect{x, -92, width, 34}, shadow(0.7F, 0));
        boarding(site.paint, site.dice, {x - 7, -106, width + 14, 17}, darker(wash, 0.25F));
        for (const float post : {x, x + width - 9}) {
            timber_post(site, {post, -90, 9, 92}, lighter(site.wall_colour, 0.15F));
        }
        for (const float share : {0.24F, 0.76F}) {
            if (claim_wall(site, x + width * share, 30)) {
                lit_window(site, {x + width * share - 19, -76, 38, 44});
            }
        }
        if (claim_wall(site, x + width / 2, 12)) {
            put_prop(site, "wall_lantern", {x + width / 2, -48});
        }
        x += width + site.dice.between(34, 80);
    }
}

void timber_wall(Site& site) {
    const Rect wall = site.wall();
    planking(site.paint, site.dice, wall, site.wall_colour, 19);
    boarding(site.paint, site.dice, {wall.x, -42, wall.width, 42}, darker(site.wall_colour, 0.25F));
    planking(site.paint, site.dice, {wall.x, -48, wall.width, 8}, lighter(site.wall_colour, 0.15F));
    for (const float x : bays(site, 250)) {
        if (claim_wall(site, x, 20)) {
            for (const float side : {-1.0F, 1.0F}) {
                const Path brace{{x, -112}, {x + side * 52, -160}};
                site.paint.stroke(brace, 13, darker(site.wall_colour, 0.75F));
                site.paint.stroke(brace, 10, darker(site.wall_colour, 0.2F));
            }
            timber_post(site, {x - 12, wall.y, 24, wall.height + 4},
                        darker(site.wall_colour, 0.1F));
            put_prop(site, "wall_lantern", {x, -62});
        }
        if (x + 160 < site.floor.width && site.dice.chance(0.7F) && claim_wall(site, x + 125, 36)) {
            lit_window(site, {x + 102, -122, 46, 52});
        }
    }
    planking(site.paint, site.dice, {wall.x, -172, wall.width, 18},
             darker(site.wall_colour, 0.15F));
}

// Lamplight from the next room glows through the paper, with the shadow of bamboo on it.
void paper_screen(Site& site, Rect pane, bool glowing) {
    const Rgba paper = rgb(0xe6d8b8);
    site.paint.fill(pane, {darker(paper, 0.18F), paper});
    if (glowing) {
        add_lamp(site, pane.centre(), {105, 100}, rgb(0xffb45a), 0.72F);
        add_lamp(site, {pane.centre().x, 46}, {150, 100}, rgb(0xffb45a), 0.4F);
    }
    site.paint.clip(pane);
    for (const Point root : site.dice.scatter({pane.x, pane.bottom(), pane.width, 1}, 60)) {
        const Point top = root + Point{site.dice.between(-22, 22), -pane.height};
        const Rgba shade = faded(rgb(0x3a3040), 0.26F);
        site.paint.stroke({root, top}, 4, shade);
        for (const float share : steps(0.35F, 1, 0.13F)) {
            const Point node = root + (top - root) * share;
            const Point leaf =
                direction_at(site.dice.one_of({20.0F, 160.0F, -15.0F, 195.0F})) * 26.0F;
            site.paint.fill(Path{node, node + leaf * 0.4F - Point{0, 4}, node + leaf,
                                 node + leaf * 0.4F + Point{0, 2}},
                            shade);
        }
    }
    site.paint.unclip();
    for (const float x : steps(pane.x, pane.right() + 1, pane.width / 6)) {
        site.paint.fill(Rect{x - 0.9F, pane.y, 1.8F, pane.height}, darker(site.wall_colour, 0.35F));
    }
    for (const float y : steps(pane.y, pane.bottom() + 1, pane.height / 5)) {
        site.paint.fill(Rect{pane.x, y - 0.9F, pane.width, 1.8F}, darker(site.wall_colour, 0.35F));
    }
}

void shoji_wall(Site& site) {
    const Rect wall = site.wall();
    boarding(site.paint, site.dice, wall, darker(site.wall_colour, 0.2F));
    const std::vector<float> posts = steps(wall.x - 30, wall.right(), 134);
    for (std::size_t bay = 0; bay < posts.size(); ++bay) {
        paper_screen(site, {posts[bay] + 8, -130, 118, 100}, bay % 3 != 0);
    }
    planking(site.paint, site.dice, {wall.x, -142, wall.width, 13}, site.wall_colour);
    planking(site.paint, site.dice, {wall.x, -9, wall.width, 10}, site.wall_colour);
    for (const float x : posts) {
        timber_post(site, {x - 8, -150, 16, 153}, mixed(site.wall_colour, rgb(0xa83428), 0.45F));
    }
    site.paint.fill(Rect{wall.x, -150, wall.width, 34}, shadow(0.75F, 0));
    for (const float x : steps(wall.x, wall.right() + 9, 17)) {
        const Rgba tile = weathered(site.dice, rgb(0x56688a));
        site.paint.fill(Rect{x - 8.5F, wall.y, 17, wall.height - 153},
                        {tile, darker(tile, 0.6F), Flow::right});
        site.paint.fill(ellipse_path({x - 2, -153}, {7, 6}), palette::ink);
        site.paint.fill(ellipse_path({x - 2, -153.5F}, {5.6F, 4.6F}), lighter(tile, 0.12F));
    }
    for (std::size_t bay = 1; bay < posts.size(); bay += 2) {
        if (claim_wall(site, posts[bay], 16)) {
            put_prop(site, "paper_lantern", {posts[bay], -82});
        }
    }
}

} // namespace

void paint_back_wall(Site& site) {
    const Rect foot{site.bounds.x, 0, site.bounds.width, 16};
    site.paint.fill(foot, shadow(0.72F, 0.36F));
    site.paint.fill(Rect{foot.x, 16, foot.width, 38}, shadow(0.36F, 0));
    switch (site.look.wall) {
    case sim::WallStyle::timber:
        return site.is_wooden() ? timber_wall(site) : shop_fronts(site);
    case sim::WallStyle::cliff:
        return paint_cliff(site);
    case sim::WallStyle::shoji:
        return shoji_wall(site);
    case sim::WallStyle::bulwark:
        return paint_bulwark(site);
    case sim::WallStyle::forest:
        return paint_forest(site);
    default:
        return stone_wall(site);
    }
}

} // namespace riposte::render
