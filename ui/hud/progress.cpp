// The top right corner: the objective and, with the details, the round.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

Line objective_phrase(const HudFrame& frame) {
    const sim::ObjectiveView& objective = frame.now.objective;
    const sim::Ticks time_left{objective.goal - objective.progress + sim::ticks_per_second - 1};
    switch (objective.kind) {
    case sim::ObjectiveKind::survive:
        return {plain("Hold out for "), strong(clock_text(time_left), colour::gold)};
    case sim::ObjectiveKind::protect: {
        const sim::Figure* ward = sim::find_figure(frame.now, objective.ward);
        if (ward == nullptr) {
            return {};
        }
        Line line{plain(fmt::format("Protect {}  ", sim::fighter_name(frame.stage, ward->entity))),
                  strong(fmt::format("{} / {}", std::max(0, ward->hp), ward->max_hp),
                         frame.pen.signals.party)};
        if (objective.goal > 0) {
            append(line, {plain("  for "), strong(clock_text(time_left), colour::gold)});
        }
        return line;
    }
    case sim::ObjectiveKind::reach:
        return {plain("Reach "),
                strong(row_or_blank(frame.stage.rooms, objective.room).name, colour::gold)};
    case sim::ObjectiveKind::perform:
        return {plain(row_or_blank(frame.stage.encounters, frame.now.encounter).goal + "  "),
                strong(fmt::format("{}\u00a0of\u00a0{}", objective.progress, objective.goal),
                       colour::gold)};
    case sim::ObjectiveKind::defeat_all:
        break;
    }
    return {strong(std::to_string(frame.now.enemies_left), colour::gold),
            plain(frame.now.enemies_left == 1 ? " foe left" : " foes left")};
}

// In the top right corner, on a dark ground no wider than its words.
float draw_corner_line(const HudFrame& frame, GivingWay& part, const Line& line, float top,
                       float size) {
    const Pen& pen = frame.pen;
    if (line.empty()) {
        return top;
    }
    const Type type{size, std::min(corner_width - 16, std::ceil(width_of(pen, line, size)) + 1),
                    Align::right};
    const Rect box{frame.screen.right() - hud_margin - 8 - type.width, top + 2, type.width,
                   std::min(paragraph_height(pen, line, type), 3 * line_height(pen, size))};
    const Rect ground = box.grown({8, 2});
    const Fade fade(pen, giving_way(frame, part, ground));
    draw_dark_ground(pen, ground);
    write_paragraph(pen, line, box, type);
    return ground.bottom() + 4;
}

// The count of foes is the present one, so that it agrees with the objective above it.
Line round_phrase(const HudFrame& frame, sim::Cue cue) {
    auto summary = cue.as<sim::cue::RoundSummary>();
    summary.enemies_left = frame.now.enemies_left;
    cue.what = summary;
    return with_numbers_apart(
        {strong(fmt::format("ROUND {}\n", summary.round), colour::gold),
         plain(sim::round_summary_text(frame.stage, cue, frame.memory.viewer))});
}

// How to see more: the details and, once they are held, what each thing means.
Line details_prompt(const HudFrame& frame) {
    if (frame.view.seats.empty()) {
        return {};
    }
    const Prompts& prompts = frame.view.seats.front().prompts;
    if (frame.view.holds_details) {
        return {key_span(prompts.of(Control::next_target)), quiet("  Explain each thing")};
    }
    return {quiet("Hold  "), key_span(prompts.of(Control::details)),
            quiet(frame.details ? "  to explain" : "  for details")};
}

} // namespace

float draw_progress(const HudFrame& frame) {
    Overhangs& parts = frame.overhangs;
    float y =
        draw_corner_line(frame, parts.objective, objective_phrase(frame), frame.screen.y + 14, 15);
    if (!frame.view.status.empty()) {
        y = draw_corner_line(frame, parts.status, {strong(frame.view.status)}, y, 13);
    }
    y = draw_corner_line(frame, parts.prompt, details_prompt(frame), y, 12);
    if (frame.details && frame.memory.round) {
        y = draw_corner_line(frame, parts.round, round_phrase(frame, *frame.memory.round), y, 13);
    }
    return y;
}

} // namespace riposte::ui
