#include "ui/kit/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace riposte::ui {
namespace {

using render::Direction;

constexpr float icon_ems = 1.3F;
constexpr float icon_gap_ems = 0.3F;

// How far words may shrink to fit. The player's larger text is given up before a word is.
float smallest_em(float size) {
    constexpr float legible = 9;
    return std::max(size * 0.62F, std::min(size, legible));
}

void mark_cut(const Pen& pen) {
    if (pen.transcript != nullptr && !pen.transcript->empty()) {
        pen.transcript->back().cut = true;
    }
}

// Whether a Latin word was too long for a line, and is in two pieces.
bool splits_a_word(const Line& whole, const std::vector<Line>& lines) {
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    for (std::size_t row = 1; row < lines.size(); ++row) {
        if (lines[row - 1].size() != 1 || lines[row].empty()) {
            continue;
        }
        const std::string& head = lines[row - 1].front().text;
        const std::string& tail = lines[row].front().text;
        if (!head.empty() && !tail.empty() && is_letter(head.back()) && is_letter(tail.front()) &&
            std::ranges::any_of(whole, [joint = head + tail](const Span& span) {
                return span.text.find(joint) != std::string::npos;
            })) {
            return true;
        }
    }
    return false;
}

render::TextStyle style_of(const Span& span, float em, bool rimmed = false) {
    if (span.kind == SpanKind::key) {
        return {.size = em * 0.82F, .colour = colour::ink, .font = Font::bold};
    }
    return {.size = em,
            .colour = span.colour,
            .font = span.font,
            .outline = !rimmed          ? 0
                       : span.slant > 0 ? std::max(1.8F, em / 16)
                                        : 1.8F,
            .slant = span.slant,
            .direction = span.direction};
}

Direction line_direction(const Line& line) {
    Direction whole = Direction::neutral;
    for (const Span& span : line) {
        if (span.direction != Direction::neutral) {
            return span.direction;
        }
        if (span.kind == SpanKind::words && whole != Direction::left_to_right) {
            const Direction own = render::direction_of(span.text);
            whole = own == Direction::neutral ? whole : own;
        }
    }
    return whole == Direction::neutral ? Direction::left_to_right : whole;
}

float span_width(const Pen& pen, const Span& span, float em) {
    if (span.kind == SpanKind::icon) {
        return em * (icon_ems + icon_gap_ems);
    }
    const float words = pen.canvas.measure(span.text, style_of(span, em));
    return span.kind == SpanKind::key ? std::max(em * 1.3F, words + em * 0.8F) : words;
}

float line_width(const Pen& pen, const Line& line, float em) {
    float width = 0;
    for (const Span& span : line) {
        width += span_width(pen, span, em);
    }
    return width;
}

// The size at which the line fits, if it can.
float fitted_em(const Pen& pen, const Line& line, Type type) {
    const float em = type.size * pen.zoom;
    const float width = line_width(pen, line, em);
    if (width <= type.width + 0.1F) {
        return em;
    }
    // Words do not narrow quite in step with their size, so the first guess may be too wide.
    float fitted = std::floor(2 * em * type.width / width) / 2;
    if (fitted > smallest_em(type.size) && line_width(pen, line, fitted) > type.width) {
        fitted -= 0.5F;
    }
    return std::max(std::min(em, smallest_em(type.size)), fitted);
}

Line cut_to_width(const Pen& pen, Line line, float em, float width) {
    for (std::size_t index = 0; index < line.size(); ++index) {
        Span& span = line[index];
        const float needed = span_width(pen, span, em);
        if (needed > width + 0.5F) {
            const bool keep = span.kind == SpanKind::words && width > em;
            if (keep) {
                span.text = pen.canvas.shorten(span.text, width, style_of(span, em));
            }
            line.resize(keep ? index + 1 : index);
            break;
        }
        width -= needed;
    }
    return line;
}

void put_words(const Pen& pen, std::string_view words, Point at, const render::TextStyle& style) {
    const float width = pen.canvas.text(words, at, style);
    if (pen.transcript != nullptr) {
        pen.transcript->push_back({std::string(words),
                                   {at.x, at.y - style.size * 0.4F, width, style.size * 0.8F},
                                   pen.canvas.opacity()});
    }
}

void put_span(const Pen& pen, const Span& span, Point at, float em, bool rimmed) {
    const render::TextStyle style = style_of(span, em, rimmed);
    if (span.kind == SpanKind::icon) {
        at.x += span.direction == Direction::right_to_left ? em * icon_gap_ems : 0;
        pen.canvas.icon(span.text, {at.x + em * icon_ems / 2, at.y}, em * icon_ems, span.colour);
        return;
    }
    if (span.kind == SpanKind::key) {
        const float width = span_width(pen, span, em);
        const Rect cap{at.x, at.y - em * 0.6F, width, em * 1.2F};
        pen.canvas.fill(render::rounded_path(cap.inset(-1.2F), em * 0.32F), colour::ink);
        pen.canvas.fill(render::rounded_path(cap, em * 0.25F), {rgb(0xf4ecd8), rgb(0xcfc4ab)});
        at.x += (width - pen.canvas.measure(span.text, style)) / 2;
    }
    put_words(pen, span.text, at, style);
}

// Whether the line must not break at the space between these. A number stays with its unit, as in
// "0.1 s", and one that ends a clause stays with the word before it, as in "by 4."
bool holds_together(std::string_view before, std::string_view after) {
    constexpr std::string_view digits = "0123456789";
    const std::string_view word = after.substr(0, after.find_first_of(" \n"));
    const std::string_view bare = word.substr(0, word.find_last_not_of(".,;:)") + 1);
    if (bare == "s" || bare == "m") {
        return !before.empty() && digits.find(before.back()) != digits.npos;
    }
    const bool ends_a_clause = bare != word || word == after;
    return ends_a_clause && bare.find_first_of(digits) == 0;
}

Line with_numbers_held(Line line) {
    std::string joined;
    for (const Span& span : line) {
        joined += span.text;
    }
    const std::string_view whole = joined;
    std::size_t at = 0;
    for (Span& span : line) {
        for (const char letter : std::exchange(span.text, {})) {
            const bool held =
                letter == ' ' && holds_together(whole.substr(0, at), whole.substr(at + 1));
            span.text += held ? std::string_view{"\u00a0"} : whole.substr(at, 1);
            ++at;
        }
    }
    return line;
}

struct Paragraph {
    std::vector<Line> lines;
    Type type;
    bool is_cut = false;

