// A card: a picture in a window, a name on a ribbon, a sentence, and what it would replace.
#include "sim/narration/glossary.h"
#include "ui/gauntlet/tokens.h"
#include "ui/kit/clip.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

void draw_card_window(const Pen& pen, const Token& token, Rect window) {
    constexpr int rays = 14;
    render::Canvas& canvas = pen.canvas;
    const Point centre = window.centre() + Point{0, 2};
    const Rgba light = token.colour == Rgba{} ? rgb(0xc99a5a) : token.colour;
    canvas.fill(window, {mixed(rgb(0x2a1c3c), light, 0.12F), mixed(rgb(0x2a1c3c), light, 0.24F)});
    const Clip clip(pen, window);
    render::Path burst;
    for (int ray = 0; ray < rays; ++ray) {
        const float degrees = 360 * real(ray) / rays;
        burst.insert(burst.end(), {centre, centre + render::direction_at(degrees) * 150.F,
                                   centre + render::direction_at(degrees + 11) * 150.F});
    }
    canvas.fill(burst, fading_out(faded(light, 0.26F), Flow::outward));
    canvas.glow(centre, Point{window.height * 0.72F}, faded(light, 0.42F));
    canvas.outline(render::ellipse_path(centre, Point{window.height * 0.44F}), 1,
                   faded(mixed(light, colour::ivory, 0.5F), 0.4F));
    if (token.figure) {
        draw_figure_within(pen, *token.figure, window.inset(2), Facing::right);
    } else {
        const bool is_badge = token.icon.starts_with("maneuver_") ||
                              token.icon.starts_with("status_") || token.icon == "coin";
        draw_token(pen, token, centre, window.height * (is_badge ? 0.72F : 0.94F));
    }
    for (std::size_t side = 0; side < 2 && token.sigils.size() > 1; ++side) {
        canvas.icon(token.sigils[side],
                    {side == 0 ? window.x + 24 : window.right() - 24, window.y + 26}, 38);
    }
}

void draw_card_ribbon(const Pen& pen, const Token& token, Rect box, bool lit) {
    draw_ribbon(pen, box, 6, {rgb(0x45304f), rgb(0x271c36)}, lit ? colour::gold : colour::trim);
    const Pen small = with_zoom_at_most(pen, 1.2F);
    const Line name{named(token.name)};
    if (width_of(with_zoom_at_most(pen, 1), name, 21) <= box.width - 28) {
        write(small, name, box.centre(), {26, box.width - 28, Align::centre});
    } else {
        write_paragraph(with_zoom_at_most(pen, 1), name, box.grown({-14, 3}),
                        {.size = 16, .align = Align::centre}, 0.5F);
    }
}

void draw_answer_chip(const Pen& large, sim::Action answer, Point centre) {
    const Pen pen = with_zoom_at_most(large, 1.2F);
    const Rgba ink = action_colour(pen, answer);
    const Line word{strong(render::upper_case(sim::label_of(answer)), ink)};
    const float width = width_of(pen, word, 13) + 58;
    const Rect box{std::round(centre.x - width / 2), centre.y - 13, width, 26};
    pen.canvas.fill(render::chamfered_path(box, 6), mixed(colour::panel, ink, 0.2F));
    pen.canvas.outline(render::chamfered_path(box, 6), 1, faded(ink, 0.7F));
    pen.canvas.icon(icon_of(answer), {box.x + 15, centre.y}, 36);
    write(pen, word, {box.x + 42, centre.y}, {13});
}

