// Where an offer is made: a patron's presence, a stall, a fire, a hoard or a card table.
#include "support/lists.h"
#include "ui/gauntlet/run_page.h"
#include "ui/menus/pictures.h"
#include "ui/menus/scenery.h"

#include <cmath>

namespace riposte::ui {
namespace {

constexpr Rect portrait_box{0, 0, 490, 660};
constexpr Rgba firelight = rgb(0xff9942);

void draw_lit_ground(const Pen& pen, Rgba light) {
    pen.canvas.glow({245, 340}, {330, 330}, faded(light, 0.3F));
    pen.canvas.glow({245, 520}, {290, 76}, faded(light, 0.45F));
}

void draw_flame(const Pen& pen, Point ground, float zoom) {
    constexpr std::array flickers{1.F, 1.05F, 0.97F, 1.08F};
    const auto beat = static_cast<std::size_t>(pen.seconds * 7);
    pen.canvas.glow(ground - Point{0, 16 * zoom}, Point{44 * zoom}, faded(firelight, 0.5F));
    pen.canvas.prop("flame", ground, zoom * flickers.at(beat % flickers.size()));
}

void draw_awning(const Pen& pen, Rect box) {
    constexpr int stripes = 8;
    const float step = box.width / stripes;
    for (const float x : {box.x + 26, box.right() - 38}) {
        const render::Path post = render::box_path({x, box.y + 20, 12, 470 - box.y});
        pen.canvas.fill(post, {rgb(0x9a6a3f), rgb(0x4e2f26), Flow::right});
        pen.canvas.outline(post, 2.5F, colour::ink);
    }
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const float left = box.x + step * real(stripe);
        const auto ridge = [&](float x) {
            return Point{std::lerp(x, box.centre().x, 0.2F), box.y};
        };
        const render::Path cloth = render::chained(
            {{ridge(left), ridge(left + step)},
             render::arc_path({left + step / 2, box.bottom()}, {step / 2, 22}, 0, 180)});
        pen.canvas.fill(cloth, stripe % 2 == 0 ? Paint{rgb(0x6e1c3c), rgb(0xc8404a)}
                                               : Paint{rgb(0x9a86a0), rgb(0xffe9c0)});
        pen.canvas.outline(cloth, 2.5F, colour::ink);
    }
}

void draw_stall(const Pen& pen) {
    draw_lit_ground(pen, colour::gold);
    pen.canvas.fill(Rect{66, 150, 358, 270}, {rgb(0x1a1028), rgb(0x4a2a34)});
    pen.canvas.glow({245, 300}, {180, 150}, faded(firelight, 0.4F));
    pen.canvas.figure({.figure = "cutpurse"}, {240, 486}, 3.1F);
    draw_awning(pen, {30, 84, 430, 76});
    for (int plank = 0; plank < 3; ++plank) {
        const render::Path board = render::box_path(
            plank == 0 ? Rect{40, 396, 410, 22} : Rect{54, 378 + 40 * real(plank), 382, 40});
        pen.canvas.fill(board, plank == 0 ? Paint{rgb(0xd8a468), rgb(0x8a5a36)}
                                          : Paint{rgb(0x7a4b31), rgb(0x4e2f30)});
        pen.canvas.outline(board, 2.5F, colour::ink);
    }
    pen.canvas.prop("chest", {378, 398}, 1.4F);
    for (const Point coin : {Point{100, 384}, Point{126, 387}, Point{113, 368}}) {
        pen.canvas.icon("coin", coin, 32);
    }
    pen.canvas.glow({104, 226}, {70, 70}, faded(firelight, 0.6F));
    pen.canvas.prop("paper_lantern", {104, 262}, 1.7F);
    pen.canvas.prop("barrel", {50, 512}, 1.9F);
    pen.canvas.prop("crate", {424, 516}, 1.6F);
}

void draw_camp(const Pen& pen, const sim::ActorLook& hero) {
    draw_lit_ground(pen, firelight);
    draw_standing(pen, hero, {150, 530}, zoom_to_fit(hero, 2.5F));
    pen.canvas.prop("campfire", {355, 522}, 2.6F);
    draw_flame(pen, {355, 512}, 3.6F);
}

void draw_hoard(const Pen& pen) {
    pen.canvas.prop("pillar_broken", {410, 490}, 2.1F);
    draw_lit_ground(pen, colour::gold);
    pen.canvas.prop("chest", {225, 510}, 4.2F);
    for (const Point coin : {Point{84, 524}, Point{114, 540}, Point{336, 536}, Point{368, 520}}) {
        pen.canvas.icon("coin", coin, 36);
    }
}

void draw_wayside(const Pen& pen, const Token& event, const sim::ActorLook& hero) {
    constexpr Rgba violet = rgb(0xa98ae8);
    constexpr Point centre{345, 290};
    draw_lit_ground(pen, violet);
    if (event.figure) {
        draw_standing(pen, *event.figure, {370, 540}, zoom_within(pen, *event.figure, 2.2F, 320),
                      "idle", Facing::left);
    } else { // an icon is too plain to stand in the scenery, so it hangs there as an emblem
        draw_disc(pen, centre, 128, {rgb(0x3a2c5c), rgb(0x1d1630)});
        pen.canvas.glow(centre, {126, 126}, faded(violet, 0.55F));
        for (const auto& [radius, width, ink] : {std::tuple{128.F, 10.F, colour::ink},
                                                 {128.F, 4.5F, colour::gold},
                                                 {116.F, 1.2F, colour::trim}}) {
            pen.canvas.outline(render::ellipse_path(centre, Point{radius}), width, ink);
        }
        draw_token(pen, event, centre, 180);
    }
    draw_standing(pen, hero, {120, 540}, zoom_to_fit(hero, 2.2F));
}

void draw_speech(const Pen& pen, const OfferShown& offer) {
    const Token& speaker = offer.speaker;
    const Rect box{26, 538, 438, 92};
    draw_plate(pen, box, speaker.colour);
    const std::string words = joined(offer.lines, " ");
    write_paragraph(
        pen,
        {{words.empty() ? speaker.description : "“" + words + "”", rgb(0xf3e6c8), Font::italic}},
        {box.x + 26, box.y + 18, box.width - 46, box.height - 24}, {23}, 0.5F);
    const Pen small = with_zoom_at_most(pen, 1);
    const Line name{named(speaker.name)};
    const float right = 104 + std::min(330.F, width_of(small, name, 25));
    const render::Path banner{
        {46, 520}, {right - 14, 520}, {right, 537}, {right - 14, 554}, {46, 554}};
    pen.canvas.fill(banner,
                    {mixed(rgb(0x3a1c3c), speaker.colour, 0.45F), rgb(0x3a1c3c), Flow::right});
    pen.canvas.outline(banner, 4, colour::ink);
    pen.canvas.outline(banner, 1.3F, colour::gold);
    pen.canvas.icon(speaker.icon, {45, 537}, 50);
    write(small, name, {78, 537}, {25, 330});
}

} // namespace

