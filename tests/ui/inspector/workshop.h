// A bot's fight under the inspector, used through SDL events as a designer would use it.
#pragma once

#include "game/match/bot.h"
#include "game/replay/timeline.h"
#include "render/offscreen.h"
#include "ui/inspector/inspector.h"

#include <SDL_events.h>

namespace riposte::ui {

game::SharedPack yard(); // a small pack, with the encounters `duel` and `odd`

struct Workshop {
    Workshop(const game::SharedPack& pack, std::string_view encounter, int width = 1280,
             int height = 720);

    void run(int ticks); // with no frame drawn
    void frames(int count = 1);
    // These return whether the inspector kept the press from the game.
    bool click(render::Point pixel);
    bool click(std::string_view control); // fails the test when it is not on show
    bool press(SDL_Keycode key, Uint16 modifiers = 0);
    void type(std::string_view control, const char* words);
    void scroll(render::Point pixel, int notches);
    [[nodiscard]] bool shows(std::string_view words) const;
    [[nodiscard]] const sim::Fighter& fighter(std::string_view entity) const;

    render::Offscreen screen;
    render::Canvas canvas;
    render::Scene scene;
    Inspector inspector;
    game::Match match; // on the tick on show
    game::Timeline timeline;
    game::Bot bot;
    InspectorView view;
    std::vector<InspectorRequests> asked; // on each frame

private:
    void advance(std::vector<sim::Command> commands);
    void show(sim::Ticks tick);
    void act_on(const InspectorRequests& requests);
};

} // namespace riposte::ui
