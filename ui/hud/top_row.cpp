// What hangs on the back wall: the log, the objective, the round summary and a boss's bar.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

constexpr float top_edge = 13;
constexpr sim::Ticks announcement_life{170};
constexpr sim::Ticks round_life{240};
constexpr std::size_t errors_listed = 6;

Rgba tone_colour(const Pen& pen, sim::Tone tone) {
    switch (tone) {
    case sim::Tone::damage:
        return pen.signals.attack;
    case sim::Tone::danger:
        return mixed(pen.signals.foe, colour::ivory, 0.2F);
    case sim::Tone::guard:
        return pen.signals.guard;
    case sim::Tone::brace:
        return action_colour(pen, sim::Action::brace);
    case sim::Tone::reposition:
        return pen.signals.reposition;
    case sim::Tone::heal:
        return pen.signals.party;
    case sim::Tone::state:
        return colour::morale;
    default:
        return pen.signals.disengage;
    }
}

Line log_phrase(const Pen& pen, const LogEntry& entry, bool newest) {
    const sim::Narration& said = entry.narration;
    const bool loud = said.priority == sim::Priority::high;
    const Font font = loud && newest ? Font::bold : Font::regular;
    const Rgba ink = newest ? colour::ivory : loud ? colour::text : colour::quiet;
    Line line;
    std::size_t done = 0;
    for (const sim::Highlight& part : said.highlights) {
        line.push_back({said.text.substr(done, part.begin - done), ink, font});
        line.push_back(
            {said.text.substr(part.begin, part.length), tone_colour(pen, part.tone), font});
        done = part.begin + part.length;
    }
    line.push_back({said.text.substr(done), ink, font});
    if (entry.repeats > 1) {
        line.push_back(quiet(fmt::format("  ×{}", entry.repeats)));
    }
    return line;
}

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
                strong(look_in(frame.stage.rooms, objective.room).name, colour::gold)};
    case sim::ObjectiveKind::perform:
        return {plain(look_in(frame.stage.encounters, frame.now.encounter).goal + "  "),
                strong(fmt::format("{} of {}", objective.progress, objective.goal), colour::gold)};
    case sim::ObjectiveKind::defeat_all:
        break;
    }
    return {strong(std::to_string(frame.now.enemies_left), colour::gold),
            plain(frame.now.enemies_left == 1 ? " foe left" : " foes left")};
}

} // namespace

float draw_log(const HudFrame& frame, float width) {
    const Pen& pen = frame.pen;
    const float indent = 22 * pen.zoom;
    const float step = line_height(pen, 14);
    float y = top_edge;
    for (const LogEntry& entry : frame.memory.log) {
        const Fade fade(pen, fading(frame, entry.tick, log_life));
        pen.canvas.icon(entry.narration.glyph, {hud_margin + 9 * pen.zoom, y + step / 2},
                        17 * pen.zoom, tone_colour(pen, entry.narration.tone));
        y += write_paragraph(pen, log_phrase(pen, entry, &entry == &frame.memory.log.back()),
                             {hud_margin + indent + 2, y, width - indent, 2 * step},
                             {.size = 14, .rimmed = true});
    }
    return y;
}

float draw_progress(const HudFrame& frame, float width) {
    const Pen& pen = frame.pen;
    const HudMemory& memory = frame.memory;
    const float step = line_height(pen, 14);
    float y = top_edge;
    const auto put = [&](const Line& line, float size) {
        y += write_paragraph(pen, line, {render::screen_width - 18 - width, y, width, 2 * step},
                             {size, width, Align::right, true});
    };
    put(objective_phrase(frame), 14);
    if (!frame.view.status.empty()) {
        put({quiet(frame.view.status)}, 13);
    }
    if (const float opacity = fading(frame, memory.round_at, round_life); opacity > 0) {
        const Fade fade(pen, opacity);
        put({strong(fmt::format("ROUND {}   ", memory.round), colour::gold),
             plain(memory.round_text)},
            13);
    }
    return y;
}

