// Between a campaign's fights: the story, the next foes, and the choice of gear.
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

const EncounterCard* next_encounter(const CampaignInfo& campaign) {
    return campaign.next < campaign.encounters.size() ? &campaign.encounters[campaign.next]
                                                      : nullptr;
}

std::string shelf_name(GearKind kind) {
    constexpr std::array names{"Weapon", "Armor", "Maneuvers", "Companions"};
    return names.at(static_cast<std::size_t>(kind));
}

std::size_t chosen_count(const GearShelf& shelf) {
    return static_cast<std::size_t>(
        std::count_if(shelf.options.begin(), shelf.options.end(),
                      [](const GearOption& option) { return option.chosen; }));
}

Line kit_phrase(const CampaignInfo& campaign) {
    Line line;
    for (const GearShelf& shelf : campaign.shelves) {
        std::string names;
        for (const GearOption& option : shelf.options) {
            names += option.chosen ? (names.empty() ? "" : ", ") + option.name : "";
        }
        if (!names.empty()) {
            append(line, {quiet((line.empty() ? "" : "\n") + shelf_name(shelf.kind) + "  "),
                          plain(names)});
        }
    }
    return line;
}

// The hero and the chosen companions, if the words have left room for them.
void draw_party(const Pen& pen, const CampaignInfo& campaign, Rect box) {
    std::vector<const sim::ActorLook*> party;
    for (const GearShelf& shelf : campaign.shelves) {
        for (const GearOption& option : shelf.options) {
            if (option.chosen && option.look) {
                party.push_back(&*option.look);
            }
        }
    }
    party.push_back(&campaign.hero);
    const float step = std::min(190.F, box.width / real(party.size()));
    const float zoom = std::min({2.2F, step / 85, (box.height - 16) / 130});
    const float ground = box.bottom() - 10 - (box.height - 16 - zoom * 130) / 2;
    for (std::size_t index = 0; index < party.size() && zoom >= 0.7F; ++index) {
        const float x = box.centre().x + step * (real(index) - real(party.size() - 1) / 2);
        draw_standing(pen, *party[index], {x, ground}, zoom);
    }
}

void draw_story(const Pen& pen, const CampaignInfo& campaign, Rect box) {
    draw_plate(pen, box);
    box = box.inset(24);
    const Line kit = next_encounter(campaign) != nullptr ? kit_phrase(campaign) : Line{};
    if (!kit.empty()) {
        const float height = std::min(140.F, paragraph_height(pen, kit, {14, box.width}));
        box.height -= height + 14;
        draw_rule(pen, {box.x, box.bottom() + 6}, box.width);
        write_paragraph(pen, kit, {box.x, box.bottom() + 18, box.width, height}, {14});
    }
    Line warnings;
    for (const std::string& warning : campaign.warnings) {
        append(warnings,
               {plain(warnings.empty() ? "" : "\n"), icon_span("glyph_flee", colour::warning),
                plain(warning, colour::warning)});
    }
    if (!warnings.empty()) {
        const float height = std::min(110.F, paragraph_height(pen, warnings, {15, box.width}));
        box.height -= height + 8;
        write_paragraph(pen, warnings, {box.x, box.bottom() + 6, box.width, height}, {15});
    }
    const float used =
        write_paragraph(pen, {{campaign.story, colour::ivory, Font::italic}}, box, {23});
    draw_party(pen, campaign, {box.x, box.y + used, box.width, box.height - used});
}

void draw_next_foes(const Pen& pen, const EncounterCard& next, Rect box) {
    draw_plate(pen, box);
    box = draw_section(pen, "Ahead", box.inset(24));
    const float used =
        write_paragraph(pen, {plain(next.goal)}, {box.x, box.y, box.width, 72}, {17});
    draw_cast(pen, next.foes, {box.x, box.y + used + 6, box.width, box.height - used - 6});
}

