#include "game/app/input/typing.h"

#include "ui/shortcuts.h"

#include <SDL.h>
#include <memory>

namespace riposte::game {
namespace {

std::string adopt_text(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owned(text, SDL_free);
    return owned ? owned.get() : "";
}

bool is_paste(const SDL_Keysym& key) {
    return ((key.mod & KMOD_CTRL) != 0 && ui::shortcut_key(key) == SDLK_v) ||
           ((key.mod & KMOD_SHIFT) != 0 && key.sym == SDLK_INSERT);
}

} // namespace

std::optional<std::string> Typing::read(const SDL_Event& event) {
    const bool active = SDL_IsTextInputActive() == SDL_TRUE;
    if (!active || event.type == SDL_TEXTINPUT) {
        composing_.clear();
    }
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        control_down_ = (event.key.keysym.mod & KMOD_CTRL) != 0;
        if (active && event.type == SDL_KEYDOWN && is_paste(event.key.keysym)) {
            return adopt_text(SDL_GetClipboardText());
        }
        break;
    case SDL_TEXTINPUT:
        // On a layout with no Latin letters, X11 reports the letter of a shortcut as typed.
        return control_down_ ? "" : event.text.text;
    case SDL_TEXTEDITING:
        composing_ = event.edit.text;
        break;
    case SDL_TEXTEDITING_EXT:
        composing_ = adopt_text(event.editExt.text);
        break;
    default:
        break;
    }
    return std::nullopt;
}

std::string Typing::composing() const {
    return SDL_IsTextInputActive() == SDL_TRUE ? composing_ : "";
}

} // namespace riposte::game
