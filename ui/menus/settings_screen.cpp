// The settings, and rebinding.
#include "ui/menus/widgets.h"

#include <SDL_scancode.h>

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

constexpr std::size_t controls_tab = sim::count_of<SettingGroup>;
constexpr std::size_t slot_count = sim::count_of<BindingSlot>;

void change_setting(MenuState& state, const SettingRow& row, int value) {
    value = std::clamp(value, row.least, row.most);
    if (value != row.get(state.settings)) {
        row.set(state.settings, value);
        ask_for(state, RequestKind::settings_changed);
    }
}

Dial setting_dial(MenuState& state, const SettingRow& row) {
    const int value = row.get(state.settings);
    Dial dial{.label = std::string(row.label)};
    if (!row.choices.empty()) {
        const std::string_view choice =
            sim::name_in_list(row.choices, static_cast<std::size_t>(value));
        dial.value = choice == "realtime" ? "Real time" : capitalised(choice);
        dial.adjust = [&state, &row, value](int way) {
            change_setting(state, row, (value + way + row.most + 1) % (row.most + 1));
        };
        dial.press = [adjust = dial.adjust] { adjust(1); };
        return dial;
    }
    dial.value = fmt::format("{}{}", value, row.unit);
    dial.share = share_of(value - row.least, row.most - row.least);
    dial.adjust = [&state, &row, value](int way) {
        change_setting(state, row, value + way * row.step);
    };
    dial.slide_to = [&state, &row](float share) {
        const auto steps = std::lround(share * real(row.most - row.least) / real(row.step));
        change_setting(state, row, row.least + static_cast<int>(steps) * row.step);
    };
    return dial;
}

void add_settings(Page& page, MenuState& state, SettingGroup group, Rect body) {
    std::vector<const SettingRow*> rows;
    for (const SettingRow& row : setting_rows()) {
        if (row.group == group) {
            rows.push_back(&row);
        }
    }
    // The rows keep their places as the text grows, so its slider stays under the pointer.
    const Rect list{body.x, page_body.y + 68, body.width, page_body.height - 68};
    add_list(page, state, {list, rows.size()}, 70, [&](std::size_t row, Rect box) {
        page.widgets.push_back(dial(setting_dial(state, *rows[row]), box));
        page.widgets.back().row = row;
        page.widgets.back().help = rows[row]->help;
    });
}

bool has_a_key(const Bindings& bindings, Control control) {
    return bindings.at(control, BindingSlot::key).kind != InputKind::none ||
           bindings.at(control, BindingSlot::second_key).kind != InputKind::none;
}

void clear_binding(MenuState& state, BindingPlace place) {
    Bindings changed = state.settings.bindings;
    changed.at(place.control, place.slot) = {};
    if (place.slot == BindingSlot::pad || !has_a_key(changed, place.control)) {
        refuse(state,
               fmt::format("{} needs this one. Change it instead.", control_label(place.control)));
        return;
    }
    state.settings.bindings = changed;
    ask_for(state, RequestKind::settings_changed);
}

Widget binding_cell(MenuState& state, BindingPlace place, Rect box) {
    const bool by_stick = place.slot == BindingSlot::pad && place.control <= Control::move_right;
    const std::string name = input_name(state.settings.bindings.at(place.control, place.slot));
    const bool waiting = state.capture && state.capture->control == place.control &&
                         state.capture->slot == place.slot;
    const Span shown = waiting        ? strong("Press one…", colour::gold)
                       : by_stick     ? quiet("Left stick")
                       : name.empty() ? plain("–", colour::dim)
                                      : key_span(name);
    Widget widget{.label = fmt::format("{}: {}", control_label(place.control),
                                       spaced(sim::name_of(place.slot))),
                  .box = box,
                  .row = sim::index_of(place.control)};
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
            state.note =
                place.slot == BindingSlot::pad
                    ? "Press a pad button. Its present one, or any key, changes nothing."
                    : "Press a key or a mouse button. Esc, or any pad button, changes nothing.";
        };
    }
    if (place.slot != BindingSlot::pad) {
        widget.erase = [&state, place] { clear_binding(state, place); };
    }
    return widget;
}

void add_controls(Page& page, MenuState& state, Rect body) {
    constexpr float column = 250;
    const float head = 24 * text_zoom(state.settings);
    const float first = body.right() - column * real(slot_count) + 8;
    page.paint = [first, y = body.y + head / 2 - 4](const Pen& pen) {
        constexpr std::array names{"Key or mouse", "Second key", "Gamepad"};
        for (std::size_t slot = 0; slot < names.size(); ++slot) {
            write_caption(pen, names[slot], {first + column * (real(slot) + 0.5F) - 4, y},
                          {12, column, Align::centre});
        }
    };
    const auto reset = [&state] {
        confirm_first(state, {"Reset the controls?",
                              "Every key and button goes back to how it began.", "Reset", [&state] {
                                  state.settings.bindings = default_bindings();
                                  ask_for(state, RequestKind::settings_changed);
                              }});
    };
    add_list(
        page, state, {{body.x, body.y + head, body.width, body.height - head}, control_count + 1},
        button_height(state) - 4, [&](std::size_t row, Rect box) {
            if (row == control_count) {
                page.widgets.push_back(button({"Reset the controls", reset},
                                              {first, box.y, box.right() - first, box.height}));
                page.widgets.back().row = row;
                return;
            }
            for (std::size_t slot = 0; slot < slot_count; ++slot) {
                page.widgets.push_back(
                    binding_cell(state, {static_cast<Control>(row), static_cast<BindingSlot>(slot)},
                                 {first + column * real(slot), box.y, column - 8, box.height}));
            }
        });
    if (state.device == Device::pad) {
        state.visits.back().focus = state.visits.back().focus.value_or(
            page.first_focus + sim::index_of(Control::attack) * slot_count +
            sim::index_of(BindingSlot::pad));
    }
}

} // namespace

void bind_captured(MenuState& state, Input input) {
    const BindingPlace place = *state.capture;
    const bool is_key = input.kind == InputKind::key;
    state.capture.reset();
    state.note.clear();
    if (!fits(place.slot, input) || input.kind == InputKind::none ||
        (is_key && input.code == SDL_SCANCODE_ESCAPE && place.control != Control::pause)) {
        ask_for(state, RequestKind::sound_back);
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
                                  input_name(input), control_label(*loser)));
        return;
    }
    if (loser) {
        state.note =
            before.kind == InputKind::none
                ? fmt::format("{} is taken from {}.", input_name(input), control_label(*loser))
                : fmt::format("{} had {}, and now has {}.", control_label(*loser),
                              input_name(input), input_name(before));
    }
    state.settings.bindings = changed;
    ask_for(state, RequestKind::sound_confirm);
    ask_for(state, RequestKind::settings_changed);
}

Page settings_page(MenuState& state) {
    Page page{.heading = "Settings"};
    const Rect body = add_tabs(page, state, {"Display", "Sound", "Play", "Controls"});
    const std::size_t tab = state.visits.back().tab;
    if (tab == controls_tab) {
        add_controls(page, state, body);
    } else {
        add_settings(page, state, static_cast<SettingGroup>(tab), body);
    }
    return page;
}

} // namespace riposte::ui
