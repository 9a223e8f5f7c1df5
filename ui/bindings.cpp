#include "ui/bindings.h"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>
#include <SDL_mouse.h>

#include <algorithm>

namespace riposte::ui {
namespace {

struct ControlRow {
    std::string_view label;
    Input key;
    Input second_key;
    Input pad;
    Sends sends;
};

namespace controls {
using namespace sim::command;
using sim::Action;

constexpr Press use_maneuver(std::uint8_t slot) {
    return {.action = Action::maneuver, .maneuver_slot = slot};
}

#define KEY(name) key_input(SDL_SCANCODE_##name)
#define MOUSE(name) mouse_input(SDL_BUTTON_##name)
#define PAD(name) pad_input(SDL_CONTROLLER_BUTTON_##name)
#define TRIGGER(side) trigger_input(SDL_CONTROLLER_AXIS_TRIGGER##side)
#define NONE Input()
#define SENDS(...)                                                                                 \
    Sends {                                                                                        \
        __VA_ARGS__                                                                                \
    }
#define SENDS_FREE(...)                                                                            \
    Sends {                                                                                        \
        __VA_ARGS__, true                                                                          \
    }
#define BY_HAND Sends()
#define CONTROL(name, ...) ControlRow{__VA_ARGS__},
constexpr std::array<ControlRow, control_count> rows{
#include "sim/controls.inc"
};
#undef KEY
#undef MOUSE
#undef PAD
#undef TRIGGER
#undef NONE
#undef SENDS
#undef SENDS_FREE
#undef BY_HAND
#undef CONTROL
} // namespace controls

struct PadNames {
    std::string_view buttons; // in SDL's order
    std::string_view left_trigger;
    std::string_view right_trigger;
};

// SDL names a Nintendo pad's face buttons by their letters, not places.
constexpr sim::EnumTable<PadMake, PadNames> pad_names{
    PadNames{"A, B, X, Y, Back, Guide, Start, LS, RS, LB, RB, ↑, ↓, ←, →", "LT", "RT"},
    PadNames{"×, ○, □, △, Share, PS, Options, L3, R3, L1, R1, ↑, ↓, ←, →", "L2", "R2"},
    PadNames{"A, B, X, Y, −, Home, +, LS, RS, L, R, ↑, ↓, ←, →", "ZL", "ZR"}};

std::string key_name(int code) {
    if (code <= 0 || code >= SDL_NUM_SCANCODES) {
        return "?";
    }
    const auto scancode = static_cast<SDL_Scancode>(code);
    std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    if (name.empty()) { // no layout is known before the video system starts
        name = SDL_GetScancodeName(scancode);
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> shorter{
        {{"Left ", ""},
         {"Right ", "R "},
         {"Keypad ", "Num "},
         {"Escape", "Esc"},
         {"Return", "Enter"}}};
    for (const auto& [start, replacement] : shorter) {
        if (name.starts_with(start)) {
            return name.replace(0, start.size(), replacement);
        }
    }
    return name.empty() ? "Key " + std::to_string(code) : name;
}

std::string listed_name(std::string_view names, int code, std::string_view otherwise) {
    const std::string_view name =
        code < 0 ? std::string_view{} : sim::name_in_list(names, static_cast<std::size_t>(code));
    return name.empty() ? std::string(otherwise) + std::to_string(code) : std::string(name);
}

Input prompt_input(const Bindings& bindings, Control control, Device device) {
    if (device == Device::pad) {
        return bindings.at(control, BindingSlot::pad);
    }
    const Input first = bindings.at(control, BindingSlot::key);
    const Input second = bindings.at(control, BindingSlot::second_key);
    const bool spare_the_mouse = device == Device::keyboard &&
                                 first.kind == InputKind::mouse_button &&
                                 second.kind == InputKind::key;
    return first.kind == InputKind::none || spare_the_mouse ? second : first;
}

} // namespace

const Sends& sent_by(Control control) {
    return controls::rows.at(sim::index_of(control)).sends;
}

std::optional<Control> control_that_sends(const sim::command::Any& command) {
    for (const Control control : sim::values_of<Control>) {
        if (sent_by(control).command == command) {
            return control;
        }
    }
    return std::nullopt;
}

Bindings default_bindings() {
    Bindings bindings;
    std::transform(controls::rows.begin(), controls::rows.end(), bindings.inputs.begin(),
                   [](const ControlRow& row) {
                       return std::array{row.key, row.second_key, row.pad};
                   });
    return bindings;
}

std::optional<Control> control_for(const Bindings& bindings, Input input) {
    for (std::size_t row = 0; row < control_count && input.kind != InputKind::none; ++row) {
        const auto& inputs = bindings.inputs[row];
        if (std::find(inputs.begin(), inputs.end(), input) != inputs.end()) {
            return static_cast<Control>(row);
        }
    }
    return std::nullopt;
}

bool fits(BindingSlot slot, Input input) {
    const bool on_pad = input.kind == InputKind::pad_button || input.kind == InputKind::pad_trigger;
    return input.kind == InputKind::none || on_pad == (slot == BindingSlot::pad);
}

std::optional<Control> rebind(Bindings& bindings, Control control, BindingSlot slot, Input input) {
    const std::optional<Control> holder = control_for(bindings, input);
    if (holder) {
        auto& inputs = bindings.inputs[sim::index_of(*holder)];
        *std::find(inputs.begin(), inputs.end(), input) = bindings.at(control, slot);
    }
    bindings.at(control, slot) = input;
    return holder == control ? std::nullopt : holder;
}

std::string input_name(Input input, PadMake make) {
    const PadNames& pad = pad_names[make];
    switch (input.kind) {
    case InputKind::key:
        return key_name(input.code);
    case InputKind::mouse_button:
        return listed_name("?, LMB, MMB, RMB", input.code, "Mouse ");
    case InputKind::pad_button:
        return listed_name(pad.buttons, input.code, "Pad ");
    case InputKind::pad_trigger:
        return std::string(input.code == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? pad.left_trigger
                                                                         : pad.right_trigger);
    case InputKind::none:
        break;
    }
    return {};
}

std::string_view control_label(Control control) {
    return controls::rows.at(sim::index_of(control)).label;
}

Prompts prompts_for(const Bindings& bindings, Device device, PadMake make) {
    Prompts prompts{.device = device};
    for (const Control control : sim::values_of<Control>) {
        const bool by_stick = device == Device::pad && is_movement(control);
        prompts.names[sim::index_of(control)] =
            by_stick ? "Stick" : input_name(prompt_input(bindings, control, device), make);
    }
    return prompts;
}

} // namespace riposte::ui
