// Lines that mix words, icons and key caps, and never leave the room they are given.
// A line whose words are all in Arabic or Hebrew is laid out from the right.
#pragma once

#include "ui/kit/pen.h"

namespace riposte::ui {

enum class SpanKind : std::uint8_t { words, icon, key };

struct Span {
    std::string text; // or an icon's name
    Rgba colour = colour::text;
    Font font = Font::regular;
    SpanKind kind = SpanKind::words;
    render::Direction direction = render::Direction::neutral; // its paragraph's, once wrapped
    float slant = 0;
};

using Line = std::vector<Span>;

Span plain(std::string words, Rgba ink = colour::text);
Span quiet(std::string words);
Span strong(std::string words, Rgba ink = colour::ivory);
Span shouted(std::string words, Rgba ink); // strong, and leaning
Span named(std::string words, Rgba ink = colour::ivory);
Span icon_span(std::string name, Rgba tint = {});
Span key_span(std::string name);
void append(Line& line, const Line& more);

struct Type {
    float size = 14;    // before the player's text size
    float width = 1280; // the most that a line may take
    Align align = Align::left;
    bool rimmed = false; // for words that lie on the scene
};

float aligned_left(float x, float width, Align align); // of something aligned to `x`
float width_of(const Pen& pen, const Line& line, float size);
float line_height(const Pen& pen, float size);

// One line, its middle at `at.y`. One that is too wide shrinks, and only then ends in an ellipsis.
// Returns the width.
float write(const Pen& pen, const Line& line, Point at, Type type);
// Small, spaced capitals.
float write_caption(const Pen& pen, std::string_view words, Point at, Type type,
                    Rgba ink = colour::quiet);

std::vector<Line> wrap(const Pen& pen, const Line& line, Type type);
float paragraph_height(const Pen& pen, const Line& line, Type type);
// Wraps the line into the box from its top, shrinking it if need be. Returns the height used.
// `sink` is the share of the spare room that goes above it.
float write_paragraph(const Pen& pen, const Line& line, Rect box, Type type, float sink = 0);
// Behind words that lie on scenery.
void draw_dark_ground(const Pen& pen, Rect box);
// A paragraph on a dark ground no larger than its words, so that no moon or fire shines through.
float write_over_scenery(const Pen& pen, const Line& line, Rect box, Type type);

// Before something that is meant to cover them, such as a tooltip: they are no longer there to
// read.
void hide_words_under(const Pen& pen, Rect box);

} // namespace riposte::ui