    [[nodiscard]] float height(const Pen& pen) const {
        return real(lines.size()) * line_height(pen, type.size);
    }
};

Paragraph fitted_paragraph(const Pen& pen, const Line& line, Rect box, Type type) {
    type.width = box.width;
    if (type.align == Align::left && line_direction(line) == Direction::right_to_left) {
        type.align = Align::right;
    }
    const float smallest = smallest_em(type.size) / pen.zoom;
    Paragraph fitted{wrap(pen, line, type), type};
    while (fitted.height(pen) > box.height + 0.5F && type.size > smallest) {
        type.size = std::max(smallest, type.size * 0.93F);
        fitted = {wrap(pen, line, type), type};
    }
    const auto room =
        static_cast<std::size_t>(std::max(1.F, (box.height + 0.5F) / line_height(pen, type.size)));
    if (fitted.lines.size() > room) {
        fitted.lines.resize(room);
        fitted.lines.back().push_back(quiet("…"));
        fitted.is_cut = true;
    }
    fitted.is_cut =
        fitted.is_cut || (pen.transcript != nullptr && splits_a_word(line, fitted.lines));
    return fitted;
}

void put_paragraph(const Pen& pen, const Paragraph& paragraph, Point corner) {
    const Type& type = paragraph.type;
    const float step = line_height(pen, type.size);
    corner.x -= aligned_left(0, type.width, type.align);
    for (std::size_t row = 0; row < paragraph.lines.size(); ++row) {
        write(pen, paragraph.lines[row], corner + Point{0, step * (real(row) + 0.5F)}, type);
    }
    if (paragraph.is_cut) {
        mark_cut(pen);
    }
}

} // namespace

Span plain(std::string words, Rgba ink) {
    return {std::move(words), ink};
}
Span quiet(std::string words) {
    return {std::move(words), colour::quiet};
}
Span strong(std::string words, Rgba ink) {
    return {std::move(words), ink, Font::bold};
}
Span shouted(std::string words, Rgba ink) {
    return {.text = std::move(words), .colour = ink, .font = Font::bold, .slant = 0.18F};
}
Span named(std::string words, Rgba ink) {
    return {std::move(words), ink, Font::name};
}
Span icon_span(std::string name, Rgba tint) {
    return {std::move(name), tint, Font::regular, SpanKind::icon};
}
Span key_span(std::string name) {
    return {name.empty() ? "–" : std::move(name), {}, Font::bold, SpanKind::key};
}

void append(Line& line, const Line& more) {
    line.insert(line.end(), more.begin(), more.end());
}

float aligned_left(float x, float width, Align align) {
    return align == Align::left ? x : align == Align::right ? x - width : x - width / 2;
}

