// The rows of statuses over a card, and the tooltip of whatever the pointer is on.
#include "render/badge.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr float badge_gap = 3;

// One row of large badges, or else two of middling ones, or else as many small as it takes.
float badge_size(std::size_t count, float width) {
    for (const auto& [size, rows] : {std::pair{34.F, 1.F}, {28.F, 2.F}}) {
        if (real(count) <= rows * std::floor(width / (size + badge_gap))) {
            return size;
        }
    }
    return 23;
}

} // namespace

float draw_badges(const HudFrame& frame, GivingWay& part, sim::FighterId bearer, Rect foot,
                  bool from_right) {
    const std::span<const sim::Badge> badges = sim::badges_of(frame.now, bearer);
    if (badges.empty()) {
        return foot.y;
    }
    const float size = badge_size(badges.size(), foot.width);
    const float pitch = size + badge_gap;
    const auto columns = static_cast<std::size_t>(std::max(1.F, foot.width / pitch));
    const std::size_t rows = (badges.size() + columns - 1) / columns;
    const Point extent = pitch * Point{real(std::min(columns, badges.size())), real(rows)};
    const Rect whole{from_right ? foot.right() - extent.x : foot.x, foot.y - 3 - extent.y, extent.x,
                     extent.y};
    const float opacity = giving_way(frame, part, whole);
    const Fade fade(frame.pen, is_pointed_at(frame, whole) ? 1 : std::max(opacity, 0.4F));
    for (std::size_t index = 0; index < badges.size(); ++index) {
        const sim::Badge& badge = badges[index];
        const std::size_t row = index / columns;
        const float across = pitch * real(index % columns);
        const Rect cell{from_right ? whole.right() - pitch - across : whole.x + across,
                        whole.bottom() - pitch * real(row + 1), pitch, pitch};
        render::draw_badge(frame.pen.canvas, frame.stage, badge, frame.now.tick, cell.centre(),
                           size, frame.memory.stirs.glow({bearer, badge.status}, frame.now.tick));
        if (is_pointed_at(frame, cell)) {
            const sim::StatusLook& look = row_or_blank(frame.stage.statuses, badge.status);
            frame.tooltip = {{cell.x, whole.y, pitch, whole.height},
                             {strong(look.name + "  ")},
                             look.description,
                             render::rgba_of(look.colour)};
            append(frame.tooltip.heading, badge_phrase(badge, frame.now.tick));
        }
    }
    return whole.y;
}

void draw_tooltip(const HudFrame& frame) {
    constexpr float margin = 14;
    const Pen& pen = frame.pen;
    const Tooltip& tip = frame.tooltip;
    if (tip.heading.empty()) {
        return;
    }
    const Line text{plain(tip.text)};
    const float widest = std::max(width_of(pen, tip.heading, 15), width_of(pen, text, 13));
    const Type type{.size = 13, .width = std::min(300 * pen.zoom, std::ceil(widest) + 1)};
    const float head = line_height(pen, 15) + 10;
    const float body = tip.text.empty() ? 0 : std::min(paragraph_height(pen, text, type), 260.F);
    const Point size{type.width + 2 * margin, head + body + 10};
    const Rect box{std::clamp(tip.about.centre().x - size.x / 2, hud_margin,
                              render::screen_width - hud_margin - size.x),
                   std::max(8.F, tip.about.y - 6 - size.y), size.x, size.y};
    draw_plate(pen, box, tip.accent);
    write(pen, tip.heading, {box.x + margin, box.y + head / 2 + 3}, {15, type.width});
    if (body > 0) {
        write_paragraph(pen, text, {box.x + margin, box.y + head, type.width, body}, type);
    }
}

} // namespace riposte::ui
