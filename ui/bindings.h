// Which key or button does what, and what to call it on screen.
#pragma once

#include "sim/command.h"
#include "sim/controls.h"

#include <array>
#include <string>

namespace riposte::ui {

using sim::Control;
inline constexpr std::size_t control_count = sim::count_of<Control>;

constexpr bool is_movement(Control control) {
    return control <= Control::move_right;
}

// The code is an SDL scancode, mouse button, controller button or controller axis (a trigger).
RIPOSTE_ENUM(InputKind, none, key, mouse_button, pad_button, pad_trigger)

struct Input {
    InputKind kind = InputKind::none;
    int code = 0;
    friend bool operator==(Input, Input) = default;
};

constexpr Input key_input(int scancode) {
    return {InputKind::key, scancode};
}
constexpr Input mouse_input(int button) {
    return {InputKind::mouse_button, button};
}
constexpr Input pad_input(int button) {
    return {InputKind::pad_button, button};
}
constexpr Input trigger_input(int axis) {
    return {InputKind::pad_trigger, axis};
}

// `key` and `second_key` hold keys and mouse buttons. The left stick always moves.
RIPOSTE_ENUM(BindingSlot, key, second_key, pad)

struct Bindings {
    std::array<std::array<Input, sim::count_of<BindingSlot>>, control_count> inputs{};

    [[nodiscard]] Input at(Control control, BindingSlot slot) const {
        return inputs[sim::index_of(control)][sim::index_of(slot)];
    }
    Input& at(Control control, BindingSlot slot) {
        return inputs[sim::index_of(control)][sim::index_of(slot)];
    }
    friend bool operator==(const Bindings&, const Bindings&) = default;
};

// What a press of a control sends, where that depends on nothing else.
struct Sends {
    std::optional<sim::command::Any> command;
    bool is_free = false; // on the Turns clock it is not the player's choice
};
const Sends& sent_by(Control control);
std::optional<Control> control_that_sends(const sim::command::Any& command);

Bindings default_bindings();
std::optional<Control> control_for(const Bindings& bindings, Input input);
bool fits(BindingSlot slot, Input input);

// Binds `input`. A control that had it gets the slot's old input in exchange, and is returned.
std::optional<Control> rebind(Bindings& bindings, Control control, BindingSlot slot, Input input);

// What the player last touched. Under `keyboard`, prompts prefer keys to mouse buttons.
RIPOSTE_ENUM(Device, mouse_and_keyboard, keyboard, pad)

// Whose names a pad's buttons go by. A pad of any other make goes by the Xbox's.
RIPOSTE_ENUM(PadMake, xbox, playstation, nintendo)

struct Prompts {
    Device device = Device::mouse_and_keyboard;
    std::array<std::string, control_count> names;
    bool stances_toggle = false; // a guard or brace stays up until it is pressed again

    [[nodiscard]] const std::string& of(Control control) const {
        return names[sim::index_of(control)];
    }
};

// As printed on the player's own keyboard layout, or pad.
std::string input_name(Input input, PadMake make = PadMake::xbox);
std::string_view control_label(Control control);
Prompts prompts_for(const Bindings& bindings, Device device, PadMake make = PadMake::xbox);

} // namespace riposte::ui