// False if there is nothing to say.
bool draw_card_foot(const Pen& large, const OptionShown& option, Rect box) {
    const Pen pen = with_zoom_at_most(large, 1.15F);
    const Token& token = option.token;
    const Point badge{box.x + 17, box.centre().y};
    const auto say = [&](const Line& first, const std::string& second) {
        write(pen, first, {box.x + 40, box.y + 13}, {13, box.width - 40});
        write(pen, {quiet(second)}, {box.x + 40, box.y + 29}, {12, box.width - 40});
    };
    const Point middle = box.centre();
    if (!option.refusal.empty()) {
        write_paragraph(pen, {strong(option.refusal, colour::warning)}, box,
                        {.size = 14, .align = Align::centre}, 0.5F);
    } else if (option.replaces) {
        const Token& old = *option.replaces;
        draw_token(pen, old, badge, 34);
        if (old.name == token.name) {
            say({strong("Improves yours", pen.signals.party)},
                fmt::format("Level {} to level {}", old.stacks, token.stacks));
        } else {
            say({quiet("Replaces")}, "");
            write(pen, {strong(old.name)}, {box.x + 40, box.y + 29}, {13, box.width - 40});
        }
    } else if (token.answer != sim::Action::none && token.note.empty()) {
        pen.canvas.outline(render::ellipse_path(badge, {14, 14}), 1.2F, colour::trim);
        pen.canvas.fill(render::box_around(badge, {6, 1}), colour::trim);
        pen.canvas.fill(render::box_around(badge, {1, 6}), colour::trim);
        say({strong("Replaces nothing", pen.signals.party)},
            fmt::format("Your {} slot is empty", sim::label_of(token.answer)));
    } else if (option.price > 0) {
        write(pen, coins_phrase(std::to_string(option.price)), middle,
              {19, box.width, Align::centre});
    } else if (!token.note.empty()) {
        write_paragraph(pen, {quiet(token.note)}, box, {.size = 14, .align = Align::centre}, 0.5F);
    } else {
        return false;
    }
    draw_rule(pen, box.corner(), box.width);
    return true;
}

} // namespace

void draw_card(const Pen& pen, const OptionShown& option, Rect box, Look look) {
    const Token& token = option.token;
    const float scale = box.height / card_size.y;
    const auto part = [&](float x, float y, float width, float height) {
        return Rect{x, y, width, height}.scaled(scale).moved(box.corner());
    };
    const bool lit = look == Look::focused;
    const Point middle = part(114, 194, 0, 0).corner();
    pen.canvas.glow({middle.x, box.bottom() + 6}, {150, 22}, faded(colour::night, 0.8F));
    if (lit) {
        pen.canvas.glow(middle, Point{205, 300} * scale, faded(colour::gold, 0.55F));
        pen.canvas.outline(render::chamfered_path(part(-9, 5, 246, 396), 18), 3, rgb(0xffe9a8));
    }
    pen.canvas.icon(fmt::format("card_{}", sim::name_of(token.frame)), middle, 428 * scale);
    write(with_zoom_at_most(pen, 1.1F), {strong(render::upper_case(token.kind), colour::ink)},
          part(114, 15.5F, 0, 0).corner(), {12, 84 * scale, Align::centre});
    const bool has_foot = draw_card_foot(pen, option, part(18, 340, 192, 42));
    const Rect window = part(11, 31, 206, 140);
    draw_card_window(pen, token, window);
    if (!option.refusal.empty() || token.dimmed) {
        pen.canvas.fill(window, faded(colour::night, 0.5F));
    }
    draw_card_ribbon(pen, token, part(-3, 171, 234, 37), lit);
    float top = 214;
    if (token.answer != sim::Action::none) {
        draw_answer_chip(pen, token.answer, part(114, 231, 0, 0).corner());
        top = 250;
    }
    write_paragraph(
        pen, sentence_of(pen, token), part(16, top, 196, (has_foot ? 337 : 376) - top),
        {.size = token.answer == sim::Action::none ? 18 : 15.5F, .align = Align::centre}, 0.45F);
}

void draw_card_notes(const Pen& pen, const OptionShown& option, Rect room, float near_x) {
    constexpr Point margin{15, 9};
    Line line;
    const auto add = [&](const Token& token) {
        if (!line.empty()) {
            line.push_back(plain("\n"));
        }
        append(line, titled_sentence(pen, token));
    };
    std::ranges::for_each(option.token.keywords, add);
    if (option.replaces) {
        Token old = *option.replaces;
        old.name = "Yours: " + old.name;
        add(old);
    }
    if (line.empty()) {
        return;
    }
    const float narrow = std::min(room.width, 270.F);
    const bool is_short = paragraph_height(pen, line, {14, narrow - 2 * margin.x}) < 62;
    const float width = is_short ? narrow : room.width;
    const float words = std::min(room.height - 2 * margin.y,
                                 paragraph_height(pen, line, {14, width - 2 * margin.x}));
    const Rect box{std::max(room.x, std::min(near_x - width / 2, room.right() - width)), room.y,
                   width, words + 2 * margin.y};
    draw_plate(pen, box, option.token.colour);
    write_paragraph(pen, line, box.grown(-margin), {14}, 0.5F);
}

} // namespace riposte::ui
