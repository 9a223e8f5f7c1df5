// How the party grows: a companion who joins, and a level to spend.
#include "sim/narration/glossary.h"
#include "support/lists.h"
#include "ui/gauntlet/tokens.h"
#include "ui/menus/pictures.h"
#include "ui/menus/scenery.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

void draw_in_the_light(const Pen& pen, const Dressed& figure, Point ground) {
    pen.canvas.glow(ground - Point{0, 190}, {260, 280}, faded(colour::gold, 0.3F));
    draw_dressed(pen, figure, ground, zoom_within(pen, figure.look, 3.1F, 400));
    draw_embers(pen, {ground.x - 160, ground.y - 440, 320, 440}, 12);
}

void draw_recruit(const Pen& pen, const RecruitCard& card, Rect body) {
    draw_in_the_light(pen, {card.look}, {320, 575});
    const float skill_row = 70 * pen.zoom;
    const float skills = std::min(skill_row * real(card.skills.size()), body.height * 0.55F);
    Line words{plain(card.look.description + (card.look.description.empty() ? "" : "\n")),
               quiet(std::string(sim::explain(card.look.role)))};
    const Line greeting{{"“" + card.greeting + "”", colour::ivory, Font::italic}};
    const float said =
        card.greeting.empty() ? 0 : std::min(120.F, paragraph_height(pen, greeting, {26, 560}));
    const float told =
        std::min(paragraph_height(pen, words, {16, 560}), body.height - said - skills - 84);
    const float height = said + told + skills + 84;
    const Rect plate{580, body.bottom() - height - (body.height - height) / 3, 616, height};
    draw_plate(pen, plate);
    Rect box = plate.grown({-28, -20});
    if (said > 0) {
        write_paragraph(pen, greeting, {box.x, box.y, box.width, said}, {26});
    }
    write_paragraph(pen, words, {box.x, box.y + said + 16, box.width, told}, {16});
    box.y += said + told + 34;
    for (const GearOption& skill : card.skills) {
        const float step = skills / real(card.skills.size());
        draw_rule(pen, box.corner(), box.width);
        draw_gear(pen, skill, {box.x, box.y + 6, box.width, step});
        box.y += step;
    }
}

} // namespace

// The visit's tab is the recruit on show.
Page recruit_page(MenuState& state) {
    const std::vector<RecruitCard>& recruits = state.data.campaign.recruits;
    const std::size_t at = state.visits.back().tab;
    Page page{.heading = "A companion"};
    const auto go_on = leaf_turner(state, at + 1 >= recruits.size());
    const Rect body = add_bottom_buttons(
        page, state, {{"Continue", go_on, "Choose who comes along under Gear, at the camp."}});
    if (at < recruits.size()) {
        page.heading = recruits[at].look.name + " joins you";
        page.paint = [&card = recruits[at], body](const Pen& pen) {
            draw_recruit(pen, card, body);
        };
    }
    return page;
}

Page level_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    if (!campaign.level) {
        Page page{.heading = "No level to spend"};
        add_bottom_buttons(page, state, {going_back(state, "Continue")});
        return page;
    }
    const LevelOffer& offer = *campaign.level;
    Page page{.heading = fmt::format("Level {}", offer.level), .subheading = "Choose one"};
    constexpr float step = card_size.x + 38;
    const std::string taken =
        offer.taken.empty() ? "" : "Yours: " + joined(offer.taken, ", ") + ".";
    for (std::size_t option = 0; option < offer.options.size(); ++option) {
        const auto take = [&state, option, is_last = offer.is_last] {
            ask_for(state, request::SpendLevel{option});
            if (is_last) {
                go_back(state);
            }
        };
        const float x = 825 + step * (real(option) - real(offer.options.size() - 1) / 2);
        page.widgets.push_back({.label = offer.options[option].token.name,
                                .box = render::box_around({x, 370}, card_size / 2.F),
                                .paint = painting(draw_card, std::cref(offer.options[option])),
                                .press = take,
                                .help = taken});
    }
    page.paint = [&campaign](const Pen& pen) {
        draw_in_the_light(pen, {campaign.hero, campaign.held, campaign.worn}, {220, 590});
    };
    return page;
}

} // namespace riposte::ui
