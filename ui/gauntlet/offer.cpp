// The choices of a run other than the route: worlds, a hand of cards, a list of wares, an event.
#include "support/lists.h"
#include "ui/gauntlet/run_page.h"
#include "ui/kit/clip.h"
#include "ui/menus/chrome.h"
#include "ui/menus/scenery.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr float offer_middle = 875;
constexpr std::size_t most_in_a_hand = 3;
constexpr Rect skip_box{1040, 540, 218, 46};
constexpr Rect notes_room{492, 524, 536, 120};

std::size_t options_to_take(const OfferShown& offer) {
    return offer.options.size() - (!offer.options.empty() && offer.options.back().skips ? 1 : 0);
}

Line price_phrase(const OptionShown& option) {
    if (option.refusal == "Sold") {
        return {quiet(option.refusal)};
    }
    return option.price > 0 ? coins_phrase(std::to_string(option.price),
                                           option.refusal.empty() ? colour::gold : colour::warning)
                            : Line{};
}

void draw_skip(const Pen& pen, const OptionShown& option, const std::string& key, Rect box,
               Look look) {
    const float y = box.centre().y;
    draw_face(pen, box, look);
    const float left =
        box.x + 22 +
        write(with_zoom_at_most(pen, 1.1F), {key_span(key)}, {box.x + 12, y}, {14, 44});
    const Line coins{strong(signed_text(option.coins) + " ", colour::gold), icon_span("coin")};
    const float paid =
        option.coins == 0 ? 0 : write(pen, coins, {box.right() - 8, y}, {18, 78, Align::right});
    write(with_zoom_at_most(pen, 1.15F), {named(option.token.name)}, {left, y},
          {24, box.right() - 14 - paid - left});
}

void add_skip(Page& page, MenuState& state) {
    const std::vector<OptionShown>& options = state.data.gauntlet.offer.options;
    if (options.empty() || !options.back().skips) {
        return;
    }
    const auto paint = [&skip = options.back(), key = erase_key(state)](const Pen& pen, Rect box,
                                                                        Look look) {
        draw_skip(pen, skip, key, box, look);
    };
    page.widgets.push_back(
        {options.back().token.name, skip_box, paint, taking(state, options.size() - 1)});
}

void draw_in_hand(const Pen& pen, const OptionShown& option, Rect box, Look look) {
    if (look != Look::focused) {
        draw_card(pen, option, box, look);
        return;
    }
    const Point top{box.centre().x, 66};
    const render::Path pointer{top + Point{-10, 0}, top + Point{10, 0}, top + Point{0, 11}};
    draw_card(pen, option, box.grown(card_size * 0.03F).moved({0, -12}), look);
    pen.canvas.outline(pointer, 4, colour::ink);
    pen.canvas.fill(pointer, colour::gold);
    draw_card_notes(pen, option, notes_room, box.centre().x);
}

void add_hand(Page& page, MenuState& state) {
    constexpr float step = 264;
    const OfferShown& offer = state.data.gauntlet.offer;
    const std::size_t cards = options_to_take(offer);
    for (std::size_t index = 0; index < cards; ++index) {
        const float x = offer_middle + step * (real(index) - real(cards - 1) / 2);
        page.widgets.push_back({.label = offer.options[index].token.name,
                                .box = {x - card_size.x / 2, 108, card_size.x, card_size.y},
                                .paint = painting(draw_in_hand, std::cref(offer.options[index])),
                                .press = taking(state, index),
                                .below = cards});
    }
    const auto open = std::ranges::find(offer.options, "", &OptionShown::refusal);
    page.first_focus = static_cast<std::size_t>(open - offer.options.begin());
}

void add_wares(Page& page, MenuState& state) {
    const OfferShown& offer = state.data.gauntlet.offer;
    add_list(page, state, {{500, 92, 490, 420}, options_to_take(offer)}, 52,
             [&](std::size_t row, Rect box) {
                 const OptionShown& option = offer.options[row];
                 Token token = option.token;
                 token.dimmed = !option.refusal.empty();
                 Widget widget = token_row(token, price_phrase(option), box, taking(state, row));
                 widget.below = row + 1;
                 return std::vector{widget};
             });
}

void draw_event_choice(const Pen& pen, const OptionShown& option, Rect box, Look look) {
    draw_face(pen, box, look);
    const Fade fade(pen, option.refusal.empty() ? 1 : 0.6F);
    const Rect inner = box.grown({-22, -5});
    const float price = write(pen, price_phrase(option), {inner.right(), inner.centre().y},
                              {17, 110, Align::right});
    Line line{strong(option.token.name)};
    if (!option.refusal.empty()) {
        line.push_back(strong("   " + option.refusal, colour::warning));
    }
    if (!option.token.description.empty()) {
        line.push_back(plain("\n"));
        append(line, sentence_of(pen, option.token));
    }
    write_paragraph(pen, line, {inner.x, inner.y, inner.width - price - 8, inner.height}, {16},
                    0.5F);
}

