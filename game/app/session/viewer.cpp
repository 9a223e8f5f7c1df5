#include "game/app/session/viewer.h"

#include "game/replay/state_dump.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/log.h"
#include "support/text.h"

#include <SDL_mouse.h>
#include <algorithm>
#include <fmt/format.h>

namespace riposte::game {
namespace {

using Button = ui::TransportAction;

constexpr std::array viewer_speeds{10, 25, 50, 100, 200, 400, 800};

// The hash is in the name, so the dumps of two runs that differ lie side by side.
void dump_shown_state(Session& session) {
    Fight& fight = session.fight;
    const std::string folder = data_folder() + "/dumps";
    const std::string path = fmt::format("{}/tick-{}-{}.json", folder, fight.shown_tick().value,
                                         hash_text(fight.timeline().hash_at(fight.shown_tick())));
    const Match* match = fight.match();
    make_folders(folder);
    write_atomically(path, match != nullptr ? dump_state(*match) : dump_choreography(fight.seen()));
    log_info("wrote " + path);
    session.view.notices.post("Wrote " + path);
}

int next_speed(int percent, Button way) {
    if (way == Button::faster) {
        const auto* above = std::ranges::upper_bound(viewer_speeds, percent);
        return above == viewer_speeds.end() ? percent : *above;
    }
    const auto* same = std::ranges::lower_bound(viewer_speeds, percent);
    return same == viewer_speeds.begin() ? percent : *(same - 1);
}

// True for Leave, which is the menus' to deal with.
bool work_transport(Session& session, ui::TransportRequest request) {
    Fight& fight = session.fight;
    Pace& pace = session.pace;
    switch (request.action) {
    case Button::play_or_pause:
        pace.paused = !pace.paused;
        if (!pace.paused && fight.shown_tick() == fight.timeline().last_tick()) {
            seek_to(session, fight.timeline().first_tick());
        }
        break;
    case Button::step_back:
    case Button::step_forward:
        pace.paused = true;
        seek_to(session,
                fight.shown_tick() + sim::Ticks{request.action == Button::step_back ? -1 : 1});
        break;
    case Button::slower:
    case Button::faster:
        pace.speed_percent = next_speed(pace.speed_percent, request.action);
        break;
    case Button::dump_state:
        attempt(session.view, [&session] { dump_shown_state(session); });
        break;
    case Button::seek:
        seek_to(session, request.tick);
        break;
    case Button::leave:
        return true;
    }
    return false;
}

bool point_at_transport(Session& session, const Signal& signal) {
    const bool left = signal.input == ui::mouse_input(SDL_BUTTON_LEFT);
    const auto request = ui::transport_at(transport_of(session), signal.point.x, signal.point.y);
    const bool on_bar = request && request->action == Button::seek;
    if (left && signal.kind == SignalKind::released) {
        session.scrubbing = false;
    } else if (left && request) {
        session.scrubbing = on_bar;
        return work_transport(session, *request);
    } else if (signal.kind == SignalKind::pointed && session.scrubbing && on_bar) {
        work_transport(session, *request);
    }
    return false;
}

} // namespace

ui::Transport transport_of(Session& session) {
    const bool on_pad = session.controls.device == ui::Device::pad;
    const Timeline& timeline = session.fight.timeline();
    const sim::Ticks tick = session.fight.shown_tick();
    return {.tick = tick,
            .length = timeline.last_tick(),
            .playing = !session.pace.paused,
            .speed_percent = session.pace.speed_percent,
            .note = session.view.inspector.is_open()
                        ? hash_text(timeline.hash_at(tick)) +
                              (timeline.can_simulate() ? "" : " (not re-simulated)")
                        : "",
            .technical = !on_pad || session.view.inspector.is_open(),
            .pad = on_pad ? std::optional(session.controls.pad_make) : std::nullopt,
            .screen_bottom = session.view.canvas.visible().bottom()};
}

bool control_viewer(Session& session, const Signal& signal) {
    if (is_from_mouse(signal)) {
        return point_at_transport(session, signal);
    }
    const bool repeated = signal.kind == SignalKind::repeated;
    if (signal.kind != SignalKind::pressed && !repeated) {
        return false;
    }
    const auto request = ui::transport_for(transport_of(session), signal.input, repeated);
    return request && work_transport(session, *request);
}

} // namespace riposte::game
