// The bar along the foot of a run's screens: the hero, the coins, the four answers and the rest.
#include "sim/narration/glossary.h"
#include "support/lists.h"
#include "ui/gauntlet/run_page.h"

#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr float bar_middle = 686;
constexpr float most_bar_zoom = 1.15F;
constexpr std::size_t large_sockets = 5;
constexpr std::size_t small_sockets = 16;

// And the bar itself, which lies under all the rest.
void draw_bar_hero(const Pen& large, const BuildShown& build, Rect /*box*/, Look look) {
    const Pen pen = with_zoom_at_most(large, most_bar_zoom);
    const Rect screen = pen.canvas.visible();
    const Point drop = drop_in(screen);
    const float top = build_bar_top + drop.y;
    pen.canvas.fill(Rect{screen.x, top, screen.width, 69}, {rgb(0x231e3c), rgb(0x151126)});
    pen.canvas.fill(Rect{screen.x, top - 1, screen.width, 2}, rgb(0xb8975a));
    for (const float x : {396.F, 1022.F}) {
        draw_diamond(pen, {x, top}, 5, colour::gold);
        pen.canvas.fill(Rect{x, top + 14, 1, 42}, colour::rule);
    }
    const bool is_plain = build.colour == run_colours.front().colour;
    draw_medallion(pen, build.look, Point{56, 678} + drop, 33,
                   look == Look::focused ? colour::ivory
                   : is_plain            ? colour::gold
                                         : build.colour);
    const float health =
        write(pen, {strong(std::to_string(build.hp)), quiet(fmt::format(" / {}", build.max_hp))},
              Point{282, 674} + drop, {14, 90, Align::right});
    write(pen, {named(build.name, build.colour)}, Point{104, 673} + drop, {23, 170 - health});
    draw_bar(pen, Rect{104, 689, 178, 12}.moved(drop),
             {share_of(build.hp, build.max_hp), pen.signals.party, 6});
    write(pen, coins_phrase(std::to_string(build.coins)), Point{344, bar_middle} + drop,
          {19, 92, Align::centre});
}

void draw_answer_place(const Pen& large, const Token& token, Rect box, bool lit) {
    const Pen pen = with_zoom_at_most(large, most_bar_zoom);
    const Rgba ink = action_colour(pen, token.answer);
    const render::Path shape = render::chamfered_path(box, 7);
    pen.canvas.fill(shape, mixed(rgb(0x19152b), ink, lit ? 0.28F : 0.04F));
    pen.canvas.outline(shape, lit ? 2 : 1, faded(ink, lit ? 1 : 0.45F));
    const bool empty = token.name.empty();
    pen.canvas.icon(empty ? icon_of(token.answer) : token.icon, {box.x + 23, box.centre().y}, 38);
    write_caption(pen, sim::label_of(token.answer), {box.x + 46, box.y + 14}, {10, 92}, ink);
    write(pen, {empty ? Span{"Empty", colour::dim, Font::italic} : named(token.name)},
          {box.x + 46, box.y + 32}, {17, box.width - 50});
    for (int pip = 1; pip < std::min(token.stacks, 4); ++pip) {
        draw_diamond(pen, {box.right() - 2 - 9 * real(pip), box.y + 1}, 4, colour::gold);
    }
}

void draw_socket(const Pen& pen, const Token& token, Rect box, Look look) {
    const float radius = box.width / 2 - 1;
    draw_disc(pen, box.centre(), radius, rgb(0x14111f));
    pen.canvas.outline(render::ellipse_path(box.centre(), Point{radius}),
                       look == Look::focused ? 2.2F : 1.1F,
                       look == Look::focused ? colour::gold : colour::trim);
    if (token.icon.empty() && !token.figure) {
        write(with_zoom_at_most(pen, 1), {strong(token.note)}, box.centre(),
              {12, box.width, Align::centre});
    } else {
        draw_token(pen, token, box.centre(), box.width - 3);
    }
}

// Those that do not fit are named by the last.
std::vector<Token> socket_tokens(const BuildShown& build) {
    std::vector<Token> tokens;
    if (!build.deck.empty()) {
        tokens.push_back({.name = "Your deck",
                          .description = joined(build.deck, ", ", &Token::name) + ".",
                          .icon = build.deck.front().icon,
                          .kind = fmt::format("{} cards", build.deck.size())});
    }
    riposte::append(tokens, build.others);
    if (tokens.size() > small_sockets) {
        const std::vector<Token> rest(tokens.begin() + small_sockets - 1, tokens.end());
        tokens.resize(small_sockets - 1);
        tokens.push_back({.name = fmt::format("{} more", rest.size()),
                          .description = joined(rest, ", ", &Token::name) + ".",
                          .note = fmt::format("+{}", rest.size())});
    }
    return tokens;
}

Rect socket_box(std::size_t index, std::size_t count) {
    if (count <= large_sockets) {
        return {1038 + 46 * real(index), bar_middle - 20, 40, 40};
    }
    constexpr std::size_t columns = small_sockets / 2;
    const std::size_t row = index / columns;
    const float top = count <= columns ? bar_middle - 15 : 657;
    return {1029 + 31 * real(index % columns), top + 31 * real(row), 30, 30};
}

} // namespace

void add_build_bar(Page& page, MenuState& state, const BuildShown& build, sim::Action lit) {
    const auto add = [&](const Token& tip, Rect box, decltype(Widget::paint) paint) {
        page.widgets.push_back(
            {.label = tip.name,
             .box = box.moved(drop_in(state.screen)),
             .paint = std::move(paint),
             .press = [&state] { go_to(state, Screen::build); },
             .tooltip = [tip](const Pen& pen, Rect at) { draw_tooltip(pen, tip, at); }});
    };
    add({.name = build.name,
         .description = fmt::format("{} of {} health, which carries over from fight to fight. {} "
                                    "coins, to spend in shops. Press to see the whole build.",
                                    build.hp, build.max_hp, build.coins),
         .kind = build.look.name == build.name ? "" : build.look.name},
        {20, 662, 368, 48}, painting(draw_bar_hero, std::cref(build)));
    float x = 409;
    for (const Token& token : build.answers) {
        const std::string answer(sim::label_of(token.answer));
        const Token empty{.name = answer,
                          .description = "No boon hangs on this answer yet. It holds one, which "
                                         "a patron may offer after a fight.",
                          .kind = "Empty"};
        add(token.name.empty() ? empty : token, {x, 662, 145, 48},
            [&token, lit](const Pen& pen, Rect box, Look look) {
                draw_answer_place(pen, token, box, look == Look::focused || token.answer == lit);
            });
        x += 152;
    }
    std::vector<Token> tokens = socket_tokens(build);
    if (tokens.size() < large_sockets) {
        tokens.resize(large_sockets,
                      {.name = "Empty", .description = "Relics and lesser boons gather here."});
    }
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        add(tokens[index], socket_box(index, tokens.size()), painting(draw_socket, tokens[index]));
    }
}

} // namespace riposte::ui
