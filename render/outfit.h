// What a fighter has that its figure may not have been drawn with.
#pragma once

#include "render/canvas.h"

#include <string>

namespace riposte::render {

struct Outfit {
    std::string held; // gear, or a figure whose weapon it is
    std::string worn; // gear
    std::size_t phase = 0;
    bool disarmed = false;
};

// Canvas::figure, in that outfit.
void draw_figure(Canvas& canvas, const sim::ActorLook& actor, const Outfit& outfit, Point ground,
                 float zoom, std::string_view pose = "idle", Facing facing = Facing::right);

} // namespace riposte::render
