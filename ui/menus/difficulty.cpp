// Choosing how hard the campaign is, as it starts or from the camp.
#include "ui/menus/camp.h"
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>

namespace riposte::ui {
namespace {

void draw_difficulty(const Pen& pen, const DifficultyCard& card, bool chosen, Rect box, Look look) {
    draw_face(pen, box, look);
    box = box.inset(24);
    const float middle = box.centre().x;
    pen.canvas.icon(card.icon, {middle, box.y + 48}, 72, chosen ? colour::gold : colour::quiet);
    const float rule = box.y + 104 + 40 * pen.zoom;
    write(pen, {named(card.name, ink_for(look))}, {middle, box.y + 96 + 20 * pen.zoom},
          {32, box.width, Align::centre});
    draw_flourish(pen, {middle, rule + 6}, box.width * 0.7F);
    const float foot = box.bottom() - line_height(pen, 14);
    write_paragraph(pen, {plain(card.audience + "\n"), quiet(card.detail)},
                    {box.x, rule + 26, box.width, foot - rule - 30},
                    {.size = 17, .align = Align::centre});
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
    const float height = std::min(page_body.height, 190 + 190 * text_zoom(state.settings));
    for (std::size_t row = 0; row < campaign.difficulties.size(); ++row) {
        const DifficultyCard& card = campaign.difficulties[row];
        const auto paint = [&card, chosen = row == campaign.difficulty](const Pen& pen, Rect box,
                                                                        Look look) {
            draw_difficulty(pen, card, chosen, box, look);
        };
        const auto choose = [&state, row] {
            ask_for(state, request::ChooseDifficulty{row});
            go_back(state);
        };
        page.widgets.push_back({.label = card.name,
                                .box = {page_body.x + (width + gap) * real(row),
                                        page_body.centre().y - height / 2, width, height},
                                .paint = paint,
                                .press = choose});
    }
    return page;
}

} // namespace riposte::ui
