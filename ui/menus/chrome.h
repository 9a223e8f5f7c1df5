// What surrounds every page: the veil, the heading, the scroll bar and the footer.
#pragma once

#include "ui/menus/page.h"

namespace riposte::ui {

// The footer's "Back", which a pointer can press.
inline constexpr Rect back_button{54, footer_y - 20, 150, 40};

// The key's name, or that of the pad's button. The menus' keys are fixed, whatever the bindings.
std::string confirm_key(const MenuState& state);
std::string back_key(const MenuState& state);
std::string erase_key(const MenuState& state);

void draw_page(const Pen& pen, const Page& page, const MenuState& state);

} // namespace riposte::ui
