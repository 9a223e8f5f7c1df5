// What hangs on the back wall: the log, the objective, the round summary and a boss's bar.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

constexpr float top_edge = 13;
constexpr sim::Ticks round_life{240};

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

bool parts_two_numbers(std::string_view text, std::size_t at) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    return at > 0 && at + 2 < text.size() && (text[at] == ',' || text[at] == '.') &&
           text[at + 1] == ' ' && is_digit(text[at - 1]) && is_digit(text[at + 2]);
}

// At a glance "for 5, 1 stopped." has one number, so it is drawn "for 5 (1 stopped)." The two may
// be in different spans.
Line with_numbers_apart(Line line) {
    std::string whole;
    for (const Span& span : line) {
        whole += span.text;
    }
    std::size_t at = 0;
    std::size_t opens = std::string::npos;
    std::size_t closes = std::string::npos;
    for (Span& span : line) {
        std::string shown;
        for (const char letter : span.text) {
            if (closes == std::string::npos && parts_two_numbers(whole, at) &&
                whole.find('.', at + 1) != std::string::npos) {
                opens = at + 2;
                closes = whole.find('.', opens);
            } else {
                shown += at == opens ? "(" : at == closes ? ")" : "";
                shown += letter;
            }
            ++at;
        }
        span.text = std::move(shown);
    }
    return line;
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
    return with_numbers_apart(std::move(line));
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
                strong(row_or_blank(frame.stage.rooms, objective.room).name, colour::gold)};
    case sim::ObjectiveKind::perform:
        return {plain(row_or_blank(frame.stage.encounters, frame.now.encounter).goal + "  "),
                strong(fmt::format("{} of {}", objective.progress, objective.goal), colour::gold)};
    case sim::ObjectiveKind::defeat_all:
        break;
    }
    return {strong(std::to_string(frame.now.enemies_left), colour::gold),
            plain(frame.now.enemies_left == 1 ? " foe left" : " foes left")};
}

struct LogRow {
    const LogEntry* entry = nullptr;
    Line line;
    float height = 0;
};

// When wrapped lines would reach down into the room, the least weighty of the older ones go.
std::vector<LogRow> log_rows(const HudFrame& frame, Type type) {
    const Pen& pen = frame.pen;
    const float step = line_height(pen, type.size);
    const float room = step * real(pen.zoom > 1.15F ? log_lines : log_lines + 1);
    std::vector<LogRow> rows;
    float height = 0;
    for (const LogEntry& entry : frame.memory.log) {
        Line line = log_phrase(pen, entry, &entry == &frame.memory.log.back());
        const float tall = std::min(paragraph_height(pen, line, type), 2 * step);
        rows.push_back({&entry, std::move(line), tall});
        height += tall;
    }
    while (height > room) {
        const auto least =
            std::ranges::min_element(rows.begin(), rows.end() - 1, {}, [](const LogRow& row) {
                return row.entry->narration.priority;
            });
        height -= least->height;
        rows.erase(least);
    }
    return rows;
}

// Where a line of the top right corner goes: two rows at most, and no wider than its words.
Rect corner_box(const Pen& pen, const Line& line, float top, Type type) {
    type.width = std::min(type.width, std::ceil(width_of(pen, line, type.size)) + 1);
    return {render::screen_width - 18 - type.width, top, type.width,
            std::min(paragraph_height(pen, line, type), 2 * line_height(pen, type.size))};
}

float draw_corner_line(const HudFrame& frame, GivingWay& part, const Line& line, float top,
                       Type type) {
    const Rect box = corner_box(frame.pen, line, top, type);
    const Fade fade(frame.pen, giving_way(frame, part, box));
    return top + write_paragraph(frame.pen, line, box, type);
}

// It is read out to a friend letter by letter, so it has a plate.
float draw_status(const HudFrame& frame, float top, float width) {
    const Pen& pen = frame.pen;
    const Line line{strong(frame.view.status)};
    const Type type{13, width, Align::right};
    const Rect box = corner_box(pen, line, top + 3, type);
    const Rect plate{box.x - 8, box.y - 1, box.width + 16, box.height + 2};
    const Fade fade(pen, giving_way(frame, frame.overhangs.status, plate));
    pen.canvas.fill(render::chamfered_path(plate, 5), colour::night);
    pen.canvas.outline(render::chamfered_path(plate, 5), 1, colour::trim);
    write_paragraph(pen, line, box, type);
    return plate.bottom() + 2;
}

} // namespace

