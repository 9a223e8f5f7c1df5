#include "ui/talk/cards.h"

#include "render/rows.h"
#include "ui/kit/parts.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr float talk_size = 20;
constexpr float most_talk_zoom = 1.3F;
constexpr Point talk_margin{15, 9};

Line words_said(const sim::Speech& line) {
    return {{line.text, colour::ivory, line.speaker ? Font::name : Font::italic}};
}

// The room for the speaker's face and name.
float head_of(const sim::Speech& line) {
    return line.speaker ? 48 : talk_margin.y;
}

} // namespace

Rect name_card_box(const Pen& pen, Rect column) {
    return {column.centre().x - 300, column.y, 600, 64 + 32 * pen.zoom};
}

Rect line_card_box(const Pen& pen, const sim::Speech& line, Rect column) {
    const float words = paragraph_height(with_zoom_at_most(pen, most_talk_zoom), words_said(line),
                                         {talk_size, column.width - 2 * talk_margin.x});
    column.height = std::min(column.height, std::ceil(head_of(line) + words + talk_margin.y));
    return column;
}

void draw_name_card(const Pen& pen, const sim::ActorLook& boss, Rect box) {
    const float x = box.centre().x;
    const Rgba band = faded(colour::night, 0.8F);
    pen.canvas.fill(Rect{x - 400, box.y - 8, 200, box.height + 12}, fading_in(band, Flow::right));
    pen.canvas.fill(Rect{x - 200, box.y - 8, 400, box.height + 12}, band);
    pen.canvas.fill(Rect{x + 200, box.y - 8, 200, box.height + 12}, fading_out(band, Flow::right));
    pen.canvas.glow({x, box.y + 30}, {330, 56}, faded(rgb(0xf0304f), 0.3F));
    write(pen, {{boss.name, colour::ivory, Font::display}}, {x, box.y + 26},
          {54 / pen.zoom, box.width, Align::centre, true});
    draw_flourish(pen, {x, box.y + 60}, 520);
    write(pen, {{boss.title, colour::gold, Font::italic}}, {x, box.y + 66 + 15 * pen.zoom},
          {23, box.width, Align::centre, true});
}

void draw_line_card(const Pen& pen, const sim::Stage& stage, const sim::Speech& line, Rect box) {
    const Pen small = with_zoom_at_most(pen, most_talk_zoom);
    const Rect inner = box.grown(-talk_margin);
    draw_plate(small, box);
    if (line.speaker) {
        const sim::ActorLook& speaker = render::row_or_blank(stage.actors, line.speaker);
        draw_medallion(small, speaker, {inner.x + 20, box.y + 21}, 24);
        write(small, {named(speaker.name, colour::gold)}, {inner.x + 56, box.y + 25},
              {talk_size, inner.width - 56});
    }
    const float top = box.y + head_of(line);
    write_paragraph(small, words_said(line), {inner.x, top, inner.width, inner.bottom() - top},
                    {talk_size});
}

} // namespace riposte::ui
