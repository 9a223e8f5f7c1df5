#include "ui/menus/focus.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace riposte::ui {
namespace {

// How far `to` lies ahead of `from`, and how far off to the side; boxes that face each other are
// not off at all.
struct Bearing {
    float ahead = 0;
    float aside = 0;
};

Bearing bearing_of(Rect from, Rect to, Point way) {
    const Point between = to.centre() - from.centre();
    const bool level = way.y == 0;
    const float off = std::abs(level ? between.y : between.x);
    const float reach = (level ? from.height + to.height : from.width + to.width) / 2;
    const float depth = (level ? from.width + to.width : from.height + to.height) / 2;
    return {glm::dot(between, way) - depth + 1, std::max(0.F, off - reach + 1) * 4 + off / 1000};
}

template <class Cost> const Widget* cheapest(const Page& page, Cost cost_of) {
    const Widget* best = nullptr;
    float least = 0;
    for (const Widget& widget : page.widgets) {
        const std::optional<float> cost = cost_of(widget);
        if (cost && (best == nullptr || *cost < least)) {
            best = &widget;
            least = *cost;
        }
    }
    return best;
}

const Widget* nearest_in_row(const Page& page, std::size_t row, Rect from) {
    return cheapest(page, [&](const Widget& widget) {
        return widget.row == row ? std::optional(glm::distance(widget.box.centre(), from.centre()))
                                 : std::nullopt;
    });
}

} // namespace

const Widget* focused_widget(const Page& page, const Visit& visit) {
    if (page.widgets.empty()) {
        return nullptr;
    }
    return &page.widgets[std::min(visit.focus.value_or(page.first_focus), page.widgets.size() - 1)];
}

bool in_view(const Page& page, const Visit& visit, const Widget& widget) {
    return !widget.row ||
           (*widget.row >= visit.first_row && *widget.row < visit.first_row + page.list.in_view);
}

void focus_on(const Page& page, Visit& visit, const Widget& widget) {
    visit.focus = static_cast<std::size_t>(&widget - page.widgets.data());
    if (widget.row) {
        const std::size_t row = *widget.row;
        visit.selected = row;
        visit.first_row =
            std::clamp(visit.first_row, row + 1 - std::min(row + 1, page.list.in_view), row);
    }
}

const Widget* neighbour(const Page& page, const Visit& visit, Point way) {
    const Widget* from = focused_widget(page, visit);
    if (from == nullptr) {
        return nullptr;
    }
    if (way.y > 0 && from->below && *from->below < page.widgets.size()) {
        return &page.widgets[*from->below];
    }
    const float along_list = page.list.across ? way.x : way.y;
    if (from->row && along_list != 0) {
        const std::size_t row = along_list > 0 ? *from->row + 1 : *from->row - 1;
        if (const Widget* next = nearest_in_row(page, row, from->box)) {
            return next;
        }
    }
    const Widget* next = cheapest(page, [&](const Widget& widget) {
        const Bearing bearing = bearing_of(from->box, widget.box, way);
        const bool reachable = bearing.ahead >= 0 && in_view(page, visit, widget) &&
                               (way.x == 0 || bearing.aside < 1 || page.is_scene);
        return reachable ? std::optional(bearing.ahead + bearing.aside) : std::nullopt;
    });
    if (next == nullptr) {
        next = cheapest(page, [&](const Widget& widget) {
            const Bearing bearing = bearing_of(from->box, widget.box, -way);
            return bearing.ahead >= 0 && bearing.aside < 1
                       ? std::optional(bearing.aside - bearing.ahead)
                       : std::nullopt;
        });
    }
    const bool onto_tabs = next != nullptr && way.y != 0 && next < page.widgets.data() + page.tabs;
    return onto_tabs ? &page.widgets[visit.tab] : next;
}

const Widget* widget_at(const Page& page, const Visit& visit, Point pointer) {
    const auto found = std::ranges::find_if(page.widgets, [&](const Widget& widget) {
        return in_view(page, visit, widget) && widget.box.contains(pointer);
    });
    return found != page.widgets.end() ? &*found : nullptr;
}

int scroll_wanted(const Page& page, const Visit& visit, Point pointer) {
    const List& list = page.list;
    const Rect bar = scroll_bar_of(list);
    if (list.rows <= list.in_view || !bar.inset(-7).contains(pointer)) {
        return 0;
    }
    const float share = list.across ? share_of(pointer.x - bar.x, bar.width)
                                    : share_of(pointer.y - bar.y, bar.height);
    return static_cast<int>(
        std::lround(share * real(list.rows) - real(list.in_view) / 2 - real(visit.first_row)));
}

void scroll_by(const Page& page, Visit& visit, int rows) {
    const List& list = page.list;
    if (list.rows <= list.in_view) {
        return;
    }
    visit.first_row = static_cast<std::size_t>(std::clamp(
        static_cast<int>(visit.first_row) + rows, 0, static_cast<int>(list.rows - list.in_view)));
    const Widget* focused = focused_widget(page, visit);
    if (focused != nullptr && !in_view(page, visit, *focused)) {
        const std::size_t row =
            std::clamp(*focused->row, visit.first_row, visit.first_row + list.in_view - 1);
        focus_on(page, visit, *nearest_in_row(page, row, focused->box));
    }
}

} // namespace riposte::ui
