// Empties SDL's queue: the window's own events are dealt with, and the rest become signals.
#include "game/app/flow/library.h"
#include "game/app/loop/input.h"
#include "game/app/session/seating.h"

#include <SDL.h>
#include <fmt/format.h>

namespace riposte::game {
namespace {

Signal mouse_signal(App& app, SignalKind kind, int x, int y) {
    app.controls.mouse_points = render::Point(x, y);
    return {.kind = kind, .point = *cursor_of(app)};
}

Signal key_signal(const SDL_KeyboardEvent& key) {
    const bool down = key.type == SDL_KEYDOWN;
    const SignalKind press = key.repeat != 0 ? SignalKind::repeated : SignalKind::pressed;
    return {.kind = down ? press : SignalKind::released,
            .input = ui::key_input(key.keysym.scancode)};
}

// The other habit for fullscreen, which no binding can take away.
bool is_alt_enter(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_RETURN &&
           (event.key.keysym.mod & KMOD_LALT) != 0;
}

std::optional<Signal> signal_of(App& app, const SDL_Event& event) {
    if (std::optional<std::string> text = app.controls.typing.read(event)) {
        return Signal{.kind = SignalKind::typed, .text = std::move(*text)};
    }
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_signal(event.key);
    case SDL_MOUSEMOTION:
        return mouse_signal(app, SignalKind::pointed, event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        Signal signal = mouse_signal(app, down ? SignalKind::pressed : SignalKind::released,
                                     event.button.x, event.button.y);
        signal.input = ui::mouse_input(event.button.button);
        return signal;
    }
    case SDL_MOUSEWHEEL:
        return Signal{.kind = SignalKind::scrolled,
                      .point = render::Point(event.wheel.x, event.wheel.y)};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return Signal{.kind = event.cbutton.state == SDL_PRESSED ? SignalKind::pressed
                                                                 : SignalKind::released,
                      .input = ui::pad_input(event.cbutton.button),
                      .pad = event.cbutton.which};
    case SDL_CONTROLLERAXISMOTION:
        return app.controls.pads.read_axis(event.caxis);
    default:
        return std::nullopt;
    }
}

// The close button quits, unless a host must first be asked about friends. Twice is an answer.
void close_window(App& app) {
    if (app.session() != nullptr && app.mode->source().has_company() &&
        app.menus.screen() != ui::Screen::confirm) {
        app.mode->open_pause();
        if (app.menus.asks_before_quitting()) {
            app.view.window.raise();
            return;
        }
    }
    app.quitting = app.mode->may_quit();
    if (!app.quitting) {
        app.view.window.raise();
    }
}

// The releases of keys and mouse buttons go to another window. A pad's still come here.
void lose_focus(App& app) {
    std::erase_if(app.controls.held, [](const Signal& held) { return !held.pad; });
    app.controls.menu_keys.let_go();
    if (Session* session = app.session()) {
        follow_held(*session);
    }
    app.mode->pause_for_absence();
}

void plug_pad(App& app, int device_index) {
    Controls& controls = app.controls;
    const std::optional<SeatIndex> seat = controls.pads.plug(device_index);
    if (seat && app.session() != nullptr) {
        pad_returned(*app.session(), *seat);
    }
    if (seat) {
        app.view.notices.post(fmt::format("Player {}'s pad is back.", *seat + 1));
    }
    const PadId pad = SDL_JoystickGetDeviceInstanceID(device_index);
    if (seat ? *seat == 0 : controls.pads.may_take_first_seat(pad)) {
        controls.device = ui::Device::pad;
        controls.pad_make = controls.pads.make_of(pad);
    }
}

void unplug_pad(App& app, PadId pad) {
    Controls& controls = app.controls;
    const std::optional<SeatIndex> seat = controls.pads.unplug(pad);
    const bool was_in_use = controls.device == ui::Device::pad;
    std::erase_if(controls.held, [pad](const Signal& held) { return held.pad == pad; });
    controls.menu_keys.let_go();
    if (!controls.pads.has_pad(0)) {
        controls.device = controls.desk_device;
    }
    if (!seat || app.session() == nullptr) {
        return;
    }
    app.view.notices.post(fmt::format("Player {}'s pad is unplugged.", *seat + 1),
                          ui::Tone::warning);
    pad_lost(*app.session(), *seat);
    if (*seat == 0 && was_in_use) {
        app.mode->pause_for_absence();
    }
}

void follow_window(App& app, const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_CLOSE:
        close_window(app);
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
        app.minimised = true;
        lose_focus(app);
        // A replay or a bot's fight is worth watching from another window, but not unseen.
        if (app.attended && app.session() != nullptr && app.session()->cover == Cover::none) {
            try_pause(*app.session());
        }
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        lose_focus(app);
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        app.minimised = false;
        break;
    default:
        break;
    }
}

void follow_system(App& app, const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT:
        app.quitting = true;
        break;
    case SDL_WINDOWEVENT:
        follow_window(app, event.window);
        break;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        app.view.canvas.reset();
        break;
    case SDL_JOYDEVICEADDED:
        if (const std::optional<std::string> notice = unmapped_pad_notice(event.jdevice.which)) {
            warn(app.view, *notice);
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_pad(app, event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug_pad(app, event.cdevice.which);
        break;
    default:
        break;
    }
}

void suit_the_desktop(App& app) {
    View& view = app.view;
    const std::optional<render::Rect> field = app.menus.field_box();
    app.menus.set_composing(app.controls.typing.composing());
    view.window.ask_desktop_for(
        {.stays_awake = app.session() != nullptr && !app.session()->pace.paused &&
                        !app.menus.screen() && !app.minimised,
         .shows_pointer = app.controls.device != ui::Device::pad || view.inspector.is_open(),
         .field_pixels =
             field ? render::bounds_of({view.canvas.to_pixel({field->x, field->y}),
                                        view.canvas.to_pixel({field->right(), field->bottom()})})
                   : app.mode->field_pixels()});
}

} // namespace

void read_events(App& app) {
    app.mode->sync_menus();
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        const bool taken = app.view.inspector.handle(event, app.menus.screen().has_value()) ||
                           (!is_alt_enter(event) && app.mode->take_event(event));
        follow_system(app, event);
        if (event.type == SDL_DROPFILE) {
            const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
            if (!taken) { // or it could replace the very pack that is being edited
                attempt(app.view, [&] { install_dropped(app, path.get()); });
            }
        }
        const std::optional<Signal> signal = signal_of(app, event);
        if (!signal || taken) {
            continue;
        }
        if (!is_alt_enter(event)) {
            route_signal(app, *signal);
        } else if (signal->kind == SignalKind::pressed) {
            toggle_fullscreen(app);
        }
    }
    if (!app.menus.screen()) {
        app.controls.menu_keys.let_go();
    } else if (const auto repeated = app.controls.menu_keys.repeat(app.seconds)) {
        work_menus(app, *repeated);
    }
    suit_the_desktop(app);
}

} // namespace riposte::game
