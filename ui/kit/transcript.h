// The words that a frame drew, and where: what a test reads instead of pixels.
#pragma once

#include "render/shapes.h"

#include <string>
#include <vector>

namespace riposte::ui {

struct DrawnText {
    std::string words;
    render::Rect box;
    float opacity = 1;
    bool cut = false;      // there were more words than room
    bool is_plate = false; // it has no words: the box is a plate's
};

using Transcript = std::vector<DrawnText>;

} // namespace riposte::ui
