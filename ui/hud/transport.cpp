// The replay viewer's bar.
#include "ui/hud/frame.h"

#include <cmath>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

constexpr Rect transport_box{hud_centre - transport_width / 2, hud_floor - 80, transport_width, 80};
constexpr Rect transport_track{transport_box.x + 20, transport_box.y + 30, transport_width - 40, 6};

struct TransportButton {
    TransportAction action;
    std::string_view key;
    std::string_view label;
    float width;
};

constexpr std::array<TransportButton, 6> transport_buttons{{
    {TransportAction::step_back, "←", "Back", 84},
    {TransportAction::play_or_pause, "Space", "Play", 116},
    {TransportAction::step_forward, "→", "Step", 84},
    {TransportAction::slower, "↓", "Slower", 96},
    {TransportAction::faster, "↑", "Faster", 96},
    {TransportAction::dump_state, "D", "Dump", 84},
}};

Rect transport_button_box(std::size_t index) {
    float x = transport_track.x;
    for (std::size_t before = 0; before < index; ++before) {
        x += transport_buttons[before].width;
    }
    return {x + 2, transport_box.y + 46, transport_buttons[index].width - 4, 27};
}

} // namespace

std::optional<TransportRequest> transport_at(const Transport& transport, float x, float y) {
    for (std::size_t index = 0; index < transport_buttons.size(); ++index) {
        if (transport_button_box(index).contains({x, y})) {
            return TransportRequest{transport_buttons[index].action};
        }
    }
    if (transport_track.inset(-10).contains({x, y})) {
        const float share = share_of(x - transport_track.x, transport_track.width);
        return TransportRequest{
            TransportAction::seek,
            {static_cast<int>(std::lround(share * real(transport.length.value)))}};
    }
    return std::nullopt;
}

void draw_transport(const Pen& pen, const Transport& transport) {
    draw_plate(pen, transport_box);
    const float y = transport_box.y + 15;
    write(pen,
          {strong(clock_text(transport.tick)), quiet(" / " + clock_text(transport.length)),
           quiet("    tick "), strong(std::to_string(transport.tick.value), colour::text)},
          {transport_track.x, y}, {12, 380});
    write(pen,
          {quiet(transport.playing ? "Playing at " : "Paused, speed "),
           strong(percent_text(transport.speed_percent), colour::gold)},
          {transport_track.right(), y}, {12, 170, Align::right});
    const float share = share_of(transport.tick.value, transport.length.value);
    draw_bar(pen, transport_track, {share, colour::gold});
    const Point knob{std::round(transport_track.x + transport_track.width * share),
                     transport_track.centre().y};
    draw_diamond(pen, knob, 9, colour::ink);
    draw_diamond(pen, knob, 7, colour::ivory);
    for (std::size_t index = 0; index < transport_buttons.size(); ++index) {
        const TransportButton& button = transport_buttons[index];
        const Rect box = transport_button_box(index);
        const bool pauses = button.action == TransportAction::play_or_pause && transport.playing;
        pen.canvas.fill(render::chamfered_path(box, 5), colour::well);
        write(pen,
              {key_span(std::string(button.key)),
               plain(fmt::format("  {}", pauses ? "Pause" : button.label))},
              box.centre(), {12, box.width - 8, Align::centre});
    }
    if (!transport.note.empty()) {
        draw_chip(pen, {quiet(transport.note)}, {hud_centre, transport_box.y - 6 - 11 * pen.zoom},
                  {12, transport_width, Align::centre});
    }
}

} // namespace riposte::ui
