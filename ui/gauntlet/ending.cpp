// The end of a run: the route, its best and worst moments, the seed and the feats earned.
#include "ui/gauntlet/run_page.h"
#include "ui/menus/pictures.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

constexpr Rect walked_box{340, 164, 500, 232};
constexpr Rect moments_box{856, 164, 392, 398};
constexpr Rect feats_box{340, 410, 500, 152};

void draw_walked(const Pen& pen, const std::vector<RouteShown>& routes, Rect box) {
    const float row = std::min(62.F, (box.height + 8) / real(routes.size()));
    for (const RouteShown& route : routes) {
        const float y = box.y + row / 2 - 4;
        const float step = std::min(38.F, (box.width - 130) / real(route.path.size()));
        write_paragraph(pen, {named(route.world)}, {box.x, box.y - 4, 120, row}, {18}, 0.5F);
        float x = box.x + 130 + step / 2;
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
    return {moments_box.x, moments_box.y + 206 * real(index), moments_box.width, 192};
}

void draw_moment(const Pen& pen, const MomentCard& moment, Rect box) {
    box = draw_section(with_zoom_at_most(pen, 1.2F), moment.caption, box, 16);
    write_paragraph(pen, {named(moment.text)}, {box.x, box.y - 4, box.width, box.height - 42}, {23},
                    0.4F);
    write_paragraph(pen, {quiet(moment.fight)}, {box.x, box.bottom() - 40, box.width - 150, 42},
                    {14}, 0.5F);
}

void draw_feats_earned(const Pen& pen, const std::vector<Token>& feats) {
    const Rect box = draw_section(with_zoom_at_most(pen, 1.2F), "Feats earned", feats_box, 16);
    Line line;
    for (const Token& feat : feats) {
        const bool has_room = feats.size() <= 3;
        append(line, {plain(line.empty() ? ""
                            : has_room   ? "\n"
                                         : ", "),
                      strong(feat.name, colour::gold), plain(has_room ? "  " + feat.note : "")});
    }
    if (line.empty()) {
        line = {quiet("None this time. Records shows how near you are to each.")};
    }
    write_paragraph(pen, line, {box.x, box.y - 4, box.width, box.height + 10}, {16}, 0.4F);
}

void draw_ending(const Pen& pen, const Ending& ending, const sim::ActorLook& hero) {
    const Rgba ink = ending.won ? colour::gold : pen.signals.foe;
    const Pen fixed = with_zoom_at_most(pen, 1);
    pen.canvas.fill(pen.canvas.visible(), faded(rgb(0x120d22), 0.85F));
    pen.canvas.glow({640, 60}, {420, 90}, faded(ink, 0.22F));
    write(fixed, {{ending.headline, mixed(ink, colour::ivory, 0.3F), Font::display}}, {640, 56},
          {ending.won ? 72.F : 50.F, 660, Align::centre});
    draw_flourish(pen, {640, 104}, 620, ink);
    write(pen, {quiet(ending.figures + " · Seed "), strong(ending.seed)}, {640, 131},
          {17, 660, Align::centre});
    pen.canvas.glow({170, 400}, {210, 250}, faded(ink, 0.2F));
    draw_standing(pen, hero, {170, 530}, zoom_to_fit(hero, 2.6F), ending.won ? "idle" : "defeated");
    draw_walked(pen, ending.routes,
                draw_section(with_zoom_at_most(pen, 1.2F), "The route", walked_box, 16));
    draw_feats_earned(pen, ending.feats);
    if (ending.moments.empty()) {
        write_paragraph(pen, {quiet("No fight was finished.")},
                        draw_section(with_zoom_at_most(pen, 1.2F), "Moments", moments_box, 16),
                        {.size = 16, .align = Align::centre}, 0.5F);
    }
    for (std::size_t index = 0; index < ending.moments.size(); ++index) {
        draw_moment(pen, ending.moments[index], moment_box(index));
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
                                          {box.right() - 146, box.bottom() - 56, 130, 42}));
        }
    }
    page.paint = [&ending, &hero = info.party[info.player].look](const Pen& pen) {
        draw_ending(pen, ending, hero);
    };
}

} // namespace riposte::ui
