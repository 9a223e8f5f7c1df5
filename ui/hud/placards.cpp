// What is put up over the fight for a while: an announcement, and the errors of a failed reload.
#include "ui/hud/frame.h"

#include "render/boss.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr sim::Ticks announcement_life = render::phase_title_life;
constexpr std::size_t errors_listed = 6;

// Unlike a fight's title it never gives way, since the boss that it is about always lies under it.
float draw_phase_title(const Pen& pen, const Announcement& phase, float top) {
    const Line title{named(phase.title, rgb(0xffd9c2))};
    const Line detail{plain(phase.detail)};
    const float title_size = 28 / pen.zoom;
    const float widest = std::max(width_of(pen, title, title_size), width_of(pen, detail, 14));
    const Type type{14, std::min(centre_width - 56, std::ceil(widest) + 1), Align::centre};
    const float words =
        phase.detail.empty() ? 0 : std::min(paragraph_height(pen, detail, type), 90.F);
    const Rect box{hud_centre - type.width / 2 - 28, top, type.width + 56, 46 + words};
    draw_plate(pen, box, pen.signals.foe);
    write(pen, title, {hud_centre, top + 22}, {title_size, type.width, Align::centre});
    if (words > 0) {
        write_paragraph(pen, detail, {box.x + 28, top + 39, type.width, words}, type);
    }
    return box.bottom();
}

} // namespace

float draw_announcement(const HudFrame& frame, float top) {
    const Pen& pen = frame.pen;
    const Announcement& announcement = frame.memory.announcement;
    const float opacity = fading(frame, announcement.tick, announcement_life);
    if (opacity <= 0 || announcement.title.empty() || frame.view.turn) {
        return top;
    }
    if (announcement.of_phase) {
        const Fade fade(pen, opacity);
        return draw_phase_title(pen, announcement, top);
    }
    // The title is large already, and at a larger size would reach down into the fight.
    constexpr float title_row = 40;
    const float title_size = 36 / pen.zoom;
    const Line detail{plain(announcement.detail)};
    const Type type{16, centre_width, Align::centre, true};
    const float width = std::max(width_of(pen, {named(announcement.title)}, title_size),
                                 std::min(centre_width, width_of(pen, detail, 16)));
    const float words = std::clamp(paragraph_height(pen, detail, type), line_height(pen, 16),
                                   2 * line_height(pen, 16));
    const Rect box{hud_centre - width / 2, top, width, title_row + 12 + words};
    const Fade fade(pen, opacity * giving_way(frame, frame.overhangs.announcement, box));
    pen.canvas.glow(box.centre(), {420, box.height}, faded(colour::night, 0.95F));
    write(pen, {named(announcement.title)}, {hud_centre, top + title_row / 2},
          {title_size, centre_width, Align::centre, true});
    draw_flourish(pen, {hud_centre, top + title_row + 4}, 420);
    write_paragraph(pen, detail,
                    {hud_centre - centre_width / 2, top + title_row + 12, centre_width, words},
                    type);
    return box.bottom();
}

void draw_pack_errors(const HudFrame& frame, float top) {
    const Pen& pen = frame.pen;
    const std::vector<std::string>& errors = frame.view.pack_errors;
    Line body;
    for (std::size_t index = 0; index < std::min(errors.size(), errors_listed); ++index) {
        body.push_back(plain((index == 0 ? "" : "\n") + errors[index]));
    }
    if (errors.size() > errors_listed) {
        body.push_back(quiet(fmt::format("\n{} more: riposte check lists them all.",
                                         errors.size() - errors_listed)));
    }
    const Type type{.size = 13, .width = centre_width - 40};
    const float head = line_height(pen, 15) + 18;
    const float height = std::min(paragraph_height(pen, body, type), 460 - top - head);
    const Rect box{hud_centre - centre_width / 2, top, centre_width, head + height + 18};
    draw_plate(pen, box, colour::warning);
    write(pen,
          {strong("The pack did not reload. ", colour::warning),
           quiet("The last good one plays on.")},
          {box.x + 20, box.y + head / 2 + 1}, {15, type.width});
    draw_rule(pen, {box.x + 20, box.y + head}, type.width);
    write_paragraph(pen, body, {box.x + 20, box.y + head + 7, type.width, height}, type);
}

} // namespace riposte::ui
