// The buttons, rows, tabs and lists that pages are put together from.
#pragma once

#include "ui/menus/page.h"

namespace riposte::ui {

struct Choice {
    std::string label;
    std::function<void()> press; // none greys it out
    std::string help;
};

Choice leading_to(MenuState& state, std::string label, Screen screen, std::string help = {});
Choice asking(MenuState& state, std::string label, Request request, std::string help = {});
Choice going_back(MenuState& state, std::string label);
Choice confirming(MenuState& state, std::string label, const Question& question,
                  std::string help = {});

// A widget's paint, from a function that draws the thing. It keeps a copy, unless given a
// std::cref.
template <class Draw, class Thing> auto painting(Draw draw, Thing thing) {
    return [draw, shown = std::move(thing)](const Pen& pen, Rect box, Look look) {
        draw(pen, shown, box, look);
    };
}

// The face of anything that can be pressed.
void draw_face(const Pen& pen, Rect box, Look look);
Rgba ink_for(Look look);

float button_height(const MenuState& state);
Widget button(Choice choice, Rect box);
void add_button_row(Page& page, std::vector<Choice> choices, Rect box);
// Along the foot of the page's body. Returns the room above them.
Rect add_bottom_buttons(Page& page, const MenuState& state, std::vector<Choice> choices);
// Large words without boxes, from the top of `box`.
void add_menu_column(Page& page, const MenuState& state, std::vector<Choice> choices, Rect box);
// Returns the part of the page's body that is left below them.
Rect add_tabs(Page& page, MenuState& state, const std::vector<std::string>& labels);

// Fits as many rows of at least `least_step` as it can, and adds the widgets that `row_at` makes of
// each, given its box.
void add_list(Page& page, MenuState& state, List list, float least_step,
              const std::function<std::vector<Widget>(std::size_t row, Rect box)>& row_at);

// A row with an icon or a portrait, a name, and something on the right.
struct ListRow {
    std::string name;
    Line note;
    std::string icon;
    Rgba icon_tint;
    std::optional<sim::ActorLook> portrait;
    Rgba ring = colour::trim;
    bool dimmed = false;
};
Widget list_row(ListRow row, Rect box, std::function<void()> press = {});

// "Label   ‹ value ›". With a share it is a slider; without, a press turns it on by one.
struct Dial {
    std::string label;
    std::string value;
    std::optional<float> share;
    std::function<void(int)> adjust;
    std::function<void(float)> slide_to; // a share
};
Widget dial(Dial dial, Rect box);

} // namespace riposte::ui
