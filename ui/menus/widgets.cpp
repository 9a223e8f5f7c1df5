#include "ui/menus/widgets.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr float row_gap = 6;

struct DialParts {
    Rect control; // between and including the arrows
    Rect track;
};

DialParts dial_parts(Rect box) {
    const Rect control{box.x + box.width * 0.46F, box.y, box.width * 0.54F - 16, box.height};
    return {control, {control.x + 34, box.centre().y - 4, control.width - 190, 8}};
}

void draw_arrow(const Pen& pen, Point at, float way, Rgba ink) {
    pen.canvas.stroke({at + Point{-3 * way, -7}, at + Point{4 * way, 0}, at + Point{-3 * way, 7}},
                      2.2F, ink);
}

void draw_dial(const Pen& pen, const Dial& dial, Rect box, Look look) {
    const auto [control, track] = dial_parts(box);
    const float y = box.centre().y;
    const Rgba accent = look == Look::focused ? colour::gold : colour::quiet;
    draw_face(pen, box, look);
    write(pen, {plain(dial.label, ink_for(look))}, {box.x + 22, y}, {17, control.x - box.x - 30});
    draw_arrow(pen, {control.x + 12, y}, -1, accent);
    draw_arrow(pen, {control.right() - 12, y}, 1, accent);
    const Line value{strong(dial.value, ink_for(look))};
    if (!dial.share) {
        write(pen, value, control.centre(), {17, control.width - 60, Align::centre});
        return;
    }
    draw_bar(pen, track, {*dial.share, look == Look::focused ? colour::gold : rgb(0x9c8752)});
    const Point knob{std::round(track.x + track.width * *dial.share), y};
    draw_diamond(pen, knob, 11, colour::ink);
    draw_diamond(pen, knob, 9, ink_for(look));
    write(pen, value, {control.right() - 34, y}, {17, 106, Align::right});
}

void draw_menu_entry(const Pen& pen, const Choice& choice, Rect box, Look look) {
    const bool focused = look == Look::focused;
    if (focused) {
        pen.canvas.fill(box, fading_out(faded(colour::gold, 0.3F), Flow::right));
        pen.canvas.fill(Rect{box.x, box.y, 3, box.height}, colour::gold);
    }
    const Rgba ink = !choice.press ? colour::dim : focused ? colour::ivory : rgb(0xc4bdd6);
    write(pen, {named(choice.label, ink)}, {box.x + (focused ? 30.F : 22.F), box.centre().y},
          {28, box.width - 40, Align::left, true});
}

void draw_list_row(const Pen& pen, const ListRow& row, Rect box, Look look) {
    draw_face(pen, box, look);
    const Fade fade(pen, row.dimmed ? 0.5F : 1);
    const float y = box.centre().y;
    const float picture = std::min(box.height - 10, 44.F);
    const Point centre{box.x + 12 + picture / 2, y};
    if (row.portrait) {
        draw_medallion(pen, *row.portrait, centre, picture / 2 - 1, row.ring);
    } else {
        pen.canvas.icon(row.icon, centre, picture * 0.85F, row.icon_tint);
    }
    const float left = box.x + picture + 24;
    const float room = box.right() - 16 - left;
    const float note = write(pen, row.note, {box.right() - 16, y}, {13, room * 0.5F, Align::right});
    write(pen, {named(row.name, ink_for(look))}, {left, y}, {21, room - note - 10});
}

} // namespace

Choice leading_to(MenuState& state, std::string label, Screen screen, std::string help) {
    return {std::move(label), [&state, screen] { go_to(state, screen); }, std::move(help)};
}

Choice asking(MenuState& state, std::string label, Request request, std::string help) {
    return {std::move(label), asker(state, request), std::move(help)};
}

Choice going_back(MenuState& state, std::string label) {
    return {std::move(label), [&state] { go_back(state); }};
}

Choice confirming(MenuState& state, std::string label, const Question& question, std::string help) {
    return {std::move(label), [&state, question] { confirm_first(state, question); },
            std::move(help)};
}

void draw_face(const Pen& pen, Rect box, Look look) {
    if (pen.transcript != nullptr) {
        pen.transcript->push_back({.box = box, .is_plate = true});
    }
    const render::Path shape = render::chamfered_path(box, 7);
    if (look == Look::focused) {
        pen.canvas.fill(shape, {rgb(0x54432f), rgb(0x2e2630)});
        pen.canvas.outline(shape, 2, colour::gold);
        return;
    }
    pen.canvas.fill(shape, {rgb(0x26213c), rgb(0x1b182d)});
    pen.canvas.outline(shape, 1.1F, look == Look::selected ? rgb(0xa58c52) : rgb(0x453d52));
}

Rgba ink_for(Look look) {
    return look == Look::resting ? rgb(0xd2cce2) : colour::ivory;
}

float button_height(const MenuState& state) {
    return std::round(26 + 22 * text_zoom(state.settings));
}

Widget button(Choice choice, Rect box) {
    const auto paint = [label = choice.label, live = static_cast<bool>(choice.press)](
                           const Pen& pen, Rect at, Look look) {
        draw_face(pen, at, look);
        write(pen, {named(label, live ? ink_for(look) : colour::dim)}, at.centre(),
              {21, at.width - 24, Align::centre});
    };
    return {.label = std::move(choice.label),
            .box = box,
            .paint = paint,
            .press = std::move(choice.press),
            .help = std::move(choice.help)};
}

