// Screens that are a list of tokens beside the card of one: records, a build, and the heat.
#include "support/lists.h"
#include "ui/gauntlet/tokens.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

void draw_shelf_detail(const Pen& pen, const Token& token, Rect room) {
    const float scale = std::min(1.25F, (room.height - 24) / card_size.y);
    const Rect card{room.x + 14, room.y + 12, card_size.x * scale, card_size.y * scale};
    OptionShown option{token};
    option.token.note = token.note.empty() && token.answer != sim::Action::none
                            ? fmt::format("Level {}", token.stacks)
                            : token.note;
    draw_card(pen, option, card, Look::resting);
    draw_card_notes(pen, option,
                    {card.right() + 30, card.y + 16, room.right() - card.right() - 30, 420}, 0);
}

void add_shelf(Page& page, MenuState& state, std::vector<Token> tokens, Rect body,
               const std::function<void(std::size_t)>& press = {}) {
    const Rect list{body.x, body.y, 520, body.height};
    add_list(page, state, {list, tokens.size()}, button_height(state) + 4,
             [&](std::size_t row, Rect box) {
                 Widget widget = token_row(tokens[row], {quiet(tokens[row].note)}, box);
                 if (press) {
                     widget.press = [press, row] { press(row); };
                 }
                 return std::vector{widget};
             });
    const Rect room{list.right() + 36, body.y, body.width - list.width - 36, body.height};
    page.paint = [tokens = std::move(tokens), room,
                  row = state.visits.back().selected](const Pen& pen) {
        if (row < tokens.size()) {
            draw_shelf_detail(pen, tokens[row], room);
        } else {
            draw_chip(pen, {plain("Nothing yet.")}, {640, 380}, {19, 600, Align::centre});
        }
    };
}

Page shelves_page(MenuState& state, std::string heading, const std::vector<Shelf>& shelves) {
    Page page{.heading = std::move(heading)};
    if (!shelves.empty()) {
        std::size_t& tab = state.visits.back().tab;
        tab = std::min(tab, shelves.size() - 1);
        add_shelf(page, state, shelves[tab].tokens,
                  add_tabs(page, state, mapped(shelves, &Shelf::name)));
    }
    return page;
}

void add_shelves_of(const BuildShown& build, std::vector<Shelf>& shelves) {
    Shelf held{build.name};
    std::ranges::copy_if(build.answers, std::back_inserter(held.tokens),
                         [](const Token& token) { return !token.name.empty(); });
    riposte::append(held.tokens, build.others);
    shelves.push_back(std::move(held));
    if (!build.deck.empty()) {
        shelves.push_back({fmt::format("Deck of {}", build.deck.size()), build.deck});
    }
}

} // namespace

Page records_page(MenuState& state) {
    return shelves_page(state, "Records", state.data.gauntlet.records);
}

Page build_page(MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    std::vector<Shelf> shelves;
    for (std::size_t turn = 0; turn < info.party.size(); ++turn) {
        add_shelves_of(info.party[(info.player + turn) % info.party.size()], shelves);
    }
    return shelves_page(state, "The build", shelves);
}

Page heat_page(MenuState& state) {
    GauntletInfo& info = state.data.gauntlet;
    std::vector<bool>& chosen = info.form.heat;
    chosen.resize(info.heat.size());
    const auto heat = std::ranges::count(chosen, true);
    Page page{.heading = heat == 0 ? "No heat" : fmt::format("Heat {}", heat),
              .subheading = "Each condition that you turn on makes the run harder"};
    std::vector<Token> tokens = info.heat;
    for (std::size_t row = 0; row < tokens.size(); ++row) {
        tokens[row].note = chosen[row] ? "On" : "Off";
        tokens[row].dimmed = !chosen[row];
    }
    add_shelf(page, state, std::move(tokens), page_body,
              [&chosen](std::size_t row) { chosen[row] = !chosen[row]; });
    return page;
}

} // namespace riposte::ui
