// The two things that talk puts on the screen: a boss's name card, and the card of a spoken line.
#pragma once

#include "sim/stage.h"
#include "ui/kit/pen.h"

namespace riposte::ui {

// Each box hangs from the top of a column of free room. A line's is no taller than the column.
Rect name_card_box(const Pen& pen, Rect column);
Rect line_card_box(const Pen& pen, const sim::Speech& line, Rect column);

void draw_name_card(const Pen& pen, const sim::ActorLook& boss, Rect box);
void draw_line_card(const Pen& pen, const sim::Stage& stage, const sim::Speech& line, Rect box);

} // namespace riposte::ui
