#include "ui/menus/camp.h"

#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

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
    box = draw_section(pen, "Ahead", box, 24);
    const float used =
        write_paragraph(pen, {plain(next.goal)}, {box.x, box.y, box.width, 72}, {17});
    draw_cast(pen, next.foes, {box.x, box.y + used + 6, box.width, box.height - used - 6});
}

} // namespace

const EncounterCard* next_encounter(const CampaignInfo& campaign) {
    return campaign.next < campaign.encounters.size() ? &campaign.encounters[campaign.next]
                                                      : nullptr;
}

std::string shelf_name(GearKind kind) {
    constexpr sim::EnumTable<GearKind, const char*> names{"Weapon", "Armor", "Maneuvers",
                                                          "Companions"};
    return names[kind];
}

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

Choice starting_again(MenuState& state) {
    const Question question{"Start the campaign again?", "Its progress, levels and loot are lost.",
                            "Start again", asker(state, request::RestartCampaign{})};
    return {"Start again", [&state, question] { confirm_first(state, question); }};
}

Page camp_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    const EncounterCard* next = next_encounter(campaign);
    Page page{.heading = next != nullptr ? next->name : "The end",
              .subheading = next != nullptr
                                ? fmt::format("{} · {} of {}", campaign.name, campaign.next + 1,
                                              campaign.encounters.size())
                                : campaign.name};
    std::vector<Choice> choices;
    if (next != nullptr) {
        choices.push_back(asking(state, "Fight", request::March{}));
    }
    if (next != nullptr && !campaign.shelves.empty()) {
        choices.push_back(
            leading_to(state, "Gear", Screen::gear, "Weapon, armor, maneuvers and companions."));
    }
    choices.push_back(
        leading_to(state, "Journey", Screen::journey, "Go back to any fight you have reached."));
    if (campaign.difficulty < campaign.difficulties.size()) {
        choices.push_back(leading_to(state, "Difficulty", Screen::difficulty,
                                     campaign.difficulties[campaign.difficulty].name +
                                         ". It can change between any two fights."));
    }
    choices.push_back(starting_again(state));
    const Rect body = add_bottom_buttons(page, state, std::move(choices));
    page.paint = [&campaign, next, height = body.height](const Pen& pen) {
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

} // namespace riposte::ui
