// Which widget has the focus, and where an arrow, a pointer or a wheel takes it.
#pragma once

#include "ui/menus/page.h"

namespace riposte::ui {

const Widget* focused_widget(const Page& page, const Visit& visit); // null on an empty page
bool in_view(const Page& page, const Visit& visit, const Widget& widget);

// Gives it the focus, and scrolls it into view.
void focus_on(const Page& page, Visit& visit, const Widget& widget);
// The next widget along `way`, or the one at the far side when there is none. It may be null.
const Widget* neighbour(const Page& page, const Visit& visit, Point way);
const Widget* widget_at(const Page& page, const Visit& visit, Point pointer);
// How many rows a click there scrolls the list by: none, unless it is on the scroll bar.
int scroll_wanted(const Page& page, const Visit& visit, Point pointer);
void scroll_by(const Page& page, Visit& visit, int rows);

} // namespace riposte::ui
