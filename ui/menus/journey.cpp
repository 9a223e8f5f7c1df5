// The campaign's map: a road through its chapters.
#include "ui/menus/pictures.h"
#include "ui/menus/scenery.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr std::size_t chapters_a_map = 24;

// The road winds more, the more stops it has, and ends where every map has its stronghold.
Point usual_share(std::size_t stop, std::size_t stops) {
    if (stop + 1 == stops) {
        return {0.9F, 0.42F};
    }
    const float across = 0.15F + 0.7F * share_of(stop, stops - 1);
    if (stops <= 10) {
        return {across, stop % 2 == 0 ? 0.6F : 0.46F};
    }
    return {across, 0.38F + 0.085F * std::abs(real(stop % 6) - 3)};
}

float waypoint_radius(const EncounterCard& card) {
    constexpr sim::EnumTable<sim::EncounterKind, float> radii{25.F, 17.F, 38.F, 27.F};
    return radii[card.kind];
}

void draw_road_between(const Pen& pen, Point from, Point to, bool is_travelled) {
    if (is_travelled) {
        pen.canvas.stroke({from, to}, 8, colour::ink);
        pen.canvas.stroke({from, to}, 4.5F, road_gold);
        return;
    }
    const int dots = std::max(2, static_cast<int>(render::length_of(to - from) / 11));
    for (int dot = 1; dot < dots; ++dot) {
        draw_road_dot(pen, from + (to - from) * share_of(dot, dots));
    }
}

void draw_waypoint(const Pen& pen, const EncounterCard& card, Rect box, Look look) {
    const Point at = box.centre();
    const float radius = box.width / 2;
    if (card.kind == sim::EncounterKind::boss && !card.foes.empty()) {
        pen.canvas.glow(at, Point{radius * 2.4F}, faded(rgb(0xf0304f), card.won ? 0.1F : 0.4F));
        pen.canvas.icon("node_boss", at, radius * 2.9F);
        draw_medallion(pen, card.foes.front().look, at, radius - 3);
    } else if (card.kind == sim::EncounterKind::drill) {
        draw_disc(pen, at, radius, colour::ink);
        draw_disc(pen, at, radius - 2.5F, card.locked ? colour::well : rgb(0x2f4a9a));
        pen.canvas.icon("glyph_guard", at, radius * 1.2F, card.locked ? colour::dim : Rgba{});
    } else {
        pen.canvas.icon(card.kind == sim::EncounterKind::horde ? "node_elite" : "node_fight", at,
                        radius * 2.3F, card.locked ? colour::quiet : Rgba{});
    }
    if (card.won) {
        draw_tick(pen, at + Point{0.72F, 0.62F} * radius, 8);
    }
    if (look == Look::focused) {
        draw_brackets(pen, box.inset(-8));
    }
}

void draw_chapter_strip(const Pen& large, const EncounterCard& card) {
    constexpr Rect strip{240, 566, 800, 92};
    constexpr std::size_t most_faces = 4;
    const Pen pen = with_zoom_at_most(large, 1.25F);
    const std::size_t faces = card.locked ? 0 : std::min(card.foes.size(), most_faces);
    const float width = strip.width - 52 - 62 * real(faces);
    draw_plate(pen, strip);
    write(pen, {named(card.name), named(card.won ? "   Won" : "", colour::gold)},
          {strip.x + 22, strip.y + 24}, {24, width});
    write_paragraph(pen,
                    {plain(card.locked ? "Win the fights before it to come this far." : card.goal)},
                    {strip.x + 22, strip.y + 42, width, 44}, {15}, 0.3F);
    for (std::size_t face = 0; face < faces; ++face) {
        draw_medallion(pen, card.foes[face].look,
                       {strip.right() - 46 - 62 * real(faces - 1 - face), strip.centre().y}, 26,
                       colour::foe_ring);
    }
}

} // namespace

// The chapters are a list that runs across, and a long one is shown a map at a time.
Page journey_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    const std::vector<EncounterCard>& cards = campaign.encounters;
    Page page{.heading = "The journey",
              .subheading =
                  fmt::format("{} of {} won", std::ranges::count(cards, true, &EncounterCard::won),
                              cards.size()),
              .list = {{240, 0, 800, 546}, cards.size(), chapters_a_map, true},
              .first_focus = campaign.next};
    if (cards.empty()) {
        return page;
    }
    Visit& visit = state.visits.back();
    visit.selected = std::min(visit.selected, cards.size() - 1);
    visit.first_row = visit.selected / chapters_a_map * chapters_a_map;
    const Rect map = map_box(state.screen);
    std::vector<Point> places;
    for (std::size_t row = 0; row < cards.size(); ++row) {
        const EncounterCard& card = cards[row];
        const std::size_t stop = row % chapters_a_map;
        const Point share = card.place.value_or(
            usual_share(stop, std::min(chapters_a_map, cards.size() - (row - stop))));
        const Point at = map.corner() + map.size() * share;
        places.emplace_back(std::round(at.x), std::round(std::clamp(at.y, 130.F, 530.F)));
        const auto choose = [&state, row] {
            ask_for(state, request::ChooseChapter{row});
            start_at(state, Screen::camp);
        };
        page.widgets.push_back(
            {.label = card.name,
             .box = render::box_around(places.back(), Point{waypoint_radius(card)}),
             .paint = painting(draw_waypoint, std::cref(card)),
             .press = card.locked ? std::function<void()>() : choose,
             .row = row});
    }
    const std::size_t first = visit.first_row;
    const std::size_t end = std::min(first + chapters_a_map, cards.size());
    page.paint = [&cards, places, first, end, shown = visit.selected](const Pen& pen) {
        for (std::size_t row = first + 1; row < end; ++row) {
            draw_road_between(pen, places[row - 1], places[row], !cards[row].locked);
        }
        draw_chapter_strip(pen, cards[shown]);
    };
    if (campaign.next >= first && campaign.next < end) {
        const Rect here = page.widgets[campaign.next].box;
        for (Widget& widget : page.widgets) {
            widget.tooltip = [&campaign, here](const Pen& pen, Rect) {
                draw_dressed(pen, {campaign.hero, campaign.held, campaign.worn},
                             {here.centre().x, here.y + 8},
                             zoom_within(pen, campaign.hero, 0.6F, 80));
            };
        }
    }
    return page;
}

} // namespace riposte::ui