const sim::Figure* boss_in(const HudFrame& frame, sim::RoomId room) {
    for (const sim::Figure& figure : frame.now.figures) {
        if (figure.side == sim::Side::enemies && figure.status == sim::Status::fighting &&
            (!room || figure.room == room) && actor_of(frame, figure).role == sim::Role::boss) {
            return &figure;
        }
    }
    return nullptr;
}

float draw_boss_bar(const HudFrame& frame, const sim::Figure& boss) {
    constexpr std::size_t most_phase_pips = 8;
    const Pen& pen = frame.pen;
    const sim::ActorLook& actor = actor_of(frame, boss);
    const float name_row = 27 * pen.zoom;
    const float phase_row = line_height(pen, 11) + 6;
    const Rect box{hud_centre - 200, 8, 400, name_row + 14 + phase_row};
    const Rect inner{box.x + 16, box.y + name_row, box.width - 32, 11};
    draw_plate(pen, box, pen.signals.foe);
    write(pen, {named(actor.name)}, {hud_centre, box.y + name_row * 0.53F},
          {20, inner.width, Align::centre});
    draw_bar(pen, inner, health_bar(frame, boss));

    const float y = inner.bottom() + phase_row / 2 + 1;
    const std::size_t phases =
        std::min(most_phase_pips, 1 + std::max<std::size_t>(actor.phase_names.size(), boss.phase));
    for (std::size_t phase = 0; phase < phases; ++phase) {
        draw_diamond(pen, {inner.x + 5 + 13 * real(phase), y}, 5,
                     phase <= boss.phase ? pen.signals.foe : rgb(0x453f5e));
    }
    const float numbers = write(pen, {quiet(fmt::format("{} / {}", boss.hp, boss.max_hp))},
                                {inner.right(), y}, {11, 110, Align::right});
    const bool has_name = boss.phase > 0 && boss.phase <= actor.phase_names.size() &&
                          !actor.phase_names[boss.phase - 1U].empty();
    const float indent = 13 * real(phases) + 5;
    write_caption(pen,
                  has_name ? actor.phase_names[boss.phase - 1U]
                           : fmt::format("Phase {}", boss.phase + 1),
                  {inner.x + indent, y}, {10, inner.width - indent - numbers - 8});
    return box.bottom();
}

void draw_announcement(const HudFrame& frame, float top) {
    const Pen& pen = frame.pen;
    const Announcement& announcement = frame.memory.announcement;
    const float opacity = fading(frame, announcement.tick, announcement_life);
    if (opacity <= 0 || announcement.title.empty() || frame.view.turn) {
        return;
    }
    const Fade fade(pen, opacity);
    const float title_row = 40 * pen.zoom;
    pen.canvas.glow({hud_centre, top + title_row}, {420, 80 * pen.zoom},
                    faded(colour::night, 0.95F));
    write(pen, {named(announcement.title)}, {hud_centre, top + title_row / 2},
          {36, 900, Align::centre, true});
    draw_flourish(pen, {hud_centre, top + title_row + 4}, 420);
    write_paragraph(pen, {plain(announcement.detail)},
                    {hud_centre - 400, top + title_row + 12, 800, 2 * line_height(pen, 16)},
                    {16, 800, Align::centre, true});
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
    const Type type{.size = 13, .width = 700};
    const float head = line_height(pen, 15) + 18;
    const float height = std::min(paragraph_height(pen, body, type), 460 - top - head);
    const Rect box{hud_centre - 370, top, 740, head + height + 18};
    draw_plate(pen, box, colour::warning);
    write(pen,
          {strong("The pack did not reload. ", colour::warning),
           quiet("The last good one plays on.")},
          {box.x + 20, box.y + head / 2 + 1}, {15, type.width});
    draw_rule(pen, {box.x + 20, box.y + head}, type.width);
    write_paragraph(pen, body, {box.x + 20, box.y + head + 7, type.width, height}, type);
}

} // namespace riposte::ui
