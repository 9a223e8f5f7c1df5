// A screen is a function from the menus' state to a page of widgets. The page is built afresh for
// every input and every frame, so it cannot fall behind the data.
#pragma once

#include "ui/kit/parts.h"
#include "ui/kit/phrases.h"
#include "ui/menus/menus.h"

#include <functional>

namespace riposte::ui {

// A screen on the way to the one shown, and where the player left it.
struct Visit {
    Screen screen = Screen::title;
    std::optional<std::size_t> focus; // none: the page's first_focus
    std::size_t selected = 0;         // the list's row that last had the focus
    std::size_t first_row = 0;        // the first that is in view
    std::size_t tab = 0;
};

struct BindingPlace {
    Control control = Control::attack;
    BindingSlot slot = BindingSlot::key;
};

struct Question {
    std::string title;
    std::string text;
    std::string yes;
    std::function<void()> then;
};

// What a field takes. None takes a control character.
enum class Letters : std::uint8_t { digits, address, any_but_space, any };

struct TextField {
    std::string label;
    std::string* text = nullptr; // UTF-8
    Letters letters = Letters::any;
    std::size_t most_bytes = 0;
};

struct MenuState {
    Settings& settings;
    MenuData& data;
    std::vector<Visit> visits;
    std::vector<Request> requests;
    Device device = Device::mouse_and_keyboard;
    std::size_t world = 0;
    std::size_t hosted_encounter = 0;
    std::optional<BindingPlace> capture;
    std::string note; // about the last press; the next one clears it
    Question question;
    TextField keypad;
    std::string composing; // what an input method is making up for the focused field
    bool dragging = false;
    Rect screen = render::whole_screen; // all of the window, as last drawn
};

enum class Look : std::uint8_t { resting, selected, focused };

struct Widget {
    std::string label;
    Rect box;
    std::function<void(const Pen&, Rect, Look)> paint;
    std::function<void()> press;        // none: pressing it is refused
    std::function<void(int)> adjust;    // left is -1, right is 1
    std::function<void(float)> pointed; // a click at this x, in place of `press`
    std::function<void(float)> dragged; // to this x, after a click within `grip`
    Rect grip;
    std::function<void()> erase;
    std::optional<TextField> field;
    std::optional<std::size_t> row; // of the page's list
    std::string help;
    std::function<void(const Pen&, Rect)> tooltip; // over everything, while it has the focus
    std::optional<std::size_t> below; // the widget that Down leads to, if not the nearest
};

// Rows that scroll. Cards side by side are a list that runs across.
struct List {
    Rect viewport;
    std::size_t rows = 0;
    std::size_t in_view = 1;
    bool across = false;
};

inline Rect scroll_bar_of(const List& list) {
    const Rect& view = list.viewport;
    return list.across ? Rect{view.x, view.bottom() + 7, view.width, 5}
                       : Rect{view.right() + 7, view.y, 5, view.height};
}

enum class Veil : std::uint8_t { whole, left_side, edges, none };

struct Page {
    std::string heading;
    std::string subheading;
    std::function<void(const Pen&)> paint; // under the widgets
    std::vector<Widget> widgets;
    List list;
    std::size_t tabs = 0;
    std::size_t first_focus = 0;
    Veil veil = Veil::whole;
    bool is_scene = false; // it has no footer, and its widgets need not lie in rows
    bool has_back = true;
    std::function<void()> back;    // in place of go_back
    std::function<void()> clicked; // within `clickable`, but on no widget
    Rect clickable;
    Rect notices{656, 4, 560, 84}; // their room: here, in place of the subheading
};

// Between the heading and the footer.
inline constexpr Rect page_body{64, 112, 1152, 536};
inline constexpr float footer_y = 686;

Prompts prompts_of(const MenuState& state);
std::string name_of_input(const MenuState& state, Input input);

void ask_for(MenuState& state, Request request);
std::function<void()> asker(MenuState& state, Request request); // asks when it is called
void play_sound(MenuState& state, render::MenuSound sound);
void go_to(MenuState& state, Screen screen);
void go_back(MenuState& state);                 // to the title, if there is no way back
void start_at(MenuState& state, Screen screen); // forgets the way back
// For a screen whose tab is the leaf on show: turns to the next, or goes back after the last.
std::function<void()> leaf_turner(MenuState& state, bool is_last);
void refuse(MenuState& state, std::string note);
void confirm_first(MenuState& state, Question question);

// The next of `count` places, or with a negative `way` the one before; it wraps round.
inline std::size_t cycled(std::size_t index, int way, std::size_t count) {
    return (index + (way > 0 ? 1 : count - 1)) % count;
}

// A campaign and a gauntlet head a world's list, though not a host's.
std::size_t rows_before_fights(const MenuState& state);

#define RIPOSTE_SCREEN_PAGE(name) Page name##_page(MenuState& state);
RIPOSTE_SCREENS(RIPOSTE_SCREEN_PAGE)

} // namespace riposte::ui