float draw_log(const HudFrame& frame, float width) {
    const Pen& pen = frame.pen;
    const float indent = 22 * pen.zoom;
    const Type type{.size = 14, .width = width - indent, .rimmed = true};
    float y = top_edge;
    std::size_t place = 0;
    for (const auto& [entry, line, height] : log_rows(frame, type)) {
        const Rect box{hud_margin, y, indent + std::min(type.width, width_of(pen, line, type.size)),
                       height};
        const Fade fade(pen, fading(frame, entry->tick, log_life) *
                                 giving_way(frame, frame.overhangs.log.at(place++), box));
        pen.canvas.icon(entry->narration.glyph,
                        {hud_margin + 9 * pen.zoom, y + line_height(pen, type.size) / 2},
                        17 * pen.zoom, tone_colour(pen, entry->narration.tone));
        y += write_paragraph(pen, line, {hud_margin + indent + 2, y, type.width, height}, type);
    }
    return y;
}

float draw_progress(const HudFrame& frame, float width) {
    const HudMemory& memory = frame.memory;
    float y = draw_corner_line(frame, frame.overhangs.objective, objective_phrase(frame), top_edge,
                               {14, width, Align::right, true});
    if (!frame.view.status.empty()) {
        y = draw_status(frame, y, width - 8);
    }
    if (const float opacity = fading(frame, memory.round_at, round_life); opacity > 0) {
        const Fade fade(frame.pen, opacity);
        const Line line =
            with_numbers_apart({strong(fmt::format("ROUND {}   ", memory.round), colour::gold),
                                plain(memory.round_text)});
        y = draw_corner_line(frame, frame.overhangs.round, line, y,
                             {13, width, Align::right, true});
    }
    return y;
}

const sim::Figure* boss_in(const HudFrame& frame, sim::RoomId room) {
    for (const sim::Figure& figure : frame.now.figures) {
        if (figure.side == sim::Side::enemies && figure.presence == sim::Presence::fighting &&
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
    const float morale_row = 4 + 14 * pen.zoom;
    const Rect box{hud_centre - 200, 8, 400, name_row + 10 + morale_row + phase_row};
    const Rect inner{box.x + 80, box.y + name_row, box.width - 96, 11};
    const Fade fade(pen, giving_way(frame, frame.overhangs.boss_bar, box));
    draw_plate(pen, box, pen.signals.foe);
    draw_medallion(pen, actor, {box.x + 41, box.centre().y}, 28, colour::foe_ring);
    write(pen, {named(actor.name)}, {inner.x, box.y + name_row * 0.53F}, {21, inner.width});
    draw_bar(pen, inner, health_bar(frame, boss));
    draw_morale(frame, boss, {inner.x, inner.bottom() + 1, inner.width, morale_row});

    const float y = inner.bottom() + morale_row + phase_row / 2 - 3;
    const std::size_t phases =
        std::min(most_phase_pips, 1 + std::max<std::size_t>(actor.phase_names.size(), boss.phase));
    for (std::size_t phase = 0; phase < phases; ++phase) {
        draw_diamond(pen, {inner.x + 5 + 13 * real(phase), y}, 5,
                     phase <= boss.phase ? pen.signals.foe : rgb(0x453f5e));
    }
    const float numbers = write(pen, {quiet(fmt::format("{} / {}", boss.hp, boss.max_hp))},
                                {inner.right(), y}, {11, 110, Align::right});
    const float indent = 13 * real(phases) + 5;
    write_caption(pen, phase_name_or(actor, boss.phase, fmt::format("Phase {}", boss.phase + 1)),
                  {inner.x + indent, y}, {10, inner.width - indent - numbers - 8});
    return box.bottom();
}

} // namespace riposte::ui
