// The end of a run: the route, its best and worst moments, the seed and the feats earned.
#include "ui/gauntlet/run_page.h"
#include "ui/menus/pictures.h"

#include <algorithm>

namespace riposte::ui {
namespace {

constexpr Rect walked_box{340, 160, 500, 190};
constexpr Rect feats_box{856, 160, 392, 406};
constexpr float feat_row = 66;

void draw_walked(const Pen& pen, const std::vector<RouteShown>& routes, Rect box) {
    const float row = std::min(62.F, (box.height + 8) / real(routes.size()));
    for (const RouteShown& route : routes) {
        const float y = box.y + row / 2 - 4;
        const float step = std::min(38.F, (box.width - 164) / real(route.path.size()));
        write_paragraph(pen, {named(route.world)}, {box.x, box.y - 4, 160, row}, {18}, 0.5F);
        float x = box.x + 164 + step / 2;
        pen.canvas.fill(Rect{x, y - 1.5F, step * std::max(0.F, real(route.path.size()) - 1), 3},
                        colour::gold);
        for (const int place : route.path) {
            pen.canvas.icon(icon_of(route.stops.at(static_cast<std::size_t>(place)).kind), {x, y},
                            step + 2);
            x += step;
        }
        box.y += row;
    }
}

Rect moment_box(std::size_t index) {
    return {walked_box.x, walked_box.bottom() + 10 + 108 * real(index), walked_box.width, 98};
}

void draw_moment(const Pen& pen, const MomentCard& moment, Rect box) {
    draw_plate(pen, box);
    box = {box.x + 16, box.y + 18, box.width - 32, box.height - 24};
    const float used = write_caption(pen, moment.caption, box.corner(), {12, 200}, colour::gold);
    write(pen, {quiet(moment.fight)}, {box.right(), box.y},
          {13, box.width - used - 12, Align::right});
    write_paragraph(pen, {named(moment.text)},
                    {box.x, box.y + 12, box.width - 112, box.height - 12}, {20}, 0.4F);
}

void draw_feat(const Pen& large, const Token& feat, Rect box, Look look) {
    const Pen pen = with_zoom_at_most(large, 1.2F);
    draw_face(pen, box, look);
    draw_token(pen, feat, {box.x + 29, box.centre().y}, 46);
    write_paragraph(pen, {strong(feat.name, colour::gold), plain("\n" + feat.description)},
                    {box.x + 58, box.y + 3, box.width - 64, box.height - 6}, {14}, 0.5F);
}

// Returns the plate that they stand on, which is as tall as they need.
Rect add_feats(Page& page, MenuState& state, const std::vector<Token>& feats) {
    constexpr float head = 56;
    Rect plate = feats_box;
    plate.height =
        std::min(plate.height, head + 10 + feat_row * real(std::max<std::size_t>(1, feats.size())));
    const Rect rows{plate.x + 16, plate.y + head, plate.width - 36, plate.height - head - 14};
    add_list(page, state, {rows, feats.size()}, feat_row, [&](std::size_t row, Rect box) {
        return std::vector{
            Widget{feats[row].name, box, painting(draw_feat, std::cref(feats[row]))}};
    });
    return plate;
}

void draw_ending(const Pen& pen, const Ending& ending, const sim::ActorLook& hero, Rect feats) {
    const Rgba ink = ending.won ? colour::gold : pen.signals.foe;
    const Pen fixed = with_zoom_at_most(pen, 1);
    pen.canvas.fill(pen.canvas.visible(), faded(rgb(0x120d22), ending.won ? 0.3F : 0.6F));
    pen.canvas.glow({640, 80}, {560, 130}, faded(colour::night, 0.9F));
    pen.canvas.glow({640, 60}, {420, 90}, faded(ink, 0.22F));
    write(fixed, {{ending.headline, mixed(ink, colour::ivory, 0.3F), Font::display}}, {640, 56},
          {ending.won ? 72.F : 50.F, 660, Align::centre});
    draw_flourish(pen, {640, 104}, 620, ink);
    write(pen, {plain(ending.figures + " · Seed "), strong(ending.seed)}, {640, 131},
          {17, 660, Align::centre, true});
    pen.canvas.glow({170, 400}, {210, 250}, faded(ink, 0.2F));
    draw_standing(pen, hero, {165, 560}, zoom_to_fit(hero, 2.6F), ending.won ? "idle" : "defeated");
    const Pen modest = with_zoom_at_most(pen, 1.2F);
    draw_walked(modest, ending.routes, draw_section(modest, "The route", walked_box, 16));
    feats = draw_section(modest, "Feats earned", feats, 16);
    if (ending.feats.empty()) {
        write_paragraph(modest, {quiet("None this time. Records shows how near you are to each.")},
                        feats, {16}, 0.4F);
    }
    for (std::size_t index = 0; index < ending.moments.size(); ++index) {
        draw_moment(modest, ending.moments[index], moment_box(index));
    }
}

} // namespace

void add_ending(Page& page, MenuState& state, const Ending& ending) {
    const GauntletInfo& info = state.data.gauntlet;
    add_button_row(page,
                   {asking(state, info.is_guest ? "Leave" : "Another run",
                           info.is_guest ? Request(request::Leave{}) : request::AnotherRun{}),
                    asking(state, "Copy the seed", request::CopySeed{}),
                    leading_to(state, "The build", Screen::build),
                    leading_to(state, "Records", Screen::records)},
                   {340, 580, 908, 52});
    for (std::size_t index = 0; index < ending.moments.size(); ++index) {
        if (const Rect box = moment_box(index); ending.moments[index].has_replay) {
            page.widgets.push_back(button(asking(state, "Watch", request::WatchMoment{index}),
                                          {box.right() - 116, box.bottom() - 56, 102, 42}));
        }
    }
    page.notices = {10, 8, 310, 200};
    page.paint = [&ending, &hero = info.party[info.player].look,
                  feats = add_feats(page, state, ending.feats)](const Pen& pen) {
        draw_ending(pen, ending, hero, feats);
    };
}

} // namespace riposte::ui
