#include "ui/gauntlet/tokens.h"

#include "sim/narration/glossary.h"
#include "support/text.h"
#include "ui/menus/pictures.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

std::optional<Rgba> colour_of_word(const Pen& pen, const Token& token, const std::string& word) {
    using enum sim::Action;
    constexpr std::array<std::pair<std::string_view, sim::Action>, 8> answer_words{
        {{"riposte", guard},
         {"guard", guard},
         {"brace", brace},
         {"firm", brace},
         {"outflank", reposition},
         {"reposition", reposition},
         {"dash", reposition},
         {"attack", attack}}};
    for (const Token& keyword : token.keywords) {
        if (!keyword.name.empty() && word.starts_with(folded(keyword.name))) {
            return mixed(keyword.colour, colour::ivory, 0.15F);
        }
    }
    for (const auto& [stem, action] : answer_words) {
        if (word.starts_with(stem)) {
            return action_colour(pen, action);
        }
    }
    if (word.starts_with("morale")) {
        return colour::morale;
    }
    return word.find_first_of("0123456789") != std::string::npos ? std::optional(colour::ivory)
                                                                 : std::nullopt;
}

void draw_token_row(const Pen& pen, const Token& token, const Line& note, Rect box, Look look) {
    draw_face(pen, box, look);
    const Fade fade(pen, token.dimmed ? 0.55F : 1);
    const float y = box.centre().y;
    const float picture = std::min(box.height - 8, 50.F);
    draw_token(pen, token, {box.x + 10 + picture / 2, y}, picture);
    const float left = box.x + picture + 20;
    const float room = box.right() - 14 - left;
    const float used = write(pen, note, {box.right() - 14, y}, {15, room * 0.42F, Align::right});
    write(pen, {named(token.name, ink_for(look))}, {left, y}, {21, room - used - 10});
}

} // namespace

Line sentence_of(const Pen& pen, const Token& token) {
    Line line;
    const auto add_plain = [&line](std::string_view words) {
        if (line.empty() || line.back().font != Font::regular) {
            line.push_back(plain(""));
        }
        line.back().text += words;
    };
    for (std::string_view rest = token.description; !rest.empty();) {
        const std::string_view piece = rest.substr(0, rest.find_first_of(" \n"));
        const std::string word(piece.substr(0, piece.find_last_not_of(".,:;") + 1));
        const std::size_t length = std::min(rest.size(), piece.size() + 1);
        if (const std::optional<Rgba> ink = colour_of_word(pen, token, folded(word))) {
            line.push_back(strong(word, *ink));
            add_plain(rest.substr(word.size(), length - word.size()));
        } else {
            add_plain(rest.substr(0, length));
        }
        rest.remove_prefix(length);
    }
    return line;
}

Line titled_sentence(const Pen& pen, const Token& token) {
    Line line{strong(token.name + "  ", mixed(token.colour, colour::ivory, 0.15F))};
    if (!token.icon.empty()) {
        line.insert(line.begin(), icon_span(token.icon));
    }
    append(line, sentence_of(pen, token));
    return line;
}

Line coins_phrase(std::string amount, Rgba ink) {
    return {icon_span("coin"), strong(std::move(amount), ink)};
}

void draw_token(const Pen& pen, const Token& token, Point centre, float size) {
    if (token.figure) {
        draw_medallion(pen, *token.figure, centre, size / 2 - 3, colour::trim);
    } else if (!pen.canvas.icon(token.icon, centre, size)) {
        pen.canvas.icon("node_event", centre, size);
    }
}

void draw_figure_within(const Pen& pen, const sim::ActorLook& look, Rect box, Facing facing) {
    const float zoom = std::min(box.height / 138, box.width / 84);
    const float usual = zoom_within(pen, look, zoom_to_fit(look, zoom), box.height - 7 * zoom);
    const float for_the_small = zoom_within(pen, look, 1.8F * zoom, 80 * zoom);
    draw_standing(pen, look, {box.centre().x, box.bottom() - 7 * zoom},
                  std::max(usual, for_the_small), "idle", facing);
}

void draw_tooltip(const Pen& pen, const Token& token, Rect anchor) {
    constexpr float margin = 16;
    const float width = std::round(320 * pen.zoom);
    Line line = sentence_of(pen, token);
    for (const Token& keyword : token.keywords) {
        line.push_back(plain("\n"));
        append(line, titled_sentence(pen, keyword));
    }
    const float head = line_height(pen, 22) + 6;
    const float words = std::min(340.F, paragraph_height(pen, line, {14, width - 2 * margin}));
    const float height = head + words + 2 * margin - 6;
    const float x = std::clamp(anchor.centre().x - width / 2, 8.F, 1272 - width);
    const Rect box{x, anchor.y > height + 20 ? anchor.y - height - 14 : anchor.bottom() + 14, width,
                   height};
    hide_words_under(pen, box);
    draw_plate(pen, box, token.colour);
    const float y = box.y + margin + head / 2 - 8;
    const std::string level = token.stacks > 1 ? " · level " + std::to_string(token.stacks) : "";
    const float kind = write(pen, {quiet(token.kind + level)}, {box.right() - margin, y},
                             {12, width * 0.36F, Align::right});
    write(pen, {named(token.name)}, {box.x + margin, y}, {22, width - 2 * margin - kind - 8});
    write_paragraph(pen, line,
                    {box.x + margin, box.y + margin + head - 8, width - 2 * margin, words}, {14});
}

Widget token_row(const Token& token, Line note, Rect box, std::function<void()> press) {
    const auto paint = [token, note = std::move(note)](const Pen& pen, Rect at, Look look) {
        draw_token_row(pen, token, note, at, look);
    };
    return {token.name, box, paint, std::move(press)};
}

} // namespace riposte::ui
