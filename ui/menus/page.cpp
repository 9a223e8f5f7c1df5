#include "ui/menus/page.h"

namespace riposte::ui {

Prompts prompts_of(const MenuState& state) {
    return prompts_for(state.settings.bindings, state.device, state.data.pad_make);
}

std::string name_of_input(const MenuState& state, Input input) {
    return input_name(input, state.data.pad_make);
}

void ask_for(MenuState& state, RequestKind kind, std::size_t index) {
    state.requests.push_back({.kind = kind, .world = state.world, .index = index});
}

void go_to(MenuState& state, Screen screen) {
    state.visits.push_back({.screen = screen});
}

void go_back(MenuState& state) {
    const Screen screen = state.visits.back().screen;
    if (screen == Screen::join && state.data.net.busy) {
        ask_for(state, RequestKind::cancel_join);
    } else if (state.visits.size() > 1) {
        state.visits.pop_back();
    } else if (screen == Screen::pause) {
        state.visits.clear();
        ask_for(state, RequestKind::resume);
    } else {
        start_at(state, screen == Screen::rewards ? Screen::camp : Screen::title);
    }
}

void start_at(MenuState& state, Screen screen) {
    state.visits.assign(1, {.screen = screen});
}

void refuse(MenuState& state, std::string note) {
    state.note = std::move(note);
    ask_for(state, RequestKind::sound_refuse);
}

void confirm_first(MenuState& state, Question question) {
    state.question = std::move(question);
    go_to(state, Screen::confirm);
}

} // namespace riposte::ui
