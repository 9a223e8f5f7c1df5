// A token as a picture, a sentence, a row, a tooltip and a card.
#pragma once

#include "ui/menus/widgets.h"

namespace riposte::ui {

Line sentence_of(const Pen& pen, const Token& token); // with the words that matter in colour
Line titled_sentence(const Pen& pen, const Token& token);
Line coins_phrase(std::string amount, Rgba ink = colour::gold);

void draw_token(const Pen& pen, const Token& token, Point centre, float size);
void draw_figure_within(const Pen& pen, const sim::ActorLook& look, Rect box, Facing facing);
void draw_tooltip(const Pen& pen, const Token& token, Rect anchor);
Widget token_row(const Token& token, Line note, Rect box, std::function<void()> press = {});

inline constexpr Point card_size{228, 392};
// The box has a card's proportions, at any size.
void draw_card(const Pen& pen, const OptionShown& option, Rect box, Look look);
// What its sentence speaks of, and what it replaces. Nothing is drawn if there is neither.
void draw_card_notes(const Pen& pen, const OptionShown& option, Rect room, float near_x);

} // namespace riposte::ui
