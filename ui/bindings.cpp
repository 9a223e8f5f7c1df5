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
};

// In the order of Control.
constexpr std::array<ControlRow, control_count> control_rows{{
    {"Move up", key_input(SDL_SCANCODE_W), key_input(SDL_SCANCODE_UP), {}},
    {"Move down", key_input(SDL_SCANCODE_S), key_input(SDL_SCANCODE_DOWN), {}},
    {"Move left", key_input(SDL_SCANCODE_A), key_input(SDL_SCANCODE_LEFT), {}},
    {"Move right", key_input(SDL_SCANCODE_D), key_input(SDL_SCANCODE_RIGHT), {}},
    {"Attack", mouse_input(SDL_BUTTON_LEFT), key_input(SDL_SCANCODE_J),
     pad_input(SDL_CONTROLLER_BUTTON_X)},
    {"Guard", mouse_input(SDL_BUTTON_RIGHT), key_input(SDL_SCANCODE_K),
     pad_input(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
    {"Reposition", key_input(SDL_SCANCODE_SPACE), {}, pad_input(SDL_CONTROLLER_BUTTON_A)},
    {"Brace", key_input(SDL_SCANCODE_LSHIFT), key_input(SDL_SCANCODE_L),
     pad_input(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)},
    {"Disengage", key_input(SDL_SCANCODE_C), {}, pad_input(SDL_CONTROLLER_BUTTON_B)},
    {"Maneuver 1", key_input(SDL_SCANCODE_Q), key_input(SDL_SCANCODE_1),
     pad_input(SDL_CONTROLLER_BUTTON_Y)},
    {"Maneuver 2", key_input(SDL_SCANCODE_E), key_input(SDL_SCANCODE_2),
     trigger_input(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)},
    {"Maneuver 3", key_input(SDL_SCANCODE_R), key_input(SDL_SCANCODE_3),
     trigger_input(SDL_CONTROLLER_AXIS_TRIGGERLEFT)},
    {"Maneuver 4", key_input(SDL_SCANCODE_T), key_input(SDL_SCANCODE_4),
     pad_input(SDL_CONTROLLER_BUTTON_DPAD_UP)},
    {"Interact", key_input(SDL_SCANCODE_F), {}, pad_input(SDL_CONTROLLER_BUTTON_DPAD_DOWN)},
    {"Next target", key_input(SDL_SCANCODE_TAB), {}, pad_input(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)},
    {"Ready a reaction", key_input(SDL_SCANCODE_V), {}, pad_input(SDL_CONTROLLER_BUTTON_DPAD_LEFT)},
    {"Wait (in turns)", key_input(SDL_SCANCODE_X), {}, pad_input(SDL_CONTROLLER_BUTTON_BACK)},
    {"Pause", key_input(SDL_SCANCODE_ESCAPE), key_input(SDL_SCANCODE_P),
     pad_input(SDL_CONTROLLER_BUTTON_START)},
}};

struct PadNames {
    std::string_view buttons; // in SDL's order
    std::string_view left_trigger;
    std::string_view right_trigger;
};

// In the order of PadMake. SDL names a Nintendo pad's face buttons by their letters, not places.
constexpr std::array<PadNames, sim::count_of<PadMake>> pad_names{{
    {"A, B, X, Y, Back, Guide, Start, LS, RS, LB, RB, ↑, ↓, ←, →", "LT", "RT"},
    {"×, ○, □, △, Share, PS, Options, L3, R3, L1, R1, ↑, ↓, ←, →", "L2", "R2"},
    {"A, B, X, Y, −, Home, +, LS, RS, L, R, ↑, ↓, ←, →", "ZL", "ZR"},
}};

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

Bindings default_bindings() {
    Bindings bindings;
    std::transform(control_rows.begin(), control_rows.end(), bindings.inputs.begin(),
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
    const PadNames& pad = pad_names.at(sim::index_of(make));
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
    return control_rows.at(sim::index_of(control)).label;
}

Prompts prompts_for(const Bindings& bindings, Device device, PadMake make) {
    Prompts prompts{.device = device};
    for (std::size_t row = 0; row < control_count; ++row) {
        const auto control = static_cast<Control>(row);
        const bool by_stick = device == Device::pad && is_movement(control);
        prompts.names[row] =
            by_stick ? "Stick" : input_name(prompt_input(bindings, control, device), make);
    }
    return prompts;
}

} // namespace riposte::ui