void draw_place(const Pen& pen, const GauntletInfo& info) {
    const OfferShown& offer = info.offer;
    const sim::ActorLook& hero = info.party[info.player].look;
    pen.canvas.fill(pen.canvas.visible(),
                    faded(rgb(0x120d22), offer.place == Place::patron ? 0.8F : 0.4F));
    pen.canvas.glow({875, 40}, {420, 70}, faded(colour::night, 0.8F)); // behind the heading
    switch (offer.place) {
    case Place::patron:
        pen.canvas.glow({380, 280}, {460, 420}, faded(offer.speaker.colour, 0.2F));
        if (!pen.canvas.picture("portraits", offer.portrait,
                                portrait_box.moved(drop_in(pen.canvas.visible())))) {
            draw_token(pen, offer.speaker, {245, 280}, 300);
        }
        draw_speech(pen, offer);
        break;
    case Place::shop:
        draw_stall(pen);
        break;
    case Place::rest:
        draw_camp(pen, hero);
        break;
    case Place::spoils:
        draw_hoard(pen);
        break;
    case Place::event:
        draw_wayside(pen, offer.speaker, hero);
        break;
    default:
        draw_lit_ground(pen, firelight);
        pen.canvas.prop("brazier", {410, 510}, 2);
        draw_flame(pen, {410, 436}, 2.4F);
        draw_standing(pen, hero, {180, 535}, zoom_to_fit(hero, 2.8F));
    }
    if (offer.place != Place::patron && offer.place != Place::event && !offer.lines.empty()) {
        const Rect box{26, 548, 438, 82};
        draw_plate(pen, box);
        write_paragraph(pen, {{joined(offer.lines, " "), rgb(0xf3e6c8), Font::italic}},
                        box.grown({-22, -8}), {.size = 21, .align = Align::centre}, 0.5F);
    }
    const Rgba light = offer.place == Place::patron ? offer.speaker.colour : firelight;
    draw_embers(pen, {20, 20, 480, 600}, 18, mixed(light, colour::ivory, 0.4F));
}

} // namespace riposte::ui
