// The list of recorded fights.
#include "ui/menus/scenery.h"
#include "ui/menus/widgets.h"

namespace riposte::ui {
namespace {

Line replay_note(const ReplayCard& card) {
    const bool won = card.outcome == sim::Outcome::victory;
    return {quiet(card.detail + "    "),
            strong(capitalised(sim::name_of(card.outcome)), won ? colour::gold : colour::text),
            quiet("  " + clock_text(card.length))};
}

} // namespace

Page replays_page(MenuState& state) {
    const std::vector<ReplayCard>& replays = state.data.replays;
    Page page{.heading = "Replays", .subheading = "The oldest make way for new ones, unless kept"};
    const auto row_at = [&](std::size_t row, Rect box) -> std::vector<Widget> {
        const ReplayCard& card = replays[row];
        const Rect keep{box.right() - 110, box.y, 110, box.height};
        box.width -= keep.width + 8;
        const bool lost = card.outcome == sim::Outcome::defeat;
        const ListRow shown{card.title, replay_note(card), lost ? "glyph_finish" : "glyph_attack",
                            card.kept ? colour::gold : colour::quiet};
        const char* help = card.kept ? "Press to let it make way for newer replays."
                                     : "A kept replay is never removed.";
        return {list_row(shown, box, asker(state, request::WatchReplay{row})),
                button(asking(state, card.kept ? "Kept" : "Keep", request::ToggleKept{row}, help),
                       keep)};
    };
    const Rect shelf{page_body.x, page_body.y, 900, page_body.height};
    add_list(page, state, {shelf, replays.size()}, button_height(state) + 6, row_at);
    page.paint = [&data = state.data, shelf](const Pen& pen) {
        draw_keeper(pen, data);
        if (data.replays.empty()) {
            draw_chip(pen, {plain("Nothing yet. Every fight is recorded, and shows up here.")},
                      shelf.centre(), {19, shelf.width, Align::centre});
        }
    };
    return page;
}

} // namespace riposte::ui
