#include "ui/menus/camp.h"

#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

// In the sky over the fire.
void draw_camp_story(const Pen& pen, const CampaignInfo& campaign) {
    constexpr Rect sky{page_body.x, 110, 720, 200};
    Line line{{campaign.story, colour::ivory, Font::italic}};
    const auto add = [&line](const char* icon, const std::string& words, Rgba ink) {
        const bool is_first = line.size() == 1 && line.front().text.empty();
        append(line, {plain(is_first ? "" : "\n"), icon_span(icon, ink), named(words, ink)});
    };
    for (const std::string& warning : campaign.warnings) {
        add("glyph_flee", warning, colour::warning);
    }
    if (campaign.offers_gauntlet) {
        add("glyph_finish", "You are ready for the Gauntlet: three worlds, different each time.",
            colour::gold);
    }
    if (!campaign.story.empty() || line.size() > 1) {
        write_over_scenery(pen, line, sky, {.size = 23});
    }
}

void draw_next_foes(const Pen& pen, const EncounterCard& next, float bottom) {
    const float height = 170 + 130 * pen.zoom;
    const Rect box = draw_section(pen, "Ahead", {812, bottom - height, 404, height}, 20);
    const float used =
        write_paragraph(pen, {plain(next.goal)}, {box.x, box.y, box.width, 64 * pen.zoom}, {15});
    draw_cast(pen, next.foes, {box.x, box.y + used + 4, box.width, box.height - used});
}

std::vector<Choice> camp_choices(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    const bool has_next = next_encounter(campaign) != nullptr;
    std::vector<Choice> choices;
    if (has_next) {
        choices.push_back(campaign.prologue.empty() ? asking(state, "Fight", request::March{})
                                                    : leading_to(state, "Fight", Screen::prologue));
    }
    if (campaign.level) {
        choices.push_back(
            leading_to(state, "New level", Screen::level, "It is health until you choose."));
    }
    if (has_next && !campaign.shelves.empty()) {
        choices.push_back(
            leading_to(state, "Gear", Screen::gear, "Weapon, armor, maneuvers and companions."));
    }
    choices.push_back(
        leading_to(state, "Journey", Screen::journey, "The map, and any fight you have reached."));
    if (!has_next) {
        choices.push_back(leading_to(state, "Credits", Screen::credits));
    }
    if (campaign.offers_gauntlet) {
        choices.push_back(asking(state, "The Gauntlet", request::OpenGauntlet{},
                                 "The campaign is saved, and will wait."));
    }
    if (campaign.difficulty < campaign.difficulties.size()) {
        choices.push_back(leading_to(state, "Difficulty", Screen::difficulty,
                                     campaign.difficulties[campaign.difficulty].name +
                                         ". It can change between any two fights."));
    }
    choices.push_back(starting_again(state));
    return choices;
}

} // namespace

const EncounterCard* next_encounter(const CampaignInfo& campaign) {
    return campaign.next < campaign.encounters.size() ? &campaign.encounters[campaign.next]
                                                      : nullptr;
}

Choice starting_again(MenuState& state) {
    const Question question{"Start the campaign again?", "Its progress, levels and loot are lost.",
                            "Start again", asker(state, request::RestartCampaign{})};
    return confirming(state, "Start again", question);
}

Page camp_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    const EncounterCard* next = next_encounter(campaign);
    Page page{.heading = next != nullptr ? next->name : "The end",
              .subheading = next != nullptr
                                ? fmt::format("{} · {} of {}", campaign.name, campaign.next + 1,
                                              campaign.encounters.size())
                                : campaign.name};
    const Rect body = add_bottom_buttons(page, state, camp_choices(state));
    page.paint = [&campaign, next, bottom = body.bottom()](const Pen& pen) {
        draw_camp_story(pen, campaign);
        if (next != nullptr) {
            draw_next_foes(pen, *next, bottom);
        }
    };
    return page;
}

} // namespace riposte::ui
