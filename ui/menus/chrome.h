// What surrounds every page: the veil, the heading, the scroll bar and the footer.
#pragma once

#include "ui/menus/page.h"

namespace riposte::ui {

// The footer's "Back", which a pointer can press.
inline constexpr Rect back_button{54, footer_y - 20, 150, 40};

void draw_page(const Pen& pen, const Page& page, const MenuState& state);

} // namespace riposte::ui
