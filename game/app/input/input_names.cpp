#include "game/app/input/input_names.h"

#include <SDL.h>

namespace riposte::game {
namespace {

std::string key_place_name(int code) {
    // Some keys have no name, and a few share one.
    const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
    return SDL_GetScancodeFromName(name) == code ? name : "code " + std::to_string(code);
}

struct CodeRange {
    ui::InputKind kind = ui::InputKind::none;
    int first = 0;
    int end = 0;
};

constexpr int most_mouse_buttons = 32;
constexpr std::array storable_codes{
    CodeRange{ui::InputKind::none, 0, 1},
    CodeRange{ui::InputKind::mouse_button, 1, most_mouse_buttons + 1},
    CodeRange{ui::InputKind::pad_button, 0, SDL_CONTROLLER_BUTTON_MAX},
    CodeRange{ui::InputKind::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_MAX},
    CodeRange{ui::InputKind::key, 1, SDL_NUM_SCANCODES}};

} // namespace

std::string stored_input(ui::Input input) {
    switch (input.kind) {
    case ui::InputKind::key:
        return "key " + key_place_name(input.code);
    case ui::InputKind::mouse_button:
        return "mouse " + std::to_string(input.code);
    case ui::InputKind::pad_button:
        return std::string("button ") + SDL_GameControllerGetStringForButton(
                                            static_cast<SDL_GameControllerButton>(input.code));
    case ui::InputKind::pad_trigger:
        return std::string("trigger ") +
               SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(input.code));
    default:
        return "none";
    }
}

std::optional<ui::Input> parse_stored_input(const std::string& text) {
    for (const CodeRange& range : storable_codes) {
        for (int code = range.first; code < range.end; ++code) {
            if (SDL_strcasecmp(stored_input({range.kind, code}).c_str(), text.c_str()) == 0) {
                return ui::Input{range.kind, code};
            }
        }
    }
    return std::nullopt;
}

} // namespace riposte::game
