#include "ui/menus/chrome.h"

#include "ui/menus/focus.h"
#include "ui/menus/scenery.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <algorithm>

namespace riposte::ui {
namespace {

void draw_veil(const Pen& pen, Veil veil, Rect screen) {
    const Rgba dark = faded(colour::night, 0.82F);
    if (veil == Veil::whole) {
        pen.canvas.fill(screen, faded(colour::night, 0.72F));
    } else if (veil == Veil::left_side) {
        pen.canvas.fill(Rect{screen.x, screen.y, 300 - screen.x, screen.height}, dark);
        pen.canvas.fill(Rect{300, screen.y, 360, screen.height}, fading_out(dark, Flow::right));
    } else if (veil == Veil::edges) {
        pen.canvas.fill(Rect{screen.x, screen.y, screen.width, 210 - screen.y}, fading_out(dark));
        pen.canvas.fill(Rect{screen.x, 540, screen.width, 130}, fading_in(dark));
        pen.canvas.fill(Rect{screen.x, 670, screen.width, screen.bottom() - 670}, dark);
    }
}

// Scenery is there to be seen, so only a dialog veils the whole of it.
void draw_setting(const Pen& pen, const Page& page, const MenuState& state) {
    Veil veil = page.veil;
    if (const std::optional<Scenery> scenery = scenery_of(state)) {
        draw_scenery(pen, *scenery, state);
        const Screen shown = state.visits.back().screen;
        if (veil == Veil::whole && shown != Screen::confirm && shown != Screen::message) {
            veil = Veil::edges;
        }
    }
    draw_veil(pen, veil, state.screen);
}

// So that the scenery does not flicker between the rows, or hide the tabs' words.
void draw_shade_under_rows(const Pen& pen, const Page& page, const Visit& visit) {
    render::Path corners;
    for (const Widget& widget : page.widgets) {
        if (widget.row && !page.list.across && in_view(page, visit, widget)) {
            corners.insert(corners.end(), {widget.box.corner(), widget.box.far_corner()});
        }
    }
    if (!corners.empty()) {
        pen.canvas.fill(render::bounds_of(corners).inset(-4), faded(colour::night, 0.8F));
    }
    if (page.tabs > 0) {
        const Rect tab = page.widgets.front().box;
        pen.canvas.fill(Rect{page_body.x, tab.y, page_body.width, tab.height},
                        faded(colour::night, 0.86F));
    }
}

void draw_heading(const Pen& pen, const Page& page, bool has_notices) {
    if (page.heading.empty()) {
        return;
    }
    // A heading is large enough at any text size.
    const float width = write(pen, {named(page.heading)}, {page_body.x, 56},
                              {46 / pen.zoom, 760, Align::left, true});
    if (!has_notices && !page.subheading.empty()) {
        const Line line{plain(page.subheading)};
        const Type type{16, page_body.width - width - 30, Align::right, true};
        const float half = std::min(type.width, width_of(pen, line, type.size)) / 2;
        pen.canvas.glow({page_body.right() - half, 62}, {half * 1.5F + 70, 50},
                        faded(colour::night, 0.8F));
        write(pen, line, {page_body.right(), 62}, type);
    }
    pen.canvas.fill(Rect{page_body.x, 91, page_body.width, 1},
                    {colour::gold, faded(colour::trim, 0.3F), Flow::right});
    draw_diamond(pen, {page_body.x, 91.5F}, 4, colour::gold);
}

void draw_scroll_bar(const Pen& pen, const List& list, std::size_t first_row) {
    if (list.rows <= list.in_view) {
        return;
    }
    const Rect bar = scroll_bar_of(list);
    const float from = share_of(first_row, list.rows);
    const float share = std::max(0.02F, share_of(list.in_view, list.rows));
    pen.canvas.fill(bar, colour::well);
    pen.canvas.fill(list.across
                        ? Rect{bar.x + bar.width * from, bar.y, bar.width * share, bar.height}
                        : Rect{bar.x, bar.y + bar.height * from, bar.width, bar.height * share},
                    colour::gold);
}

std::string menu_key(const MenuState& state, const std::string& key, int pad_button) {
    return state.device == Device::pad ? name_of_input(state, pad_input(pad_button)) : key;
}

Line footer_keys(const Page& page, const MenuState& state, const Widget* focused) {
    Line line;
    if (state.capture) {
        return line; // each of them would be bound
    }
    const auto add = [&line](std::initializer_list<std::string> keys, const char* what) {
        line.push_back(plain("     "));
        for (const std::string& key : keys) {
            append(line, {key_span(key), plain(" ")});
        }
        line.push_back(quiet(std::string(" ") + what));
    };
    if (page.tabs > 1) {
        add({menu_key(state, input_name(key_input(SDL_SCANCODE_Q)),
                      SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
             menu_key(state, input_name(key_input(SDL_SCANCODE_E)),
                      SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
            "Tabs");
    }
    if (focused != nullptr && focused->erase) {
        add({erase_key(state)}, "Erase");
    }
    if (focused != nullptr && focused->adjust) {
        add({"←", "→"}, "Change");
    } else if (focused != nullptr && focused->press) {
        add({confirm_key(state)}, "Choose");
    }
    return line;
}

void draw_footer(const Pen& pen, const Page& page, const MenuState& state, const Widget* focused) {
    float left = page_body.x;
    if (page.has_back && !state.capture) {
        write(pen, {key_span(back_key(state)), quiet("  Back")}, {left, footer_y},
              {14, back_button.width - 16});
        left = back_button.right();
    }
    const float keys = write(pen, footer_keys(page, state, focused), {page_body.right(), footer_y},
                             {14, 380, Align::right, true});
    const Line remark{state.note.empty() ? plain(focused != nullptr ? focused->help : "")
                                         : strong(state.note, colour::gold)};
    const Type type{.size = 14, .width = page_body.right() - keys - left, .rimmed = true};
    write_paragraph(pen, remark, {left, footer_y - 28, type.width, 56}, type, 0.5F);
}

} // namespace

std::string confirm_key(const MenuState& state) {
    return menu_key(state, "Enter", SDL_CONTROLLER_BUTTON_A);
}

std::string back_key(const MenuState& state) {
    return menu_key(state, "Esc", SDL_CONTROLLER_BUTTON_B);
}

std::string erase_key(const MenuState& state) {
    return menu_key(state, "Del", SDL_CONTROLLER_BUTTON_X);
}

void draw_page(const Pen& pen, const Page& page, const MenuState& state) {
    const Visit& visit = state.visits.back();
    const Widget* focused = focused_widget(page, visit);
    draw_setting(pen, page, state);
    if (scenery_of(state)) {
        draw_shade_under_rows(pen, page, visit);
    }
    draw_heading(pen, page, state.data.notices_bottom > 0);
    if (page.paint) {
        page.paint(pen);
    }
    for (const Widget& widget : page.widgets) {
        if (in_view(page, visit, widget)) {
            widget.paint(pen, widget.box,
                         &widget == focused             ? Look::focused
                         : widget.row == visit.selected ? Look::selected
                                                        : Look::resting);
        }
    }
    draw_scroll_bar(pen, page.list, visit.first_row);
    if (!page.is_scene) {
        draw_footer(pen, page, state, focused);
    }
    if (focused != nullptr && focused->tooltip) {
        focused->tooltip(pen, focused->box);
    }
}

} // namespace riposte::ui