float width_of(const Pen& pen, const Line& line, float size) {
    return line_width(pen, line, size * pen.zoom);
}

float line_height(const Pen& pen, float size) {
    return std::round(size * pen.zoom * 1.38F);
}

float write(const Pen& pen, const Line& line, Point at, Type type) {
    const float em = fitted_em(pen, line, type);
    const Direction direction = line_direction(line);
    Line shown = cut_to_width(pen, line, em, type.width);
    const float width = line_width(pen, shown, em);
    const float left = aligned_left(at.x, width, type.align);
    float used = 0;
    for (Span& span : shown) {
        span.direction = direction;
        const float own = span_width(pen, span, em);
        const float x = direction == Direction::right_to_left ? width - used - own : used;
        put_span(pen, span, {left + x, at.y}, em, type.rimmed);
        used += own;
    }
    if (!std::ranges::equal(shown, line, {}, &Span::text, &Span::text)) {
        mark_cut(pen);
    }
    return width;
}

float write_caption(const Pen& pen, std::string_view words, Point at, Type type, Rgba ink) {
    const std::string whole = render::upper_case(words);
    std::string capitals = whole;
    render::TextStyle style{.size = type.size * pen.zoom,
                            .colour = ink,
                            .font = Font::medium,
                            .outline = type.rimmed ? 1.8F : 0,
                            .tracking = type.size * 0.09F};
    if (pen.canvas.measure(whole, style) > type.width) {
        style.tracking = 0;
        style.size = fitted_em(pen, {{whole, ink, style.font}}, type);
        capitals = pen.canvas.shorten(whole, type.width + 0.5F, style);
    }
    const float width = pen.canvas.measure(capitals, style);
    put_words(pen, capitals, {aligned_left(at.x, width, type.align), at.y}, style);
    if (capitals != whole) {
        mark_cut(pen);
    }
    return width;
}

std::vector<Line> wrap(const Pen& pen, const Line& line, Type type) {
    const float em = type.size * pen.zoom;
    const bool breaks = std::ranges::any_of(
        line, [](const Span& span) { return span.text.find('\n') != std::string::npos; });
    if (!breaks && line_width(pen, line, em) <= type.width) {
        return {line};
    }
    const Line held = with_numbers_held(line);
    std::vector<render::TextRun> runs;
    for (const Span& span : held) {
        runs.push_back(
            {span.text, span.font, span.kind == SpanKind::words ? 0 : span_width(pen, span, em)});
    }
    const Direction direction = line_direction(line);
    const float last_space = pen.canvas.measure(" ", {.size = em});
    std::vector<Line> lines;
    for (auto& pieces : pen.canvas.wrap(runs, em, type.width - last_space)) {
        lines.emplace_back();
        for (render::RunPiece& piece : pieces) {
            const Span& span = line[piece.run];
            lines.back().push_back({span.kind == SpanKind::words ? piece.words : span.text,
                                    span.colour, span.font, span.kind, direction});
        }
    }
    return lines;
}

float paragraph_height(const Pen& pen, const Line& line, Type type) {
    return real(wrap(pen, line, type).size()) * line_height(pen, type.size);
}

float write_paragraph(const Pen& pen, const Line& line, Rect box, Type type, float sink) {
    const Paragraph paragraph = fitted_paragraph(pen, line, box, type);
    const float height = paragraph.height(pen);
    put_paragraph(pen, paragraph,
                  {box.x, box.y + std::round(std::max(0.F, box.height - height) * sink)});
    return height;
}

void draw_dark_ground(const Pen& pen, Rect box) {
    pen.canvas.fill(render::chamfered_path(box, 6), faded(colour::night, 0.78F));
}

float write_over_scenery(const Pen& pen, const Line& line, Rect box, Type type) {
    const Paragraph paragraph = fitted_paragraph(pen, line, box, type);
    float width = 0;
    for (const Line& row : paragraph.lines) {
        width = std::max(width, std::min(box.width, width_of(pen, row, paragraph.type.size)));
    }
    if (width > 0) {
        const float left = box.x - aligned_left(0, box.width - width, paragraph.type.align);
        draw_dark_ground(pen, Rect{left, box.y, width, paragraph.height(pen)}.grown({10, 4}));
    }
    put_paragraph(pen, paragraph, box.corner());
    return paragraph.height(pen);
}

void hide_words_under(const Pen& pen, Rect box) {
    if (pen.transcript != nullptr) {
        std::erase_if(*pen.transcript,
                      [box](const DrawnText& text) { return text.box.overlaps(box); });
    }
}

} // namespace riposte::ui
