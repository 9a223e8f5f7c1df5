#include "ui/menus/chrome.h"
#include "ui/menus/company.h"
#include "ui/menus/controls.h"
#include "ui/menus/focus.h"
#include "ui/menus/scenery.h"
#include "ui/menus/text_entry.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace riposte::ui {
namespace {

#define RIPOSTE_SCREEN_BUILDER(name) name##_page,
constexpr std::array page_builders{RIPOSTE_SCREENS(RIPOSTE_SCREEN_BUILDER)};

Page fresh_page(MenuState& state) {
    return page_builders[sim::index_of(state.visits.back().screen)](state);
}

// A page may open with its focus on a row that is out of view.
Page current_page(MenuState& state) {
    Page page = fresh_page(state);
    Visit& visit = state.visits.back();
    const Widget* focused = focused_widget(page, visit);
    if (focused != nullptr && focused->row &&
        (focused->row != visit.selected || !in_view(page, visit, *focused))) {
        focus_on(page, visit, *focused);
        return fresh_page(state);
    }
    return page;
}

// A blank widget when the menus are closed or the page is empty.
Widget in_focus(MenuState& state) {
    if (state.visits.empty()) {
        return {};
    }
    const Page page = current_page(state);
    const Widget* focused = focused_widget(page, state.visits.back());
    return focused != nullptr ? *focused : Widget{};
}

void move_focus(MenuState& state, const Page& page, const Widget* next) {
    if (next != nullptr && next != focused_widget(page, state.visits.back())) {
        focus_on(page, state.visits.back(), *next);
        play_sound(state, render::MenuSound::move);
    }
}

void step_sideways(MenuState& state, const Page& page, int way) {
    const Widget* focused = focused_widget(page, state.visits.back());
    if (focused != nullptr && focused->adjust) {
        play_sound(state, render::MenuSound::adjust);
        focused->adjust(way);
    } else {
        move_focus(state, page, neighbour(page, state.visits.back(), {real(way), 0}));
    }
}

void press_widget(MenuState& state, const Widget* widget) {
    if (widget != nullptr && widget->press) {
        play_sound(state, render::MenuSound::confirm);
        widget->press();
    } else {
        play_sound(state, render::MenuSound::denied);
    }
}

void press_back(MenuState& state, const Page& page) {
    if (page.has_back) {
        play_sound(state, render::MenuSound::back);
        page.back ? page.back() : go_back(state);
    }
}

void turn_tab(MenuState& state, const Page& page, int way) {
    Visit& visit = state.visits.back();
    if (page.tabs == 0) {
        move_focus(state, page, neighbour(page, visit, {0, real(way)}));
        return;
    }
    visit = {.screen = visit.screen, .tab = cycled(visit.tab, way, page.tabs)};
    play_sound(state, render::MenuSound::move);
}

void click_at(MenuState& state, const Page& page, Point pointer) {
    const Widget* widget = widget_at(page, state.visits.back(), pointer);
    if (widget == nullptr && page.clicked && page.clickable.contains(pointer)) {
        play_sound(state, render::MenuSound::confirm);
        page.clicked();
        return;
    }
    if (widget == nullptr) {
        scroll_by(page, state.visits.back(), scroll_wanted(page, state.visits.back(), pointer));
        if (!page.is_scene && back_button.contains(pointer)) {
            press_back(state, page);
        }
        return;
    }
    focus_on(page, state.visits.back(), *widget);
    if (widget->pointed) {
        state.dragging = widget->grip.contains(pointer);
        play_sound(state, widget->adjust ? render::MenuSound::adjust : render::MenuSound::move);
        widget->pointed(pointer.x);
    } else {
        press_widget(state, widget);
    }
}

void act_on(MenuState& state, const Page& page, const MenuInput& input) {
    using enum MenuInputKind;
    Visit& visit = state.visits.back();
    const Widget* focused = focused_widget(page, visit);
    switch (input.kind) {
    case up:
    case down:
        return move_focus(state, page, neighbour(page, visit, {0, input.kind == up ? -1 : 1}));
    case left:
    case right:
        return step_sideways(state, page, input.kind == left ? -1 : 1);
    case confirm:
        return press_widget(state, focused);
    case back:
        return press_back(state, page);
    case previous_tab:
    case next_tab:
        return turn_tab(state, page, input.kind == previous_tab ? -1 : 1);
    case erase:
        if (focused != nullptr && focused->erase) {
            focused->erase();
        }
        return;
    case text:
        if (focused != nullptr && focused->field) {
            type_into(*focused->field, input.text);
        }
        return;
    case pointer_moved:
        if (state.dragging && focused != nullptr && focused->dragged) {
            return focused->dragged(input.x);
        }
        // A field keeps the focus while the hand leaves the mouse for the keys.
        if (focused == nullptr || !focused->field || visit.screen == Screen::keypad) {
            move_focus(state, page, widget_at(page, visit, {input.x, input.y}));
        }
        return;
    case pointer_pressed:
        return click_at(state, page, {input.x, input.y});
    case scroll:
        return scroll_by(page, visit,
                         -static_cast<int>(std::lround(std::clamp(input.y, -99.F, 99.F))));
    case pointer_released:
    case captured:
        return;
    }
}

} // namespace

