// Choosing gear in the armoury, beside what the next foes deal and wear.
#include "support/lists.h"
#include "ui/menus/camp.h"
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

std::string shelf_name(GearKind kind) {
    constexpr sim::EnumTable<GearKind, const char*> names{"Weapon", "Armor", "Maneuvers",
                                                          "Companions"};
    return names[kind];
}

std::size_t chosen_count(const GearShelf& shelf) {
    return static_cast<std::size_t>(std::ranges::count(shelf.options, true, &GearOption::chosen));
}

void draw_threats(const Pen& large, const EncounterCard& next, Rect box) {
    const Pen pen = with_zoom_at_most(large, 1.25F);
    const float least = 14 + 50 * pen.zoom;
    const float head = 48 + line_height(pen, 12);
    const std::size_t shown =
        std::min(next.foes.size(), static_cast<std::size_t>((box.height - head) / least));
    box.height = head + least * real(shown);
    box = draw_section(pen,
                       shown < next.foes.size()
                           ? fmt::format("Ahead, with {} more", next.foes.size() - shown)
                           : "Ahead",
                       box, 18);
    for (std::size_t row = 0; row < shown; ++row) {
        const CastMember& foe = next.foes[row];
        const float y = box.y + least * (real(row) + 0.5F);
        const Type small{12, box.width - 54};
        draw_medallion(pen, foe.look, {box.x + 21, y}, 20, colour::foe_ring);
        write(pen, counted_name(foe), {box.x + 54, y - 18 * pen.zoom}, {18, small.width});
        write(pen, {quiet("Deals "), strong(spaced(foe.damage_type), pen.signals.attack)},
              {box.x + 54, y + pen.zoom}, small);
        write(pen, {foe.armor.empty() ? quiet("No armor") : plain(foe.armor, pen.signals.guard)},
              {box.x + 54, y + 17 * pen.zoom}, small);
    }
}

// The hero tries on whatever has the focus.
void draw_fitting(const Pen& pen, const CampaignInfo& campaign, const GearOption* tried,
                  float top) {
    Dressed hero{campaign.hero, campaign.held, campaign.worn};
    Point ground{700, 612};
    float zoom = 2.7F;
    if (tried != nullptr && tried->look) {
        zoom = 2.1F;
        ground.x = 630;
        draw_standing(pen, *tried->look, {790, 600}, zoom_within(pen, *tried->look, zoom, 290),
                      "idle", Facing::left);
    } else if (tried != nullptr && tried->kind != GearKind::maneuver) {
        (tried->kind == GearKind::weapon ? hero.held : hero.worn) = tried->art;
    }
    draw_dressed(pen, hero, ground, zoom_within(pen, hero.look, zoom, 350));
    if (tried != nullptr && !tried->description.empty()) {
        write_over_scenery(pen, {{tried->description, colour::ivory, Font::italic}},
                           {560, top + 4, 302, 108}, {.size = 20, .align = Align::centre});
    }
}

void draw_tick_box(const Pen& pen, Point centre, bool ticked) {
    if (ticked) {
        draw_tick(pen, centre, 13);
    } else {
        pen.canvas.outline(render::ellipse_path(centre, {13, 13}), 1.6F, colour::dim);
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
    const auto tabs =
        mapped(campaign.shelves, [](const GearShelf& shelf) { return shelf_name(shelf.kind); });
    state.visits.back().tab = std::min(state.visits.back().tab, tabs.size() - 1);
    const Rect body = add_tabs(page, state, tabs);
    const GearShelf& shelf = campaign.shelves[state.visits.back().tab];
    const Rect list{body.x, body.y, 460, body.height};
    page.subheading =
        shelf.limit > 1 ? fmt::format("{} of {} chosen", chosen_count(shelf), shelf.limit) : "";
    add_list(
        page, state, {list, shelf.options.size()}, 22 + 58 * text_zoom(state.settings),
        [&](std::size_t row, Rect box) { return std::vector{gear_row(state, shelf, row, box)}; });
    const Visit& visit = state.visits.back();
    if (const auto chosen = std::ranges::find(shelf.options, true, &GearOption::chosen);
        shelf.limit == 1 && chosen != shelf.options.end()) {
        page.first_focus += static_cast<std::size_t>(chosen - shelf.options.begin());
    }
    const GearOption* tried = shelf.options.empty() ? nullptr : &shelf.options[visit.selected];
    page.paint = [&campaign, tried, next = next_encounter(campaign), body, list](const Pen& pen) {
        draw_fitting(pen, campaign, tried, body.y);
        if (tried == nullptr) {
            draw_chip(pen, {plain("Nothing to choose from yet.")}, {list.centre().x, list.y + 40},
                      {17, list.width, Align::centre});
        }
        if (next != nullptr) {
            draw_threats(pen, *next, {886, body.y, body.right() - 886, body.height});
        }
    };
    return page;
}

} // namespace riposte::ui
