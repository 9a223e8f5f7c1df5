// Choosing how hard the campaign is, as it starts or from the camp.
#include "ui/menus/camp.h"
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>

namespace riposte::ui {
namespace {

void draw_difficulty(const Pen& pen, const DifficultyCard& card, bool chosen, Rect box, Look look) {
    draw_face(pen, box, look);
    box = box.inset(18);
    const float middle = box.centre().x;
    const float rule = box.y + 36 * pen.zoom;
    write(pen,
          {icon_span(card.icon, chosen ? colour::gold : colour::quiet),
           named(card.name, ink_for(look))},
          {middle, box.y + 14 * pen.zoom}, {30, box.width, Align::centre});
    draw_flourish(pen, {middle, rule + 6}, box.width * 0.7F);
    const float foot = box.bottom() - line_height(pen, 14);
    write_paragraph(pen, {plain(card.audience + "\n"), quiet(card.detail)},
                    {box.x, rule + 18, box.width, foot - rule - 20},
                    {.size = 15, .align = Align::centre});
    if (chosen) {
        write(pen, {strong("Chosen", colour::gold)}, {middle, (foot + box.bottom()) / 2},
              {14, box.width, Align::centre});
    }
}

} // namespace

Page difficulty_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    Page page{.heading = "How hard?",
              .subheading = "You can change this at the camp.",
              .first_focus = campaign.difficulty};
    constexpr float gap = 20;
    const float count = real(campaign.difficulties.size());
    const float width = (page_body.width - gap * (count - 1)) / std::max(count, 1.F);
    const float height = 30 + 160 * text_zoom(state.settings);
    constexpr std::array poses{"idle", "guard", "strike"};
    for (std::size_t row = 0; row < campaign.difficulties.size(); ++row) {
        const DifficultyCard& card = campaign.difficulties[row];
        const auto paint = [&campaign, &card, chosen = row == campaign.difficulty,
                            pose = poses.at(row % poses.size())](const Pen& pen, Rect box,
                                                                 Look look) {
            draw_standing(
                pen, campaign.hero, {box.centre().x, box.y + 6},
                zoom_within(pen, campaign.hero, look == Look::focused ? 2 : 1.6F, box.y - 130),
                pose);
            draw_difficulty(pen, card, chosen, box, look);
        };
        const auto choose = [&state, row] {
            ask_for(state, request::ChooseDifficulty{row});
            go_back(state);
        };
        page.widgets.push_back({.label = card.name,
                                .box = {page_body.x + (width + gap) * real(row),
                                        page_body.bottom() - height, width, height},
                                .paint = paint,
                                .press = choose});
    }
    return page;
}

} // namespace riposte::ui
