// The small signs on and over a card: gear, states and statuses.
#include "render/badge.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr float badge_gap = 4;
constexpr float gear_radius = 13;

// One row of large badges, or else two of middling ones, or else as many small as it takes.
float badge_size(std::size_t count, float width) {
    for (const auto& [size, rows] : {std::pair{36.F, 1.F}, {28.F, 2.F}}) {
        if (real(count) <= rows * std::floor(width / (size + badge_gap))) {
            return size;
        }
    }
    return 22;
}

// Gear's icons come in frames of their own. A glyph in a disc stands in for a missing one.
Rect draw_gear_disc(const Pen& pen, const std::string& icon, const char* otherwise, Point centre) {
    if (icon.empty() || !pen.canvas.icon(icon, centre, 2 * gear_radius + 4)) {
        draw_disc(pen, centre, gear_radius + 1.5F, colour::ink);
        draw_disc(pen, centre, gear_radius, {rgb(0x3a3556), rgb(0x1d1a30)});
        pen.canvas.outline(render::ellipse_path(centre, Point{gear_radius}), 1.2F, colour::trim);
        pen.canvas.icon(otherwise, centre, 17, colour::text);
    }
    return render::box_around(centre, Point{gear_radius});
}

} // namespace

void draw_weapon(const HudFrame& frame, const sim::Figure& figure, Point centre) {
    const std::string& icon = row_or_blank(frame.stage.weapons, figure.weapon).icon;
    explain(frame, draw_gear_disc(frame.pen, icon, "glyph_attack", centre),
            [&] { return weapon_meaning(frame, figure); });
}

void draw_armor(const HudFrame& frame, const sim::Figure& figure, Point centre) {
    // A replay of format 1 does not say what is worn.
    if (const sim::ArmorLook& look = row_or_blank(frame.stage.armor, figure.armor);
        !look.name.empty()) {
        explain(frame, draw_gear_disc(frame.pen, look.icon, "glyph_protect", centre),
                [&] { return armor_meaning(frame, figure); });
    }
}

float draw_badges(const HudFrame& frame, GivingWay& part, const sim::Figure& bearer, Rect foot,
                  bool from_right) {
    const Pen& pen = frame.pen;
    const std::span<const sim::Badge> badges = sim::badges_of(frame.now, bearer.id);
    const auto states = members_of(bearer.states);
    const bool gathered = bearer.gathered_percent >= 100;
    const std::size_t count = badges.size() + states.size() + (gathered ? 1 : 0);
    if (count == 0) {
        return foot.y;
    }
    const float size = badge_size(count, foot.width);
    const float pitch = size + badge_gap;
    const auto columns = static_cast<std::size_t>(std::max(1.F, foot.width / pitch));
    const std::size_t rows = (count + columns - 1) / columns;
    const Point extent = pitch * Point{real(std::min(columns, count)), real(rows)};
    const Rect whole{from_right ? foot.right() - extent.x : foot.x, foot.y - 4 - extent.y, extent.x,
                     extent.y};
    const float opacity = std::max(giving_way(frame, part, whole), 0.4F);
    const Fade fade(pen, frame.details || is_pointed_at(frame, whole) ? 1 : opacity);
    auto next_cell = [&, index = std::size_t{0}]() mutable {
        const std::size_t row = index / columns;
        const float across = pitch * real(index++ % columns);
        return Rect{from_right ? whole.right() - pitch - across : whole.x + across,
                    whole.bottom() - pitch * real(row + 1), pitch, pitch};
    };
    // The statuses come first, since they last longer and so keep their places.
    for (const sim::Badge& badge : badges) {
        const Rect cell = next_cell();
        render::draw_badge(pen.canvas, frame.stage, badge, frame.now.tick, cell.centre(), size,
                           frame.memory.stirs.glow({bearer.id, badge.status}, frame.now.tick));
        explain(frame, cell, [&] { return meaning_of(frame, badge); });
    }
    for (const sim::State state : states) {
        const Rect cell = next_cell();
        pen.canvas.icon(icon_of(state), cell.centre(), size - 4);
        explain(frame, cell, [&] { return meaning_of(frame, state); });
    }
    if (gathered) {
        const Rect cell = next_cell();
        pen.canvas.icon("state_gathered", cell.centre(), size - 4);
        explain(frame, cell, [&] { return gathered_meaning(frame); });
    }
    return whole.y;
}

} // namespace riposte::ui
