#include "tests/game/app/rig.h"

#include "game/app/session/hud_view.h"
#include "game/match/danger.h"

#include <SDL.h>
#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

AppOptions rig_options(int width, int height, render::AudioOutput audio) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // No real pad has this id, so SDL hides them all. It never hides a virtual one.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xffff/0xffff",
                            SDL_HINT_OVERRIDE);
    return {.window = {.display = Display::none, .width = width, .height = height},
            .audio = audio,
            .settings_path = settings_path()};
}

} // namespace

SharedPack yard_pack() {
    static const SharedPack pack = load_pack(yard_path);
    return pack;
}

FightPlan yard_plan(std::string_view encounter) {
    return {.pack = yard_pack(), .setup = {.encounter = encounter_named(*yard_pack(), encounter)}};
}

Rig::Rig(int width, int height, render::AudioOutput audio)
    : app(rig_options(width, height, audio)) {
    app.probes.after_tick = [this](std::span<const sim::Command> ran) {
        commands.insert(commands.end(), ran.begin(), ran.end());
        cues.insert(cues.end(), seen().cues.begin(), seen().cues.end());
    };
}

void Rig::fight(std::string_view encounter) {
    app.mode->start_fight(yard_plan(encounter));
    commands.clear();
    cues.clear();
    run_frame(app, 0);
}

void Rig::frames(int count, double fps) {
    for (int frame = 0; frame < count; ++frame) {
        present(app);
        run_frame(app, 1 / fps);
    }
}

void Rig::wait(double seconds) {
    run_until([] { return false; }, seconds);
}

bool Rig::run_until(const std::function<bool()>& condition, double seconds) {
    constexpr double fps = 10; // the fewest frames that lose no time
    for (int frame = 0; frame < seconds * fps && !condition(); ++frame) {
        frames(1, fps);
    }
    return condition();
}

void Rig::push(SDL_Event event) {
    SDL_PushEvent(&event);
}

void Rig::key(SDL_Scancode code, bool down, SDL_Keycode printed) {
    push({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                  .windowID = SDL_GetWindowID(app.view.window.handle()),
                  .state = static_cast<Uint8>(down),
                  .keysym = {.scancode = code,
                             .sym = printed != 0 ? printed : SDL_GetKeyFromScancode(code)}}});
}

void Rig::tap(SDL_Scancode code) {
    key(code, true);
    key(code, false);
}

void Rig::mouse(render::Point pixel, int button, bool down) {
    const auto x = static_cast<int>(pixel.x);
    const auto y = static_cast<int>(pixel.y);
    push({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    push({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = static_cast<Uint8>(button),
                     .state = static_cast<Uint8>(down),
                     .x = x,
                     .y = y}});
}

void Rig::click(render::Point pixel, int button) {
    mouse(pixel, button, true);
    mouse(pixel, button, false);
}

void Rig::window_event(int what) {
    push({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
}

bool Rig::focus_on(std::string_view label, const std::function<void()>& next) {
    constexpr int longest_menu = 40;
    for (int step = 0; step < longest_menu; ++step) {
        frames(1);
        if (app.menus.focused_label().starts_with(label)) {
            return true;
        }
        next();
    }
    return false;
}

bool Rig::choose(std::string_view label) {
    const bool found = focus_on(label, [this] { tap(SDL_SCANCODE_DOWN); }) ||
                       focus_on(label, [this] { tap(SDL_SCANCODE_RIGHT); });
    if (found) {
        tap(SDL_SCANCODE_RETURN);
        run_frame(app, 0);
    }
    return found;
}

const sim::Choreography& Rig::seen() {
    return app.session()->fight.seen();
}

const sim::Figure& Rig::figure(int player) {
    const sim::Figure* found =
        figure_of(seen(), sim::PlayerId::at(static_cast<std::size_t>(player)));
    if (found == nullptr) {
        throw std::logic_error("that player has no fighter");
    }
    return *found;
}

render::Point Rig::pixel_of(sim::Vec2 floor) {
    return app.view.canvas.to_pixel(app.view.scene.to_screen(floor));
}

std::string Rig::hud_words() {
    ui::Transcript drawn;
    app.view.hud.draw(app.view.canvas, hud_view(*app.session()), app.settings, app.seconds, &drawn);
    std::string words;
    for (const ui::DrawnText& text : drawn) {
        words += text.words;
    }
    return words;
}

bool Rig::hud_says(std::string_view words) {
    return hud_words().find(words) != std::string::npos;
}

int Rig::presses(sim::Action action) const {
    return static_cast<int>(std::ranges::count_if(commands, [action](const sim::Command& command) {
        const auto* press = command.if_is<sim::command::Press>();
        return press != nullptr && press->action == action;
    }));
}

int Rig::notices_with(std::string_view words) const {
    return static_cast<int>(
        std::ranges::count_if(app.view.notices.pending(), [words](const auto& notice) {
            return notice.text.find(words) != std::string::npos;
        }));
}

VirtualPad::VirtualPad(Rig& rig, UsbId model) : rig_(rig), model_(model) {
    plug();
}

void VirtualPad::plug() {
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.vendor_id = model_.vendor;
    pad.product_id = model_.product;
    pad.userdata = this;
    pad.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
        static_cast<VirtualPad*>(self)->rumbles += low > 0 ? 1 : 0;
        return 0;
    };
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
        SDL_JoystickSetVirtualAxis(joystick_, trigger, SDL_JOYSTICK_AXIS_MIN);
    }
    rig_.frames(1);
}

void VirtualPad::unplug() {
    if (joystick_ == nullptr) {
        return;
    }
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
    SDL_JoystickClose(std::exchange(joystick_, nullptr));
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    rig_.frames(1);
}

void VirtualPad::tap(SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(joystick_, button, SDL_PRESSED);
    SDL_PumpEvents();
    SDL_JoystickSetVirtualButton(joystick_, button, SDL_RELEASED);
    rig_.frames(1);
}

void VirtualPad::tilt(SDL_GameControllerAxis axis, double share) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    rig_.frames(1);
}

} // namespace riposte::game
