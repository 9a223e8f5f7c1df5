// A fight and a set of menus to look at, and a player's hands to press them with.
#pragma once

#include "render/offscreen.h"
#include "ui/hud/hud.h"
#include "ui/menus/menus.h"

namespace riposte::ui::test {

enum class Names : std::uint8_t { usual, long_and_accented };

// Ysolde fights a braced bandit, with Bram beside her and an ogre and a boss's entity in the wings.
struct SampleFight {
    explicit SampleFight(Names names = Names::usual);

    sim::Stage stage;
    sim::Choreography now;
    sim::Tuning tuning = sim::default_tuning();
    Settings settings;
    Hud hud;
    HudView view;

    sim::Figure& hero() { return now.figures[0]; }
    sim::Figure& bandit() { return now.figures[1]; }
    sim::PlayerPanel& panel() { return now.players[0]; }

    // A cue between two of the figures, by their places in the list.
    sim::Cue cue(sim::CueKind kind, std::size_t source, std::size_t target, int amount = 0,
                 int detail = 0);
    void tick(std::vector<sim::Cue> cues = {});
    void wait(int ticks);
    void add_boss();
    void add_player(bool at_this_screen);
};

struct SampleMenus {
    explicit SampleMenus(Names names = Names::usual);

    SampleFight fight;
    Settings& settings = fight.settings;
    MenuData data;
    Menus menus{settings, data};
    Device device = Device::keyboard;
    std::vector<Request> requests; // all but the sounds

    void send(const MenuInput& input);
    void press(MenuInputKind kind, int times = 1);
    // Finds it with the four directions alone. False when they do not lead there.
    bool walk_to(std::string_view label);
    void choose(std::string_view label); // walks there and confirms
    void click(std::string_view words);  // wherever they are drawn
    void lose();                         // ends the fight with the hero down
    [[nodiscard]] bool asked(RequestKind kind) const;
};

render::Canvas& test_canvas();
Transcript words_of(SampleFight& fight, render::Canvas& canvas = test_canvas());
Transcript words_of(SampleMenus& sample, render::Canvas& canvas = test_canvas());
std::string joined(const Transcript& transcript);

} // namespace riposte::ui::test
