// Choosing gear, beside the damage that the next foes deal.
#include "ui/menus/camp.h"
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

std::size_t chosen_count(const GearShelf& shelf) {
    return static_cast<std::size_t>(std::ranges::count(shelf.options, true, &GearOption::chosen));
}

void draw_threats(const Pen& pen, const EncounterCard& next, Rect box) {
    const float least = 22 + 28 * pen.zoom;
    const float foot = box.bottom();
    box.height =
        std::min(box.height, 54 + line_height(pen, 12) + least * 1.4F * real(next.foes.size()));
    const float below = foot - box.bottom();
    box = draw_section(pen, "The next foes deal", box, 20);
    if (const float zoom = std::min(2.F, (below - 30) / 150); zoom >= 1 && !next.foes.empty()) {
        const sim::ActorLook& foe = next.foes.front().look;
        draw_standing(pen, foe, {box.centre().x - 20, foot - 24}, zoom_to_fit(foe, zoom), "idle",
                      Facing::left);
    }
    const std::size_t shown =
        std::min(next.foes.size(), static_cast<std::size_t>(box.height / least));
    const float step = std::min(least * 1.4F, box.height / real(std::max<std::size_t>(shown, 1)));
    for (std::size_t row = 0; row < shown; ++row) {
        const CastMember& foe = next.foes[row];
        const float y = box.y + step * (real(row) + 0.5F);
        draw_medallion(pen, foe.look, {box.x + 22, y}, 20, colour::foe_ring);
        write(pen, counted_name(foe), {box.x + 56, y - 9 * pen.zoom}, {19, box.width - 56});
        write(pen, {strong(spaced(foe.damage_type), pen.signals.attack)},
              {box.x + 56, y + 10 * pen.zoom}, {13, box.width - 56});
    }
}

void draw_tick_box(const Pen& pen, Point centre, bool ticked) {
    pen.canvas.outline(render::ellipse_path(centre, {13, 13}), 1.6F,
                       ticked ? colour::gold : colour::dim);
    if (ticked) {
        draw_disc(pen, centre, 13, colour::gold);
        pen.canvas.stroke({centre + Point{-6, 0}, centre + Point{-2, 5}, centre + Point{6, -5}},
                          2.8F, colour::ink);
    }
}

Widget gear_row(MenuState& state, const GearShelf& shelf, std::size_t row, Rect box) {
    const GearOption& option = shelf.options[row];
    const auto paint = [&option](const Pen& pen, Rect at, Look look) {
        draw_face(pen, at, look);
        draw_gear(pen, option, {at.x + 12, at.y, at.width - 66, at.height});
        draw_tick_box(pen, {at.right() - 32, at.centre().y}, option.chosen);
    };
    const auto choose = [&state, &shelf, &option, row] {
        if (!option.chosen && shelf.limit > 1 &&
            chosen_count(shelf) >= static_cast<std::size_t>(shelf.limit)) {
            refuse(state, fmt::format("You can take {}. Leave one behind first.", shelf.limit));
            return;
        }
        ask_for(state, request::ChooseGear{shelf.kind, row});
    };
    return {.label = option.name, .box = box, .paint = paint, .press = choose};
}

} // namespace

Page gear_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    Page page{.heading = "Gear"};
    if (campaign.shelves.empty()) {
        return page;
    }
    std::vector<std::string> tabs;
    tabs.reserve(campaign.shelves.size());
    for (const GearShelf& shelf : campaign.shelves) {
        tabs.push_back(shelf_name(shelf.kind));
    }
    state.visits.back().tab = std::min(state.visits.back().tab, tabs.size() - 1);
    const Rect body = add_tabs(page, state, tabs);
    const GearShelf& shelf = campaign.shelves[state.visits.back().tab];
    const Rect list{body.x, body.y, 780, body.height};
    page.subheading =
        shelf.limit > 1 ? fmt::format("{} of {} chosen", chosen_count(shelf), shelf.limit) : "";
    add_list(
        page, state, {list, shelf.options.size()}, 26 + 46 * text_zoom(state.settings),
        [&](std::size_t row, Rect box) { return std::vector{gear_row(state, shelf, row, box)}; });
    const float filled =
        shelf.options.empty() ? list.y + 80 : page.widgets.back().box.bottom() + 20;
    page.paint = [&campaign, &shelf, next = next_encounter(campaign), body, list,
                  filled](const Pen& pen) {
        const float top = std::max(filled, list.bottom() - 330);
        draw_party(pen, campaign, {list.x, top, list.width, list.bottom() - top});
        if (shelf.options.empty()) {
            write(pen, {quiet("Nothing to choose from yet.")}, {list.centre().x, list.y + 40},
                  {17, list.width, Align::centre});
        }
        if (next != nullptr) {
            draw_threats(pen, *next,
                         {list.right() + 24, body.y, body.width - list.width - 24, body.height});
        }
    };
    return page;
}

} // namespace riposte::ui
