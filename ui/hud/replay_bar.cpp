// The replay viewer's bar.
#include "ui/hud/frame.h"

#include <SDL_gamecontroller.h>
#include <cmath>
#include <fmt/core.h>
#include <span>

namespace riposte::ui {
namespace {

constexpr Rect transport_box{hud_centre - transport_width / 2, hud_floor - 80, transport_width, 80};
constexpr Rect transport_track{transport_box.x + 20, transport_box.y + 30, transport_width - 40, 6};
constexpr Rect leave_box{transport_track.right() - 112, transport_box.y + 3, 112, 22};

struct TransportButton {
    TransportAction action;
    std::string_view key;
    int pad_button;
    std::string_view label;
    float width;
    sim::Ticks skip; // seek
};

constexpr std::array<TransportButton, 6> technical_buttons{{
    {TransportAction::step_back, "←", SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Back", 84},
    {TransportAction::play_or_pause, "Space", SDL_CONTROLLER_BUTTON_A, "Play", 116},
    {TransportAction::step_forward, "→", SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Step", 84},
    {TransportAction::slower, "↓", SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Slower", 96},
    {TransportAction::faster, "↑", SDL_CONTROLLER_BUTTON_DPAD_UP, "Faster", 96},
    {TransportAction::dump_state, "D", SDL_CONTROLLER_BUTTON_Y, "Dump", 84},
}};

constexpr std::array<TransportButton, 5> plain_buttons{{
    {TransportAction::seek, "PgUp", SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "Rewind", 124,
     -transport_skip},
    {TransportAction::play_or_pause, "Space", SDL_CONTROLLER_BUTTON_A, "Play", 112},
    {TransportAction::seek, "PgDn", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "Skip", 104,
     transport_skip},
    {TransportAction::slower, "↓", SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Slower", 110},
    {TransportAction::faster, "↑", SDL_CONTROLLER_BUTTON_DPAD_UP, "Faster", 110},
}};

std::vector<std::pair<TransportButton, Rect>> buttons_of(const Transport& transport) {
    using Row = std::span<const TransportButton>;
    std::vector<std::pair<TransportButton, Rect>> placed;
    float x = transport_track.x;
    for (const TransportButton& button :
         transport.technical ? Row{technical_buttons} : Row{plain_buttons}) {
        placed.emplace_back(button, Rect{x + 2, transport_box.y + 46, button.width - 4, 27});
        x += button.width;
    }
    return placed;
}

Span prompt_of(const Transport& transport, std::string_view key, int pad_button) {
    return key_span(transport.pad ? input_name(pad_input(pad_button), *transport.pad)
                                  : std::string(key));
}

void draw_transport_heading(const Pen& pen, const Transport& transport) {
    const float y = transport_box.y + 15;
    Line clock{strong(clock_text(transport.tick)), quiet(" / " + clock_text(transport.length))};
    if (transport.technical) {
        append(clock,
               {quiet("    tick "), strong(std::to_string(transport.tick.value), colour::text)});
    }
    write(pen, clock, {transport_track.x, y}, {12, 250});
    write(pen,
          {quiet(transport.playing ? "Playing at " : "Paused, speed "),
           strong(percent_text(transport.speed_percent), colour::gold)},
          {leave_box.x - 12, y}, {12, 176, Align::right});
    write(pen, {prompt_of(transport, "Esc", SDL_CONTROLLER_BUTTON_B), plain("  Leave…")},
          {leave_box.right(), y}, {12, leave_box.width, Align::right});
}

} // namespace

std::optional<TransportRequest> transport_at(const Transport& transport, float x, float y) {
    for (const auto& [button, box] : buttons_of(transport)) {
        if (box.contains({x, y})) {
            return TransportRequest{button.action, transport.tick + button.skip};
        }
    }
    if (leave_box.contains({x, y})) {
        return TransportRequest{TransportAction::leave};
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
    draw_transport_heading(pen, transport);
    const float share = share_of(transport.tick.value, transport.length.value);
    draw_bar(pen, transport_track, {share, colour::gold});
    const Point knob{std::round(transport_track.x + transport_track.width * share),
                     transport_track.centre().y};
    draw_diamond(pen, knob, 9, colour::ink);
    draw_diamond(pen, knob, 7, colour::ivory);
    for (const auto& [button, box] : buttons_of(transport)) {
        const bool pauses = button.action == TransportAction::play_or_pause && transport.playing;
        pen.canvas.fill(render::chamfered_path(box, 5), colour::well);
        write(pen,
              {prompt_of(transport, button.key, button.pad_button),
               plain(fmt::format("  {}", pauses ? "Pause" : button.label))},
              box.centre(), {12, box.width - 8, Align::centre});
    }
    if (transport.technical && !transport.note.empty()) {
        draw_chip(pen, {quiet(transport.note)}, {hud_centre, transport_box.y - 6 - 11 * pen.zoom},
                  {12, transport_width, Align::centre});
    }
}

} // namespace riposte::ui
