#include "ui/menus/controls.h"

#include "ui/menus/widgets.h"

#include <SDL_scancode.h>

#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr std::size_t slot_count = sim::count_of<BindingSlot>;

bool has_a_key(const Bindings& bindings, Control control) {
    return bindings.at(control, BindingSlot::key).kind != InputKind::none ||
           bindings.at(control, BindingSlot::second_key).kind != InputKind::none;
}

void set_bindings(MenuState& state, const Bindings& bindings) {
    state.settings.bindings = bindings;
    ask_for(state, request::SettingsChanged{});
}

void clear_binding(MenuState& state, BindingPlace place) {
    Bindings changed = state.settings.bindings;
    changed.at(place.control, place.slot) = {};
    if (place.slot == BindingSlot::pad || !has_a_key(changed, place.control)) {
        refuse(state,
               fmt::format("{} needs this one. Change it instead.", control_label(place.control)));
        return;
    }
    set_bindings(state, changed);
}

// The press that changes nothing, if there is one. Any pad button can be bound, and so can Esc to
// Pause, so there it is the present one.
std::string harmless_press(const MenuState& state, BindingPlace place) {
    const bool on_pad = state.device == Device::pad;
    std::string present =
        name_of_input(state, state.settings.bindings.at(place.control, place.slot));
    if (place.slot == BindingSlot::pad) {
        return on_pad && !present.empty() ? present : "Esc";
    }
    if (on_pad) {
        return "any pad button";
    }
    return place.control == Control::pause ? present : "Esc";
}

std::string capture_note(const MenuState& state, BindingPlace place) {
    const std::string harmless = harmless_press(state, place);
    return fmt::format("Press {} for {}{}.",
                       place.slot == BindingSlot::pad ? "a pad button" : "a key or a mouse button",
                       control_label(place.control),
                       harmless.empty() ? "" : ", or " + harmless + " to leave it as it is");
}

Widget binding_cell(MenuState& state, BindingPlace place, Rect box) {
    const bool by_stick = place.slot == BindingSlot::pad && is_movement(place.control);
    const std::string name =
        name_of_input(state, state.settings.bindings.at(place.control, place.slot));
    const bool waiting = state.capture && state.capture->control == place.control &&
                         state.capture->slot == place.slot;
    const Span shown = waiting        ? strong("Press one…", colour::gold)
                       : by_stick     ? quiet("Left stick")
                       : name.empty() ? plain("–", colour::dim)
                                      : key_span(name);
    Widget widget{.label = fmt::format("{}: {}", control_label(place.control),
                                       spaced(sim::name_of(place.slot))),
                  .box = box};
    widget.paint = [shown, place](const Pen& pen, Rect at, Look look) {
        draw_face(pen, at, look);
        write(pen, {shown}, at.centre(), {16, at.width - 16, Align::centre});
        if (place.slot == BindingSlot::key) {
            write(pen, {plain(std::string(control_label(place.control)), ink_for(look))},
                  {page_body.x + 22, at.centre().y}, {17, at.x - page_body.x - 34});
        }
    };
    if (!by_stick) {
        widget.press = [&state, place] {
            state.capture = place;
            state.note = capture_note(state, place);
        };
    }
    if (place.slot != BindingSlot::pad) {
        widget.erase = [&state, place] { clear_binding(state, place); };
    }
    return widget;
}

} // namespace

void add_controls(Page& page, MenuState& state, Rect body) {
    constexpr float column = 250;
    const float head = 24 * text_zoom(state.settings);
    const float first = body.right() - column * real(slot_count) + 8;
    page.paint = [first, body, y = body.y + head / 2 - 4](const Pen& pen) {
        pen.canvas.fill(body.inset(-4), faded(colour::night, 0.75F));
        constexpr std::array names{"Key or mouse", "Second key", "Gamepad"};
        for (std::size_t slot = 0; slot < names.size(); ++slot) {
            write_caption(pen, names[slot], {first + column * (real(slot) + 0.5F) - 4, y},
                          {12, column, Align::centre});
        }
    };
    const Question reset{"Reset the controls?", "Every key and button goes back to how it began.",
                         "Reset", [&state] { set_bindings(state, default_bindings()); }};
    const auto row_at = [&](std::size_t row, Rect box) -> std::vector<Widget> {
        if (row == control_count) {
            return {button(confirming(state, "Reset the controls", reset),
                           {first, box.y, box.right() - first, box.height})};
        }
        std::vector<Widget> cells;
        cells.reserve(slot_count);
        for (std::size_t slot = 0; slot < slot_count; ++slot) {
            cells.push_back(
                binding_cell(state, {static_cast<Control>(row), static_cast<BindingSlot>(slot)},
                             {first + column * real(slot), box.y, column - 8, box.height}));
        }
        return cells;
    };
    const Rect list{body.x, body.y + head, body.width, body.height - head};
    add_list(page, state, {list, control_count + 1}, button_height(state) - 4, row_at);
    if (state.device == Device::pad) {
        state.visits.back().focus = state.visits.back().focus.value_or(
            page.first_focus + sim::index_of(Control::attack) * slot_count +
            sim::index_of(BindingSlot::pad));
    }
}

void bind_captured(MenuState& state, Input input) {
    const BindingPlace place = *state.capture;
    const bool is_key = input.kind == InputKind::key;
    state.capture.reset();
    state.note.clear();
    if (!fits(place.slot, input) || input.kind == InputKind::none ||
        (is_key && input.code == SDL_SCANCODE_ESCAPE && place.control != Control::pause)) {
        play_sound(state, render::MenuSound::back);
        return;
    }
    if (is_key && input.code >= SDL_SCANCODE_F1 && input.code <= SDL_SCANCODE_F12) {
        refuse(state, "The function keys belong to the inspector and the window.");
        return;
    }
    Bindings changed = state.settings.bindings;
    const Input before = changed.at(place.control, place.slot);
    const std::optional<Control> loser = rebind(changed, place.control, place.slot, input);
    if (loser && !has_a_key(changed, *loser)) {
        refuse(state, fmt::format("{} is the only key for {}. Give that another first.",
                                  name_of_input(state, input), control_label(*loser)));
        return;
    }
    if (loser) {
        state.note = before.kind == InputKind::none
                         ? fmt::format("{} is taken from {}.", name_of_input(state, input),
                                       control_label(*loser))
                         : fmt::format("{} had {}, and now has {}.", control_label(*loser),
                                       name_of_input(state, input), name_of_input(state, before));
    }
    play_sound(state, render::MenuSound::confirm);
    set_bindings(state, changed);
}

} // namespace riposte::ui
