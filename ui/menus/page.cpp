#include "ui/menus/page.h"

namespace riposte::ui {

Prompts prompts_of(const MenuState& state) {
    return prompts_for(state.settings.bindings, state.device, state.data.pad_make);
}

std::string name_of_input(const MenuState& state, Input input) {
    return input_name(input, state.data.pad_make);
}

void ask_for(MenuState& state, Request request) {
    state.requests.push_back(request);
}

std::function<void()> asker(MenuState& state, Request request) {
    return [&state, request] { ask_for(state, request); };
}

void play_sound(MenuState& state, render::MenuSound sound) {
    ask_for(state, request::Sound{sound});
}

void go_to(MenuState& state, Screen screen) {
    state.visits.push_back({.screen = screen});
}

void go_back(MenuState& state) {
    if (state.visits.size() > 1) {
        state.visits.pop_back();
    } else {
        start_at(state, Screen::title);
    }
}

void start_at(MenuState& state, Screen screen) {
    state.visits.assign(1, {.screen = screen});
}

std::function<void()> leaf_turner(MenuState& state, bool is_last) {
    return [&state, is_last] {
        if (is_last) {
            go_back(state);
        } else {
            ++state.visits.back().tab;
        }
    };
}

void refuse(MenuState& state, std::string note) {
    state.note = std::move(note);
    play_sound(state, render::MenuSound::denied);
}

void confirm_first(MenuState& state, Question question) {
    state.question = std::move(question);
    go_to(state, Screen::confirm);
}

} // namespace riposte::ui