void add_button_row(Page& page, std::vector<Choice> choices, Rect box) {
    constexpr float gap = 14;
    const float step = std::floor(std::min(300.F, (box.width + gap) / real(choices.size())));
    float x = std::round(box.centre().x - (step * real(choices.size()) - gap) / 2);
    for (Choice& choice : choices) {
        page.widgets.push_back(button(std::move(choice), {x, box.y, step - gap, box.height}));
        x += step;
    }
}

Rect add_bottom_buttons(Page& page, const MenuState& state, std::vector<Choice> choices) {
    constexpr float gap = 18;
    const float height = button_height(state);
    add_button_row(page, std::move(choices),
                   {page_body.x, page_body.bottom() - height, page_body.width, height});
    return {page_body.x, page_body.y, page_body.width, page_body.height - height - gap};
}

void add_menu_column(Page& page, const MenuState& state, std::vector<Choice> choices, Rect box) {
    const float step = std::floor(
        std::min(38 + 30 * text_zoom(state.settings), box.height / real(choices.size())));
    for (Choice& choice : choices) {
        page.widgets.push_back({.label = choice.label,
                                .box = {box.x, box.y, box.width, step - 4},
                                .paint = painting(draw_menu_entry, choice),
                                .press = choice.press,
                                .help = std::move(choice.help)});
        box.y += step;
    }
}

Rect add_tabs(Page& page, MenuState& state, const std::vector<std::string>& labels) {
    const float height = button_height(state) - 8;
    const float width = std::floor(page_body.width / real(labels.size()));
    for (std::size_t tab = 0; tab < labels.size(); ++tab) {
        const bool open = tab == state.visits.back().tab;
        const auto paint = [label = labels[tab], open](const Pen& pen, Rect box, Look look) {
            if (look == Look::focused) {
                draw_face(pen, box, look);
            }
            const float rule = open ? 3 : 1;
            pen.canvas.fill(Rect{box.x, box.bottom() - rule, box.width, rule},
                            open ? colour::gold : colour::trim);
            write(pen, {named(label, open ? colour::gold : ink_for(look))}, box.centre(),
                  {22, box.width - 16, Align::centre});
        };
        const auto press = [&state, tab] {
            state.visits.back() = {.screen = state.visits.back().screen, .focus = tab, .tab = tab};
        };
        const Rect box{page_body.x + width * real(tab), page_body.y - 6, width, height};
        page.widgets.push_back({labels[tab], box, paint, press});
    }
    page.tabs = labels.size();
    page.first_focus = page.widgets.size();
    return {page_body.x, page_body.y + height + 10, page_body.width,
            page_body.height - height - 10};
}

void add_list(Page& page, MenuState& state, List list, float least_step,
              const std::function<std::vector<Widget>(std::size_t, Rect)>& row_at) {
    const float gap = list.across ? 16 : row_gap;
    const float length = (list.across ? list.viewport.width : list.viewport.height) + gap;
    list.in_view = static_cast<std::size_t>(std::max(1.F, length / least_step));
    // A short list's rows grow a little toward filling their room.
    const float step = std::floor(std::min(
        least_step * 1.35F, length / real(std::clamp<std::size_t>(list.rows, 1, list.in_view))));
    Visit& visit = state.visits.back();
    visit.first_row = std::min(visit.first_row, list.rows - std::min(list.rows, list.in_view));
    visit.selected = std::min(visit.selected, list.rows - std::min<std::size_t>(list.rows, 1));
    page.list = list;
    const Rect& view = list.viewport;
    const float indent = std::max(0.F, std::round((length - step * real(list.rows)) / 2));
    for (std::size_t row = 0; row < list.rows; ++row) {
        const float offset = step * (real(row) - real(visit.first_row));
        const Rect box = list.across
                             ? Rect{view.x + indent + offset, view.y, step - gap, view.height}
                             : Rect{view.x, view.y + offset, view.width, step - gap};
        for (Widget& widget : row_at(row, box)) {
            widget.row = row;
            page.widgets.push_back(std::move(widget));
        }
    }
}

Widget list_row(ListRow row, Rect box, std::function<void()> press) {
    return {row.name, box, painting(draw_list_row, std::move(row)), std::move(press)};
}

Widget dial(Dial dial, Rect box) {
    Widget widget{.label = dial.label, .box = box, .adjust = dial.adjust};
    const DialParts parts = dial_parts(box);
    if (dial.share) {
        widget.grip = {parts.track.x - 10, box.y, parts.track.width + 30, box.height};
        widget.dragged = [slide_to = dial.slide_to, track = parts.track](float x) {
            slide_to(share_of(x - track.x, track.width));
        };
    } else {
        widget.press = [adjust = dial.adjust] { adjust(1); };
    }
    widget.pointed = [adjust = dial.adjust, dragged = widget.dragged, grip = widget.grip,
                      control = parts.control](float x) {
        if (dragged && x >= grip.x && x < grip.right()) {
            dragged(x);
        } else if (x >= control.x && x < control.x + 34) {
            adjust(-1);
        } else if (x >= control.right() - 34 || !dragged) {
            adjust(1);
        }
    };
    widget.paint = painting(draw_dial, std::move(dial));
    return widget;
}

} // namespace riposte::ui