Menus::Menus(Settings& settings, MenuData& data)
    : state_(std::make_unique<MenuState>(MenuState{settings, data})) {}

Menus::~Menus() = default;

void Menus::open(Screen screen) {
    close();
    start_at(*state_, screen);
}

void Menus::close() {
    state_->visits.clear();
    state_->capture.reset();
    state_->note.clear();
    state_->dragging = false;
}

void Menus::go_to_fight(std::size_t world, std::size_t encounter) {
    state_->world = world;
    state_->visits.push_back({.screen = Screen::worlds, .focus = world});
    state_->visits.push_back(
        {.screen = Screen::encounters, .focus = rows_before_fights(*state_) + encounter});
}

void Menus::go_to(Screen screen) {
    ui::go_to(*state_, screen);
}

bool Menus::asks_before_quitting() {
    return asks_before_ending(*state_, request::Quit{});
}

void Menus::select_world(std::size_t world) {
    state_->world = world;
}

bool Menus::began_at(Screen screen) const {
    return !state_->visits.empty() && state_->visits.front().screen == screen;
}

std::optional<Screen> Menus::screen() const {
    return state_->visits.empty() ? std::nullopt : std::optional(state_->visits.back().screen);
}

bool Menus::has_scenery() const {
    return scenery_of(*state_).has_value();
}

bool Menus::typing() const {
    return field_box().has_value();
}

std::optional<Rect> Menus::field_box() const {
    const Widget focused = in_focus(*state_);
    return focused.field ? std::optional(focused.box) : std::nullopt;
}

Rect Menus::notice_room() const {
    return screen() ? current_page(*state_).notices : Page{}.notices;
}

void Menus::set_composing(std::string text) {
    state_->composing = std::move(text);
}

bool Menus::capturing() const {
    return state_->capture.has_value();
}

std::string Menus::focused_label() const {
    return in_focus(*state_).label;
}

std::vector<Request> Menus::handle(const MenuInput& input, Device device) {
    MenuState& state = *state_;
    state.device = device;
    if (input.kind != MenuInputKind::pointer_moved) {
        state.dragging = false;
    }
    if (state.capture) {
        if (input.kind == MenuInputKind::captured) {
            bind_captured(state, input.input);
        }
    } else if (screen()) {
        if (input.kind != MenuInputKind::pointer_moved &&
            input.kind != MenuInputKind::pointer_released && input.kind != MenuInputKind::text) {
            state.note.clear();
        }
        act_on(state, current_page(state), input);
    }
    return std::exchange(state.requests, {});
}

void Menus::draw(render::Canvas& canvas, Device device, double seconds, Transcript* transcript) {
    if (screen()) {
        state_->device = device;
        state_->screen = canvas.visible();
        draw_page(pen_for(canvas, state_->settings, seconds, transcript), current_page(*state_),
                  *state_);
    }
}

} // namespace riposte::ui
