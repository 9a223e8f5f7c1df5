#include "game/app/input/menu_keys.h"

#include <SDL.h>
#include <cmath>

namespace riposte::game {
namespace {

using Kind = ui::MenuInputKind;

constexpr double first_repeat_seconds = 0.4;
constexpr double later_repeat_seconds = 0.11;

struct MenuKey {
    ui::Input input;
    Kind kind = Kind::confirm;
    bool is_letter = false; // a text field wants it for itself
};

constexpr std::array fixed_menu_keys{
    MenuKey{ui::key_input(SDL_SCANCODE_UP), Kind::up},
    MenuKey{ui::key_input(SDL_SCANCODE_DOWN), Kind::down},
    MenuKey{ui::key_input(SDL_SCANCODE_LEFT), Kind::left},
    MenuKey{ui::key_input(SDL_SCANCODE_RIGHT), Kind::right},
    MenuKey{ui::key_input(SDL_SCANCODE_RETURN), Kind::confirm},
    MenuKey{ui::key_input(SDL_SCANCODE_KP_ENTER), Kind::confirm},
    MenuKey{ui::key_input(SDL_SCANCODE_SPACE), Kind::confirm, true},
    MenuKey{ui::key_input(SDL_SCANCODE_ESCAPE), Kind::back},
    MenuKey{ui::key_input(SDL_SCANCODE_Q), Kind::previous_tab, true},
    MenuKey{ui::key_input(SDL_SCANCODE_PAGEUP), Kind::previous_tab},
    MenuKey{ui::key_input(SDL_SCANCODE_E), Kind::next_tab, true},
    MenuKey{ui::key_input(SDL_SCANCODE_PAGEDOWN), Kind::next_tab},
    MenuKey{ui::key_input(SDL_SCANCODE_TAB), Kind::next_tab},
    MenuKey{ui::key_input(SDL_SCANCODE_BACKSPACE), Kind::erase},
    MenuKey{ui::key_input(SDL_SCANCODE_DELETE), Kind::erase},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_DPAD_UP), Kind::up},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_DPAD_DOWN), Kind::down},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Kind::left},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), Kind::right},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_A), Kind::confirm},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_B), Kind::back},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_X), Kind::erase},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), Kind::previous_tab},
    MenuKey{ui::pad_input(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), Kind::next_tab},
    MenuKey{ui::mouse_input(SDL_BUTTON_LEFT), Kind::pointer_pressed},
    MenuKey{ui::mouse_input(SDL_BUTTON_RIGHT), Kind::back}};

bool is_direction(Kind kind) {
    return kind == Kind::up || kind == Kind::down || kind == Kind::left || kind == Kind::right;
}

std::optional<Kind> meaning_of(ui::Input input, const ui::Menus& menus,
                               const ui::Bindings& bindings) {
    for (const MenuKey& key : fixed_menu_keys) {
        if (key.input == input) {
            return key.is_letter && menus.typing() ? std::nullopt : std::optional(key.kind);
        }
    }
    const std::optional<ui::Control> control = ui::control_for(bindings, input);
    if (!control || (menus.typing() && input.kind == ui::InputKind::key)) {
        return std::nullopt;
    }
    switch (*control) {
    case ui::Control::move_up:
        return Kind::up;
    case ui::Control::move_down:
        return Kind::down;
    case ui::Control::move_left:
        return Kind::left;
    case ui::Control::move_right:
        return Kind::right;
    case ui::Control::pause:
        return menus.screen() == ui::Screen::pause ? std::optional(Kind::back) : std::nullopt;
    default:
        return std::nullopt;
    }
}

std::optional<Kind> stick_direction(render::Point tilt, bool already_tilted) {
    const float threshold = already_tilted ? 0.3F : 0.55F;
    if (std::hypot(tilt.x, tilt.y) < threshold) {
        return std::nullopt;
    }
    if (std::abs(tilt.x) > std::abs(tilt.y)) {
        return tilt.x < 0 ? Kind::left : Kind::right;
    }
    return tilt.y < 0 ? Kind::up : Kind::down;
}

ui::MenuInput menu_input(Kind kind, const Signal& signal) {
    return {.kind = kind,
            .x = signal.point.x,
            .y = signal.point.y,
            .text = signal.text,
            .input = signal.input};
}

} // namespace

std::optional<ui::MenuInput> MenuKeys::read(const Signal& signal, const ui::Menus& menus,
                                            const ui::Bindings& bindings, double seconds) {
    if (seconds < ignored_until_seconds_ && signal.kind != SignalKind::pointed) {
        return std::nullopt;
    }
    if (menus.capturing()) {
        held_.reset();
        return signal.kind == SignalKind::pressed
                   ? std::optional(menu_input(Kind::captured, signal))
                   : std::nullopt;
    }
    const std::optional<Kind> meaning = signal.input.kind == ui::InputKind::none
                                            ? std::nullopt
                                            : meaning_of(signal.input, menus, bindings);
    switch (signal.kind) {
    case SignalKind::pointed:
        return menu_input(Kind::pointer_moved, signal);
    case SignalKind::scrolled:
        return menu_input(Kind::scroll, signal);
    case SignalKind::typed:
        return menu_input(Kind::text, signal);
    case SignalKind::left_stick:
        return hold(stick_direction(signal.point, held_.has_value()), seconds);
    case SignalKind::pressed:
        if (meaning && signal.pad && is_direction(*meaning)) {
            return hold(meaning, seconds);
        }
        return meaning ? std::optional(menu_input(*meaning, signal)) : std::nullopt;
    case SignalKind::repeated:
        return meaning && (is_direction(*meaning) || meaning == Kind::erase)
                   ? std::optional(menu_input(*meaning, signal))
                   : std::nullopt;
    case SignalKind::released:
        if (meaning == held_) {
            held_.reset();
        }
        return meaning == Kind::pointer_pressed
                   ? std::optional(menu_input(Kind::pointer_released, signal))
                   : std::nullopt;
    default:
        return std::nullopt;
    }
}

std::optional<ui::MenuInput> MenuKeys::hold(std::optional<Kind> direction, double seconds) {
    const bool changed = direction != held_;
    held_ = direction;
    if (!changed || !direction) {
        return std::nullopt;
    }
    repeats_at_seconds_ = seconds + first_repeat_seconds;
    return ui::MenuInput{.kind = *direction};
}

std::optional<ui::MenuInput> MenuKeys::repeat(double seconds) {
    if (!held_ || seconds < repeats_at_seconds_) {
        return std::nullopt;
    }
    repeats_at_seconds_ = seconds + later_repeat_seconds;
    return ui::MenuInput{.kind = *held_};
}

} // namespace riposte::game
