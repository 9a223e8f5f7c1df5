// The latest events in words, which show with the details.
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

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

struct LogRow {
    const LogEntry* entry = nullptr;
    Line line;
    float height = 0;
};

// When they do not all fit, the least weighty of the older ones go.
std::vector<LogRow> log_rows(const HudFrame& frame, Type type, float room) {
    const Pen& pen = frame.pen;
    std::vector<LogRow> rows;
    float height = 0;
    for (const LogEntry& entry : frame.memory.log) {
        Line line = log_phrase(pen, entry, &entry == &frame.memory.log.back());
        const float tall = std::min(paragraph_height(pen, line, type), room);
        rows.push_back({&entry, std::move(line), tall});
        height += tall;
    }
    while (height > room && rows.size() > 1) {
        const auto least =
            std::ranges::min_element(rows.begin(), rows.end() - 1, {}, [](const LogRow& row) {
                return row.entry->narration.priority;
            });
        height -= least->height;
        rows.erase(least);
    }
    return rows;
}

} // namespace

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

void draw_log(const HudFrame& frame, Rect room) {
    const Pen& pen = frame.pen;
    const float indent = 22 * pen.zoom;
    const Type type{.size = 13, .width = room.width - indent - 8};
    float y = room.y;
    std::size_t place = 0;
    for (const auto& [entry, line, height] : log_rows(frame, type, room.height)) {
        const Rect box{room.x, y, indent + 8 + std::min(type.width, width_of(pen, line, type.size)),
                       height};
        const Fade fade(pen, fading(frame, entry->tick, log_life) *
                                 giving_way(frame, frame.overhangs.log.at(place++), box));
        pen.canvas.fill(box, faded(colour::night, 0.72F));
        pen.canvas.icon(entry->narration.glyph,
                        {room.x + 11 * pen.zoom, y + line_height(pen, type.size) / 2},
                        16 * pen.zoom, tone_colour(pen, entry->narration.tone));
        write_paragraph(pen, line, {room.x + indent + 2, y, type.width, height}, type);
        y += height;
    }
}

} // namespace riposte::ui
