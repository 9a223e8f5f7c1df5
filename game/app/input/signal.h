// One thing that a player did with a device.
#pragma once

#include "render/shapes.h"
#include "ui/bindings.h"

#include <optional>
#include <string>

namespace riposte::game {

enum class SignalKind : std::uint8_t {
    pressed,
    repeated, // a key that is kept down
    released,
    pointed,
    scrolled,
    typed,
    left_stick,
    right_stick
};

using PadId = std::int32_t; // SDL's instance id: a pad gets a new one each time it is plugged in

struct Signal {
    SignalKind kind = SignalKind::pressed;
    ui::Input input;
    // The cursor in logical units, a wheel's notches, or a stick past its dead zone (0 to 1 long).
    render::Point point{0, 0};
    std::optional<PadId> pad;
    std::string text;
};

inline bool is_key(const Signal& signal, int scancode) {
    return signal.input == ui::key_input(scancode);
}

inline std::optional<ui::Control> pressed_control(const Signal& signal,
                                                  const ui::Bindings& bindings) {
    return signal.kind == SignalKind::pressed ? ui::control_for(bindings, signal.input)
                                              : std::nullopt;
}

inline bool is_from_mouse(const Signal& signal) {
    return signal.kind == SignalKind::pointed || signal.kind == SignalKind::scrolled ||
           signal.input.kind == ui::InputKind::mouse_button;
}

} // namespace riposte::game
