// Each signal goes to one place: a function key, the menus, the replay viewer or a player's hands.
#include "game/app/loop/input.h"
#include "game/app/session/hud_view.h"
#include "game/app/session/seating.h"
#include "game/app/session/turn_taking.h"
#include "game/app/session/viewer.h"

#include <SDL_scancode.h>

namespace riposte::game {
namespace {

void follow_device(App& app, const Signal& signal) {
    Controls& controls = app.controls;
    if (signal.kind == SignalKind::released) {
        return;
    }
    if (is_from_mouse(signal)) {
        controls.desk_device = ui::Device::mouse_and_keyboard;
    } else if (!signal.pad && !app.menus.screen() &&
               pressed_control(signal, app.settings.bindings) == ui::Control::attack) {
        controls.desk_device = ui::Device::keyboard;
    }
    controls.device = signal.pad ? ui::Device::pad : controls.desk_device;
    controls.last_pad = signal.pad;
    if (signal.pad) {
        controls.pad_make = controls.pads.make_of(*signal.pad);
    }
}

// A key that the player has bound to something is theirs.
bool work_function_key(App& app, const Signal& signal) {
    if (signal.kind != SignalKind::pressed || app.menus.capturing() ||
        pressed_control(signal, app.settings.bindings)) {
        return false;
    }
    if (is_key(signal, SDL_SCANCODE_F1) && app.session() != nullptr) {
        toggle_inspector(*app.mode);
    } else if (is_key(signal, SDL_SCANCODE_F2) && app.session() != nullptr &&
               (app.view.inspector.is_open() || app.mode->plays_a_draft())) {
        go_to_editor(app, Errand::edit);
    } else if (is_key(signal, SDL_SCANCODE_F5)) {
        app.mode->retry();
    } else if (is_key(signal, SDL_SCANCODE_F11)) {
        toggle_fullscreen(app);
    } else {
        return false;
    }
    return true;
}

bool asks_to_pause(const App& app, const Signal& signal) {
    const std::optional<ui::Control> control = pressed_control(signal, app.settings.bindings);
    return control == ui::Control::pause ||
           (!control && signal.kind == SignalKind::pressed && is_key(signal, SDL_SCANCODE_ESCAPE));
}

void hand_to_seat(App& app, SeatIndex index, const Signal& signal) {
    Session& session = *app.session();
    std::optional<CouchSeat>& seat = session.seats[index];
    // Presses made over a past tick or a countdown would all land at once when time goes on.
    const bool stale = (!session.fight.at_present() || session.ready_seconds > 0) &&
                       signal.kind == SignalKind::pressed;
    if (!seat || seat->bot || stale) {
        return;
    }
    const bool has_mouse = index == 0 && app.controls.device == ui::Device::mouse_and_keyboard;
    seat->hands.set_cursor(has_mouse ? cursor_of(app) : std::nullopt);
    seat->hands.set_prompts(reads_on_offer(session));
    seat->hands.handle(signal, {session.seen(), app.view.scene}, app.settings.bindings,
                       stance_mode(session));
    choose_turn(session, signal);
}

void route_to_fight(App& app, const Signal& signal) {
    Session& session = *app.session();
    const std::optional<SeatIndex> seat = seat_for(session, signal);
    if (!seat) {
        return;
    }
    if (*seat == 0) {
        follow_device(app, signal);
    }
    if (holds_details(session) &&
        pressed_control(signal, app.settings.bindings) == ui::Control::next_target) {
        app.view.hud.explain_next();
        return;
    }
    const bool is_live = session.fight.is_live();
    if (asks_to_pause(app, signal) || (!is_live && control_viewer(session, signal))) {
        app.mode->open_pause();
    } else if (is_live) {
        hand_to_seat(app, *seat, signal);
    }
}

} // namespace

std::optional<render::Point> cursor_of(const App& app) {
    if (!app.controls.mouse_points) {
        return std::nullopt;
    }
    return app.view.canvas.to_logical(app.view.window.to_pixels(*app.controls.mouse_points));
}

void toggle_fullscreen(App& app) {
    app.settings.fullscreen = !app.settings.fullscreen;
    commit_settings(app);
}

void route_signal(App& app, const Signal& signal) {
    if (work_function_key(app, signal)) {
        return;
    }
    if (app.menus.screen()) {
        follow_device(app, signal);
        if (const std::optional<ui::MenuInput> input = app.controls.menu_keys.read(
                signal, app.menus, app.settings.bindings, app.seconds)) {
            work_menus(app, *input);
        }
    } else if (app.session() != nullptr) {
        route_to_fight(app, signal);
    }
    // Last, so that the press that closes a menu is not taken for one held through it.
    note_held(app.controls, signal);
}

} // namespace riposte::game
