// The three columns that the HUD leaves empty, between its top row and its bottom one.
#pragma once

#include "render/shapes.h"

namespace riposte::ui {

struct FreeRoom {
    render::Rect left;
    render::Rect middle;
    render::Rect right;
};

} // namespace riposte::ui
