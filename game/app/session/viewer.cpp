#include "game/app/session/viewer.h"

#include "game/app/menus/fight_screens.h"
#include "game/app/session/starting.h"
#include "game/replay/state_dump.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/log.h"
#include "support/text.h"

#include <SDL_mouse.h>
#include <algorithm>
#include <fmt/core.h>

namespace riposte::game {
namespace {

using Knob = ui::TransportAction;

constexpr std::array viewer_speeds{10, 25, 50, 100, 200, 400, 800};

// The hash is in the name, so the dumps of two runs that differ lie side by side.
void dump_shown_state(App& app) {
    Fight& fight = app.session->fight;
    const std::string folder = data_folder() + "/dumps";
    const std::string path = fmt::format("{}/tick-{}-{}.json", folder, fight.shown_tick().value,
                                         hash_text(fight.timeline().hash_at(fight.shown_tick())));
    const Match* match = fight.match();
    make_folders(folder);
    write_atomically(path, match != nullptr ? dump_state(*match) : dump_choreography(fight.seen()));
    log_info("wrote " + path);
    app.view.notices.post("Wrote " + path);
}

int next_speed(int percent, Knob way) {
    if (way == Knob::faster) {
        const auto* above = std::ranges::upper_bound(viewer_speeds, percent);
        return above == viewer_speeds.end() ? percent : *above;
    }
    const auto* same = std::ranges::lower_bound(viewer_speeds, percent);
    return same == viewer_speeds.begin() ? percent : *(same - 1);
}

void work_transport(App& app, ui::TransportRequest request) {
    Fight& fight = app.session->fight;
    Pace& pace = app.session->pace;
    switch (request.action) {
    case Knob::play_or_pause:
        pace.paused = !pace.paused;
        if (!pace.paused && fight.shown_tick() == fight.timeline().last_tick()) {
            seek_to(app, fight.timeline().first_tick());
        }
        break;
    case Knob::step_back:
    case Knob::step_forward:
        pace.paused = true;
        seek_to(app, fight.shown_tick() + sim::Ticks{request.action == Knob::step_back ? -1 : 1});
        break;
    case Knob::slower:
    case Knob::faster:
        pace.speed_percent = next_speed(pace.speed_percent, request.action);
        break;
    case Knob::dump_state:
        attempt(app, [&app] { dump_shown_state(app); });
        break;
    case Knob::seek:
        seek_to(app, request.tick);
        break;
    case Knob::leave:
        open_pause(app);
        break;
    }
}

void point_at_transport(App& app, const Signal& signal) {
    Session& session = *app.session;
    const bool left = signal.input == ui::mouse_input(SDL_BUTTON_LEFT);
    const auto request = ui::transport_at(transport_of(app), signal.point.x, signal.point.y);
    const bool on_bar = request && request->action == Knob::seek;
    if (left && signal.kind == SignalKind::released) {
        session.scrubbing = false;
    } else if (left && request) {
        session.scrubbing = on_bar;
        work_transport(app, *request);
    } else if (signal.kind == SignalKind::pointed && session.scrubbing && on_bar) {
        work_transport(app, *request);
    }
}

} // namespace

ui::Transport transport_of(App& app) {
    Session& session = *app.session;
    const bool on_pad = app.controls.device == ui::Device::pad;
    const Timeline& timeline = session.fight.timeline();
    const sim::Ticks tick = session.fight.shown_tick();
    return {.tick = tick,
            .length = timeline.last_tick(),
            .playing = !session.pace.paused,
            .speed_percent = session.pace.speed_percent,
            .note = hash_text(timeline.hash_at(tick)) +
                    (timeline.can_simulate() ? "" : " (not re-simulated)"),
            .technical = !on_pad || app.view.inspector.is_open(),
            .pad = on_pad ? std::optional(app.menu_data.pad_make) : std::nullopt};
}

void control_viewer(App& app, const Signal& signal) {
    if (is_from_mouse(signal)) {
        point_at_transport(app, signal);
        return;
    }
    const bool repeated = signal.kind == SignalKind::repeated;
    if (signal.kind != SignalKind::pressed && !repeated) {
        return;
    }
    if (const auto request = ui::transport_for(transport_of(app), signal.input, repeated)) {
        work_transport(app, *request);
    }
}

} // namespace riposte::game
