// Shortcuts such as Ctrl+V, on any keyboard layout.
#pragma once

#include <SDL_keyboard.h>

namespace riposte::ui {

// The key as a shortcut names it: by its own letter on a Latin layout, and by the letter at that
// place on a US keyboard on a layout such as Russian or Thai.
inline SDL_Keycode shortcut_key(const SDL_Keysym& key) {
    const bool at_a_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const bool is_ascii = key.sym > 0 && key.sym < 0x80;
    return at_a_letter && !is_ascii ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

} // namespace riposte::ui