void draw_threats(const Pen& pen, const EncounterCard& next, Rect box) {
    const float least = 22 + 28 * pen.zoom;
    const float foot = box.bottom();
    box.height =
        std::min(box.height, 54 + line_height(pen, 12) + least * 1.4F * real(next.foes.size()));
    draw_plate(pen, box);
    if (const float zoom = std::min(2.F, (foot - box.bottom() - 30) / 150);
        zoom >= 1 && !next.foes.empty()) {
        const sim::ActorLook& foe = next.foes.front().look;
        draw_standing(pen, foe, {box.centre().x - 20, foot - 24},
                      zoom * 100 / real(std::max(100, foe.scale_percent)), "idle", Facing::left);
    }
    box = draw_section(pen, "The next foes deal", box.inset(20));
    const std::size_t shown =
        std::min(next.foes.size(), static_cast<std::size_t>(box.height / least));
    const float step = std::min(least * 1.4F, box.height / real(std::max<std::size_t>(shown, 1)));
    for (std::size_t row = 0; row < shown; ++row) {
        const CastMember& foe = next.foes[row];
        const float y = box.y + step * (real(row) + 0.5F);
        draw_medallion(pen, foe.look, {box.x + 22, y}, 20, rgb(0x9a5a55));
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
    const auto paint = [&option, kind = shelf.kind](const Pen& pen, Rect at, Look look) {
        draw_face(pen, at, look);
        draw_gear(pen, option, kind, {at.x + 12, at.y, at.width - 66, at.height});
        draw_tick_box(pen, {at.right() - 32, at.centre().y}, option.chosen);
    };
    const auto choose = [&state, &shelf, &option, row] {
        if (!option.chosen && shelf.limit > 1 &&
            chosen_count(shelf) >= static_cast<std::size_t>(shelf.limit)) {
            refuse(state, fmt::format("You can take {}. Leave one behind first.", shelf.limit));
            return;
        }
        state.requests.push_back({.kind = RequestKind::choose_gear,
                                  .world = state.world,
                                  .index = row,
                                  .shelf = shelf.kind});
    };
    return {.label = option.name, .box = box, .paint = paint, .press = choose, .row = row};
}

} // namespace

Page camp_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    const EncounterCard* next = next_encounter(campaign);
    Page page{.heading = next != nullptr ? next->name : "The end",
              .subheading = next != nullptr
                                ? fmt::format("{} · {} of {}", campaign.name, campaign.next + 1,
                                              campaign.encounters.size())
                                : campaign.name};
    const auto restart = [&state] {
        confirm_first(state,
                      {"Start the campaign again?", "Its progress, levels and loot are lost.",
                       "Start again", [&state] { ask_for(state, RequestKind::restart_campaign); }});
    };
    std::vector<Choice> choices;
    if (next != nullptr) {
        choices.push_back(asking(state, "Fight", RequestKind::march));
    }
    if (next != nullptr && !campaign.shelves.empty()) {
        choices.push_back(
            leading_to(state, "Gear", Screen::gear, "Weapon, armor, maneuvers and companions."));
    }
    choices.push_back(
        leading_to(state, "Journey", Screen::journey, "Go back to any fight you have reached."));
    choices.push_back({"Start again", restart});
    const float buttons = page_body.bottom() - button_height(state);
    add_button_row(page, std::move(choices),
                   {page_body.x, buttons, page_body.width, button_height(state)});
    page.paint = [&campaign, next, height = buttons - page_body.y - 18](const Pen& pen) {
        if (next == nullptr) {
            draw_story(pen, campaign, {260, page_body.y, 760, height});
            return;
        }
        const Rect story{page_body.x, page_body.y, campaign.story.empty() ? 400.F : 560.F, height};
        draw_story(pen, campaign, story);
        draw_next_foes(pen, *next,
                       {story.right() + 16, story.y, page_body.width - story.width - 16, height});
    };
    return page;
}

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
    add_list(page, state, {list, shelf.options.size()}, 26 + 46 * text_zoom(state.settings),
             [&](std::size_t row, Rect box) {
                 page.widgets.push_back(gear_row(state, shelf, row, box));
             });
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