void add_event(Page& page, MenuState& state) {
    const OfferShown& offer = state.data.gauntlet.offer;
    const float height = std::min(340.F, 86 * real(offer.options.size()));
    const Rect choices{520, std::min(400.F, 640 - height), 710, height};
    add_list(page, state, {choices, offer.options.size()}, 66, [&](std::size_t row, Rect box) {
        const OptionShown& option = offer.options[row];
        Widget widget{option.token.name, box, painting(draw_event_choice, std::cref(option)),
                      taking(state, row)};
        widget.tooltip = [&option](const Pen& pen, Rect /*box*/) {
            draw_card_notes(pen, option, {26, 548, 470, 96}, 245);
        };
        return std::vector{widget};
    });
    page.paint = [&info = state.data.gauntlet, bottom = choices.y](const Pen& pen) {
        const Line story{{joined(info.offer.lines, "\n"), rgb(0xf3e6c8), Font::italic}};
        const Type type{25, 642, Align::centre};
        const float told = std::min(paragraph_height(pen, story, type) + 40, bottom - 100);
        const Rect plate{520, bottom - 16 - told, 710, told};
        draw_place(pen, info);
        draw_run_heading(pen, info.offer.title, {offer_middle, 40}, 590);
        draw_plate(pen, plate, rgb(0xa98ae8));
        write_paragraph(pen, story, plate.grown({-34, -14}), type, 0.5F);
    };
}

void draw_world(const Pen& pen, const OptionShown& option, Rect box, Look look) {
    const Token& world = option.token;
    // The far end of its map, where the boss is.
    {
        const Clip clip(pen, box);
        draw_world_map(pen, world.icon,
                       render::whole_screen.moved({box.right() - render::screen_width, 60}));
    }
    pen.canvas.fill(Rect{box.x, box.bottom() - 260, box.width, 150}, fading_in(colour::night));
    pen.canvas.fill(Rect{box.x, box.bottom() - 110, box.width, 110}, colour::night);
    if (look != Look::focused) {
        pen.canvas.fill(box, faded(colour::night, 0.45F));
    }
    pen.canvas.outline(render::box_path(box), 6, colour::ink);
    pen.canvas.outline(render::box_path(box), look == Look::focused ? 3 : 1.5F,
                       look == Look::focused ? colour::gold : colour::trim);
    const float x = box.centre().x;
    write(with_zoom_at_most(pen, 1), {named(world.name)}, {x, box.bottom() - 150},
          {44, box.width - 40, Align::centre, true});
    draw_flourish(pen, {x, box.bottom() - 116}, box.width - 160);
    write_paragraph(pen, {plain(world.description)},
                    {box.x + 30, box.bottom() - 104, box.width - 60, 94},
                    {.size = 17, .align = Align::centre}, 0.4F);
}

} // namespace

void add_worlds(Page& page, MenuState& state) {
    const OfferShown& offer = state.data.gauntlet.offer;
    const float step = std::min(700.F, 1224 / real(offer.options.size()));
    float x = 652 - step * real(offer.options.size()) / 2;
    for (std::size_t index = 0; index < offer.options.size(); ++index, x += step) {
        page.widgets.push_back({offer.options[index].token.name,
                                {x, 84, step - 24, 544},
                                painting(draw_world, std::cref(offer.options[index])),
                                taking(state, index)});
    }
    page.notices = {340, 100, 600, 300};
    page.paint = [&offer](const Pen& pen) {
        pen.canvas.fill(pen.canvas.visible(), faded(rgb(0x120d22), 0.85F));
        draw_run_heading(pen, offer.title, {640, 42}, 640);
    };
}

void add_offer(Page& page, MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    if (info.offer.place == Place::event) {
        add_event(page, state);
        return;
    }
    const bool is_list =
        info.offer.place == Place::shop || options_to_take(info.offer) > most_in_a_hand;
    is_list ? add_wares(page, state) : add_hand(page, state);
    add_skip(page, state);
    const Line keys{key_span(is_list ? "↑" : "←"), plain(" "),
                    key_span(is_list ? "↓" : "→"), quiet("  Choose    "),
                    key_span(confirm_key(state)),  quiet("  Take")};
    page.paint = [&info, is_list, keys, row = state.visits.back().selected](const Pen& pen) {
        draw_place(pen, info);
        draw_run_heading(pen, info.offer.title, {offer_middle, 40}, 590);
        if (is_list && row < options_to_take(info.offer)) {
            const OptionShown& option = info.offer.options[row];
            draw_card(pen, option, {1026, 104, card_size.x, card_size.y}, Look::resting);
            draw_card_notes(pen, option, notes_room, 900);
        }
        if (!info.offer.options.empty()) {
            write(pen, keys, {1258, 629}, {13, 220, Align::right});
        }
    };
}

} // namespace riposte::ui
