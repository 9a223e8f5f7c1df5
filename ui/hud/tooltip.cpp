// The plate that explains one thing on the HUD.
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {

void draw_tooltip(const HudFrame& frame) {
    constexpr float margin = 14;
    constexpr float gap = 14;
    const Pen& pen = frame.pen;
    const Rect about = frame.tooltip.about;
    const auto& [heading, text, accent] = frame.tooltip.meaning;
    if (heading.empty()) {
        return;
    }
    const float widest = std::max(width_of(pen, heading, 15), width_of(pen, text, 13));
    const Type type{.size = 13, .width = std::min(300 * pen.zoom, std::ceil(widest) + 1)};
    const float head = line_height(pen, 15) + 10;
    const float body =
        width_of(pen, text, 13) > 0 ? std::min(paragraph_height(pen, text, type), 260.F) : 0;
    const Point size{type.width + 2 * margin, head + body + 10};
    const bool fits_above = about.y - gap - size.y > frame.screen.y;
    const Rect box{std::clamp(about.centre().x - size.x / 2, frame.screen.x + hud_margin,
                              frame.screen.right() - hud_margin - size.x),
                   fits_above ? about.y - gap - size.y : about.bottom() + gap, size.x, size.y};
    if (frame.tooltip.chosen) {
        pen.canvas.outline(render::rounded_path(about.inset(-2), 6), 5, colour::ink);
        pen.canvas.outline(render::rounded_path(about.inset(-2), 6), 2, colour::ivory);
    }
    hide_words_under(pen, box);
    draw_plate(pen, box, accent);
    write(pen, heading, {box.x + margin, box.y + head / 2 + 3}, {15, type.width});
    if (body > 0) {
        write_paragraph(pen, text, {box.x + margin, box.y + head, type.width, body}, type);
    }
}

} // namespace riposte::ui
