// The real game on SDL's dummy driver, worked through SDL's event queue as a player works it.
#pragma once

#include "game/app/loop/loop.h"
#include "tests/game/app/home.h"

#include <SDL_gamecontroller.h>
#include <SDL_keycode.h>
#include <SDL_mouse.h>

union SDL_Event;

namespace riposte::game {

inline constexpr const char* yard_path = "tests/game/app/yard.yaml";

SharedPack yard_pack();
FightPlan yard_plan(std::string_view encounter);

class Rig {
public:
    explicit Rig(int width = 320, int height = 180,
                 render::AudioOutput audio = render::AudioOutput::none);

    void fight(std::string_view encounter); // in the yard
    void frames(int count, double fps = 60);
    void wait(double seconds);
    // False if it does not come about within `seconds` of game time.
    bool run_until(const std::function<bool()>& condition, double seconds = 30);

    void push(SDL_Event event);
    void key(SDL_Scancode code, bool down, SDL_Keycode printed = SDLK_UNKNOWN);
    void tap(SDL_Scancode code);
    void mouse(render::Point pixel, int button, bool down);
    void click(render::Point pixel, int button = SDL_BUTTON_LEFT);
    void window_event(int what);
    // Presses `next` until the focus is on the item whose label starts so. False if it never is.
    bool focus_on(std::string_view label, const std::function<void()>& next);
    bool choose(std::string_view label); // with the arrow keys and Enter

    const sim::Choreography& seen();
    const sim::Figure& figure(int player = 0);
    sim::Ticks tick() { return seen().tick; }
    render::Point pixel_of(sim::Vec2 floor);
    std::string hud_words(); // all that the HUD says now
    bool hud_says(std::string_view words);
    // The presses that have reached the simulation.
    [[nodiscard]] int presses(sim::Action action) const;
    [[nodiscard]] int notices_with(std::string_view words) const;

    App app;
    std::vector<sim::Command> commands;
    std::vector<sim::Cue> cues;
};

struct UsbId {
    std::uint16_t vendor = 0;
    std::uint16_t product = 0;
};

class VirtualPad {
public:
    explicit VirtualPad(Rig& rig, UsbId model = {});
    ~VirtualPad() { unplug(); }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    // Each runs a frame, since SDL sees a pad only when it is polled.
    void plug();
    void unplug();
    void tap(SDL_GameControllerButton button);
    void tilt(SDL_GameControllerAxis axis, double share);

    int rumbles = 0;

private:
    Rig& rig_;
    UsbId model_;
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace riposte::game
