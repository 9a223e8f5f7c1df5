// The replay viewer's bar.
#include "ui/hud/frame.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>
#include <cmath>
#include <fmt/format.h>
#include <span>

namespace riposte::ui {
namespace {

constexpr sim::Ticks transport_skip{5 * sim::ticks_per_second};

struct TransportBoxes {
    Rect whole;
    Rect track;
    Rect leave;
};

TransportBoxes boxes_of(const Transport& transport) {
    const Rect whole{hud_centre - transport_width / 2, transport.screen_bottom - hud_foot - 80,
                     transport_width, 80};
    const Rect track{whole.x + 20, whole.y + 30, transport_width - 40, 6};
    return {whole, track, {track.right() - 112, whole.y + 3, 112, 22}};
}

struct TransportKey {
    TransportAction action;
    SDL_Scancode key;
    SDL_GameControllerButton pad_button;
    std::string_view cap; // a letter has none, since it depends on the keyboard's layout
    sim::Ticks skip;      // seek
};

namespace keys {
using enum TransportAction;
constexpr TransportKey play{play_or_pause, SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A, "Space"};
constexpr TransportKey back{step_back, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, "←"};
constexpr TransportKey step{step_forward, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                            "→"};
constexpr TransportKey slow{slower, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "↓"};
constexpr TransportKey fast{faster, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, "↑"};
constexpr TransportKey dump{dump_state, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_Y};
constexpr TransportKey away{leave, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B, "Esc"};
constexpr TransportKey rewind{seek, SDL_SCANCODE_PAGEUP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "PgUp",
                              -transport_skip};
constexpr TransportKey skip{seek, SDL_SCANCODE_PAGEDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                            "PgDn", transport_skip};
constexpr TransportKey start{seek, SDL_SCANCODE_HOME, SDL_CONTROLLER_BUTTON_INVALID, "Home",
                             sim::long_ago};
constexpr TransportKey end{seek, SDL_SCANCODE_END, SDL_CONTROLLER_BUTTON_INVALID, "End",
                           sim::forever};
constexpr std::array all{play, back, step, slow, fast, dump, away, rewind, skip, start, end};
} // namespace keys

struct TransportButton {
    TransportKey key;
    std::string_view label;
    float width;
};

constexpr std::array<TransportButton, 6> technical_buttons{{
    {keys::back, "Back", 84},
    {keys::play, "Play", 116},
    {keys::step, "Step", 84},
    {keys::slow, "Slower", 96},
    {keys::fast, "Faster", 96},
    {keys::dump, "Dump", 84},
}};

constexpr std::array<TransportButton, 5> plain_buttons{{
    {keys::rewind, "Rewind", 124},
    {keys::play, "Play", 112},
    {keys::skip, "Skip", 104},
    {keys::slow, "Slower", 110},
    {keys::fast, "Faster", 110},
}};

TransportRequest request_of(const Transport& transport, const TransportKey& key) {
    return {key.action, transport.tick + key.skip};
}

std::vector<std::pair<TransportButton, Rect>> buttons_of(const Transport& transport) {
    const TransportBoxes boxes = boxes_of(transport);
    using Row = std::span<const TransportButton>;
    std::vector<std::pair<TransportButton, Rect>> placed;
    float x = boxes.track.x;
    for (const TransportButton& button :
         transport.technical ? Row{technical_buttons} : Row{plain_buttons}) {
        placed.emplace_back(button, Rect{x + 2, boxes.whole.y + 46, button.width - 4, 27});
        x += button.width;
    }
    return placed;
}

Span prompt_of(const Transport& transport, const TransportKey& key) {
    if (transport.pad) {
        return key_span(input_name(pad_input(key.pad_button), *transport.pad));
    }
    return key_span(key.cap.empty() ? input_name(key_input(key.key)) : std::string(key.cap));
}

void draw_transport_heading(const Pen& pen, const Transport& transport) {
    const TransportBoxes boxes = boxes_of(transport);
    const float y = boxes.whole.y + 15;
    Line clock{strong(clock_text(transport.tick)), quiet(" / " + clock_text(transport.length))};
    if (transport.technical) {
        append(clock,
               {quiet("    tick "), strong(std::to_string(transport.tick.value), colour::text)});
    }
    write(pen, clock, {boxes.track.x, y}, {12, 250});
    write(pen,
          {quiet(transport.playing ? "Playing at " : "Paused, speed "),
           strong(percent_text(transport.speed_percent), colour::gold)},
          {boxes.leave.x - 12, y}, {12, 176, Align::right});
    write(pen, {prompt_of(transport, keys::away), plain("  Leave…")}, {boxes.leave.right(), y},
          {12, boxes.leave.width, Align::right});
}

} // namespace

std::optional<TransportRequest> transport_at(const Transport& transport, float x, float y) {
    const TransportBoxes boxes = boxes_of(transport);
    for (const auto& [button, box] : buttons_of(transport)) {
        if (box.contains({x, y})) {
            return request_of(transport, button.key);
        }
    }
    if (boxes.leave.contains({x, y})) {
        return TransportRequest{TransportAction::leave};
    }
    if (boxes.track.inset(-10).contains({x, y})) {
        const float share = share_of(x - boxes.track.x, boxes.track.width);
        return TransportRequest{
            TransportAction::seek,
            {static_cast<int>(std::lround(share * real(transport.length.value)))}};
    }
    return std::nullopt;
}

std::optional<TransportRequest> transport_for(const Transport& transport, Input input,
                                              bool repeated) {
    using enum TransportAction;
    for (const TransportKey& key : keys::all) {
        // A pad must not write a file with a button that the bar does not show.
        const bool by_pad =
            input == pad_input(key.pad_button) && (key.action != dump_state || transport.technical);
        const bool repeats =
            key.action != play_or_pause && key.action != dump_state && key.action != leave;
        if ((input == key_input(key.key) || by_pad) && (repeats || !repeated)) {
            return request_of(transport, key);
        }
    }
    return std::nullopt;
}

void draw_transport(const Pen& pen, const Transport& transport) {
    const TransportBoxes boxes = boxes_of(transport);
    draw_plate(pen, boxes.whole);
    draw_transport_heading(pen, transport);
    const float share = share_of(transport.tick.value, transport.length.value);
    draw_bar(pen, boxes.track, {share, colour::gold});
    const Point knob{std::round(boxes.track.x + boxes.track.width * share), boxes.track.centre().y};
    draw_diamond(pen, knob, 9, colour::ink);
    draw_diamond(pen, knob, 7, colour::ivory);
    for (const auto& [button, box] : buttons_of(transport)) {
        const bool pauses =
            button.key.action == TransportAction::play_or_pause && transport.playing;
        pen.canvas.fill(render::chamfered_path(box, 5), colour::well);
        write(pen,
              {prompt_of(transport, button.key),
               plain(fmt::format("  {}", pauses ? "Pause" : button.label))},
              box.centre(), {12, box.width - 8, Align::centre});
    }
    if (transport.technical && !transport.note.empty()) {
        draw_chip(pen, {quiet(transport.note)}, {hud_centre, boxes.whole.y - 6 - 11 * pen.zoom},
                  {12, transport_width, Align::centre});
    }
}

} // namespace riposte::ui
