// What a won fight of the campaign brings: experience, loot and talk.
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

void draw_experience(const Pen& pen, const ExperienceCard& card, Rect row) {
    const float y = row.centre().y;
    const float left = row.x + 60;
    const float width = row.width - 60;
    draw_medallion(pen, card.look, {row.x + 24, y}, 22);
    const float gain = write(pen, {strong(signed_text(card.gained), colour::gold)},
                             {row.right(), y - 7 - 8 * pen.zoom}, {15, 90, Align::right});
    write(pen, {named(card.look.name)}, {left, y - 7 - 8 * pen.zoom}, {19, width - gain - 8});
    draw_bar(pen, {left, y - 2, width, 6},
             {share_of(card.into_level - card.gained, card.level_span), colour::morale, 1,
              share_of(card.into_level, card.level_span)});
    write(pen,
          {card.levelled_up ? strong(fmt::format("Now level {}", card.level), colour::gold)
                            : quiet(fmt::format("Level {}", card.level)),
           quiet(fmt::format(" · {} / {}", card.into_level, card.level_span))},
          {left, y + 9 + 7 * pen.zoom}, {12, width});
}

void draw_faction(const Pen& pen, const FactionCard& card, Rect row) {
    const auto change = [](int amount, bool welcome) {
        return strong(amount == 0 ? "" : " (" + signed_text(amount) + ")",
                      welcome ? colour::gold : colour::warning);
    };
    const float name_row = line_height(pen, 17);
    const float figures_row = line_height(pen, 12);
    write(pen, {named(card.name)}, {row.x, row.y + name_row / 2}, {20, row.width});
    write(pen,
          {quiet("Reputation "), strong(card.reputation == 0 ? "0" : signed_text(card.reputation)),
           change(card.reputation_change, card.reputation_change > 0), quiet("   Alert "),
           strong(std::to_string(card.alert)), change(card.alert_change, card.alert_change < 0)},
          {row.x, row.y + name_row + figures_row / 2}, {12, row.width});
    const float top = row.y + name_row + figures_row;
    if (!card.says.empty()) {
        write_paragraph(pen, {{"“" + card.says + "”", colour::text, Font::italic}},
                        {row.x, top, row.width, row.bottom() - top - 4}, {17});
    }
}

// Along the foot of `body`. Returns the room above it.
Rect draw_district(const Pen& pen, const DistrictCard& card, Rect body) {
    const float row = line_height(pen, 15) + 20;
    draw_chip(pen,
              {strong(card.name), quiet("   Safety "), strong(std::to_string(card.safety)),
               strong(" (" + signed_text(card.safety_change) + ")",
                      card.safety_change > 0 ? colour::gold : colour::warning)},
              {body.centre().x, body.bottom() - row / 2 + 4}, {15, body.width, Align::centre});
    return {body.x, body.y, body.width, body.height - row};
}

// A plate of rows. Those that do not fit are counted in its caption.
template <class Item, class Draw>
void draw_ledger(const Pen& pen, const std::string& caption, const std::vector<Item>& items,
                 Rect box, float least_step, Draw draw_item) {
    const std::size_t shown = std::min(
        items.size(), static_cast<std::size_t>(std::max(1.F, (box.height - 64) / least_step)));
    const std::string more =
        shown < items.size() ? fmt::format(", and {} more", items.size() - shown) : "";
    box = draw_section(pen, caption + more, box, 18);
    const float step = std::min(least_step * 1.5F, (box.height + 8) / real(shown));
    for (std::size_t row = 0; row < shown; ++row) {
        draw_item(pen, items[row], Rect{box.x, box.y + step * real(row), box.width, step});
    }
}

void draw_rewards(const Pen& pen, const CampaignInfo& campaign, Rect body) {
    const float share_row = 28 + 36 * pen.zoom;
    const float loot_row = 16 + 46 * pen.zoom;
    const float faction_row = 30 + 56 * pen.zoom;
    const std::array needs{share_row * real(campaign.experience.size()),
                           loot_row * real(campaign.loot.size()),
                           faction_row * real(campaign.factions.size())};
    const float columns = real(std::ranges::count_if(needs, [](float need) { return need > 0; }));
    const Line story{{campaign.aftermath, colour::ivory, Font::italic}};
    draw_dressed(pen, {campaign.hero, campaign.held, campaign.worn},
                 {columns > 2   ? 150
                  : columns > 0 ? 220
                                : 640,
                  575},
                 zoom_within(pen, campaign.hero, columns > 2 ? 2.1F : 2.6F, 330));
    const Type type{26, body.width, Align::centre, true};
    const float words =
        campaign.aftermath.empty() ? 0 : std::min(130.F, paragraph_height(pen, story, type)) + 20;
    const float height = std::min(body.height - words, 66 + 1.15F * std::ranges::max(needs));
    if (words > 0) {
        write_over_scenery(pen, story, {body.x, body.y, body.width, words - 20}, type);
    }
    const float left = columns > 2 ? 262 : 400;
    const float step = std::min(500.F, (body.right() - left + 12) / std::max(1.F, columns));
    Rect column{(left + body.right() - step * columns + 12) / 2,
                body.y + words + (body.height - words - height) / 2, step - 12, height};
    const auto add = [&](const char* caption, const auto& items, float row, auto draw_item) {
        if (!items.empty()) {
            column.height = std::min(height, 66 + 1.15F * row * real(items.size()));
            draw_ledger(pen, caption, items, column, row, draw_item);
            column.x += step;
        }
    };
    add("Experience", campaign.experience, share_row, draw_experience);
    add("Loot", campaign.loot, loot_row, draw_gear);
    add("What they say", campaign.factions, faction_row, draw_faction);
}

} // namespace

Page rewards_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    Page page{.heading = "After the fight", .subheading = campaign.name, .veil = Veil::edges};
    const Rect body = add_bottom_buttons(page, state, {going_back(state, "Continue")});
    page.paint = [&campaign, body](const Pen& pen) {
        draw_rewards(pen, campaign,
                     campaign.district ? draw_district(pen, *campaign.district, body) : body);
    };
    return page;
}

} // namespace riposte::ui
