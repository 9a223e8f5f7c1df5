// A fight to look at through the HUD.
#pragma once

#include "tests/ui/words.h"
#include "ui/hud/hud.h"

namespace riposte::ui::test {

enum class Names : std::uint8_t { usual, long_and_accented, other_scripts };

std::string name_as(Names names, const std::string& name);
sim::Forecast sample_forecast();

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
    sim::Cue cue(const sim::cue::Any& what, std::size_t source, std::size_t target);
    void tick(std::vector<sim::Cue> cues = {});
    void wait(int ticks);
    void add_boss();
    void add_statuses(std::size_t figure, std::size_t count); // in the order of the figures
    void add_player(bool at_this_screen);
    testing::AssertionResult shows(std::string_view words);
};

Transcript words_of(SampleFight& fight, render::Canvas& canvas = test_canvas());

} // namespace riposte::ui::test
