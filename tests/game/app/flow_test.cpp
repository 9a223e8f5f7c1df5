#include "game/app/flow/library.h"
#include "game/app/modes/campaign/campaign_mode.h"
#include "game/app/session/viewer.h"
#include "game/content/installed.h"
#include "game/match/play_out.h"
#include "game/replay/recordings.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/text.h"
#include "tests/game/app/rig.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct Flow : testing::Test {
    bool reaches(ui::Screen screen) {
        const bool reached = rig.run_until([&] { return rig.app.menus.screen() == screen; });
        rig.tap(SDL_SCANCODE_SPACE); // still mashing, which must not skip the screen
        rig.wait(0.5);
        return reached && rig.app.menus.screen() == screen;
    }
    void win() {
        rig.tap(SDL_SCANCODE_J);
        ASSERT_TRUE(reaches(ui::Screen::results));
        ASSERT_EQ(rig.seen().outcome, sim::Outcome::victory);
    }

    Home home;
    Rig rig;
};

TEST_F(Flow, ANewPlayerIsInAFightWithinThreePresses) {
    show_title(rig.app);
    for (int press = 0; press < 3 && !rig.app.session(); ++press) {
        rig.frames(1);
        rig.tap(SDL_SCANCODE_RETURN);
        rig.frames(1);
    }
    ASSERT_TRUE(rig.app.session());
    rig.frames(2);
    EXPECT_GT(rig.tick().value, 0);
}

TEST_F(Flow, TheGameStartsWithOneWorldAndHasThemAllOnceSomethingIsChosen) {
    make_folders(user_packs_folder());
    write_atomically(user_packs_folder() + "/yard.yaml", read_file(yard_path, mebibyte));
    for (const bool by_mouse : {false, true}) {
        rig.app.worlds.clear();
        rig.app.has_loaded_worlds = false;
        open_first_title_screen(rig.app);
        ASSERT_TRUE(rig.focus_on("Worlds", [this] { rig.tap(SDL_SCANCODE_DOWN); }));
        ASSERT_EQ(rig.app.worlds.size(), 1U);
        const SharedPack first = rig.app.worlds.front();
        ui::Transcript drawn;
        rig.app.menus.draw(rig.app.view.canvas, ui::Device::keyboard, 0, &drawn);
        const auto button = std::ranges::find(drawn, "Worlds", &ui::DrawnText::words);
        ASSERT_NE(button, drawn.end());
        by_mouse ? rig.click(rig.app.view.canvas.to_pixel(button->box.centre()))
                 : rig.tap(SDL_SCANCODE_RETURN);
        rig.frames(1);
        EXPECT_EQ(rig.app.menus.screen(), ui::Screen::worlds);
        EXPECT_EQ(rig.app.menus.focused_label(), first->stage.pack_name);
        EXPECT_EQ(rig.app.worlds.front(), first) << "it is not read twice";
        EXPECT_GT(rig.app.worlds.size(), 2U);
        EXPECT_EQ(rig.app.menu_data.worlds.back().name, "Yard");
    }
}

TEST_F(Flow, WorldsOpensOnTheOneThatWasNamedOnTheCommandLine) {
    add_world(rig.app, yard_pack());
    show_title(rig.app);
    ASSERT_TRUE(rig.choose("Worlds"));
    EXPECT_EQ(rig.app.menus.focused_label(), "Yard");
}

TEST_F(Flow, PacksThatAreBrokenOrHaveNoFightKeepNobodyFromTheOthers) {
    const std::string root = home.file("installed");
    for (const auto& [id, text] : {std::pair<std::string, std::string>{"gatehouse", "id: [oops"},
                                   {"armory", "id: armory\nentities: [{id: a}]"},
                                   {"yard", read_file(yard_path, mebibyte)}}) {
        const std::string folder = std::filesystem::path(root) / "packs" / id;
        make_folders(folder);
        write_atomically(folder + "/pack.yaml", text);
    }
    std::filesystem::create_directory_symlink(assets_folder(), root + "/assets");
    setenv("RIPOSTE_DATA", root.c_str(), 1);
    open_first_title_screen(rig.app);
    unsetenv("RIPOSTE_DATA");
    EXPECT_EQ(rig.notices_with("gatehouse/pack.yaml:"), 1);
    ASSERT_EQ(rig.app.menu_data.worlds.size(), 1U);
    ASSERT_TRUE(rig.choose("Play"));
    EXPECT_EQ(rig.app.menu_data.campaign.name, "Yard");
}

TEST_F(Flow, ADefeatOffersTheLastBlowsAgainOrAnInstantRetry) {
    rig.fight("ogre");
    const std::uint64_t first_hash = rig.app.session()->fight.live().hash;
    ASSERT_TRUE(reaches(ui::Screen::results));
    const sim::Ticks end = rig.tick();
    ASSERT_TRUE(rig.choose("Retry from here"));
    EXPECT_GT(rig.tick().value, 0);
    EXPECT_LT(rig.tick(), end);
    EXPECT_GT(rig.figure().hp, 0);

    ASSERT_TRUE(reaches(ui::Screen::results));
    EXPECT_GE(rig.app.menu_data.fight.summary.taken, rig.figure().max_hp)
        << "the recap counts the blows from before the rewind";
    ASSERT_TRUE(rig.choose("Retry"));
    EXPECT_EQ(rig.app.session()->fight.live().hash, first_hash);
}

TEST_F(Flow, AVictoryLeadsToTheNextFightAndItsReplayCanBeKeptAndWatched) {
    rig.fight("straw");
    rig.frames(10, 10);
    win();
    ASSERT_TRUE(rig.choose("Keep replay"));
    EXPECT_EQ(rig.app.menus.focused_label(), "Replay kept");
    EXPECT_EQ(rig.notices_with("/"), 0);
    ASSERT_TRUE(rig.choose("Continue"));
    EXPECT_EQ(rig.seen().encounter, yard_plan("ogre").setup.encounter);

    show_title(rig.app);
    ASSERT_TRUE(rig.choose("Replays"));
    ASSERT_EQ(rig.app.menu_data.replays.size(), 1U);
    EXPECT_TRUE(rig.app.menu_data.replays[0].kept);
    EXPECT_EQ(rig.app.menu_data.replays[0].outcome, sim::Outcome::victory);
    rig.tap(SDL_SCANCODE_RETURN);
    rig.frames(1);
    ASSERT_TRUE(rig.app.session());
    EXPECT_TRUE(rig.run_until([this] { return rig.seen().outcome == sim::Outcome::victory; }));
    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.frames(1);
    ASSERT_TRUE(rig.choose("Leave the fight"));
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::replays);
}

TEST_F(Flow, AWonChapterIsSavedAtOnceAndOpensTheNext) {
    rig.app.open<CampaignMode>(yard_pack());
    ASSERT_TRUE(rig.choose("Normal"));
    ASSERT_TRUE(rig.choose("Fight"));
    win();
    EXPECT_EQ(Save(yard_pack()).campaign().finished.size(), 1U);
    ASSERT_TRUE(rig.choose("Continue"));
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::rewards);
    EXPECT_GT(rig.app.menu_data.campaign.experience.at(0).gained, 0);
    ASSERT_TRUE(rig.choose("Continue"));
    ASSERT_TRUE(rig.choose("Fight"));
    EXPECT_EQ(rig.seen().encounter, yard_plan("ogre").setup.encounter);
}

SharedPack tale_pack() {
    return compile_pack_text(R"(
id: tale
entities:
  - { id: hero }
  - { id: bram }
  - { id: straw, hp: 1, puppet: none, experience: 300, talk: [{ when: death, lines: [Ow., Ow!, Oh.] }] }
encounters: [{ id: barn, party: [{ entity: hero, at: [8, 5] }], enemies: [{ entity: straw, at: [9.3, 5] }] }]
campaign:
  talents: [{ id: keen, modifiers: [{ of: attack, add: 1 }] }]
  chapters:
    - encounter: barn
      before: [Dusk., { who: straw, text: Halt. }]
      after: [{ who: bram, text: Thanks. }]
      recruits: [bram]
      greetings: [{ who: bram, text: Lead on. }]
  ending: Dawn.
)");
}

TEST_F(Flow, ACampaignTalksRecruitsEndsAndOffersItsLevels) {
    using enum ui::Screen;
    const ui::CampaignInfo& info = rig.app.menu_data.campaign;
    rig.app.open<CampaignMode>(tale_pack());
    ASSERT_TRUE(rig.choose("Normal"));
    EXPECT_EQ(info.story, "Dusk.");
    ASSERT_TRUE(rig.choose("Fight"));
    EXPECT_EQ(rig.app.menus.screen(), prologue);
    ASSERT_TRUE(rig.choose("Skip"));
    win();
    EXPECT_FALSE(rig.app.view.talk.has_more_to_say()) << "the results wait for last words";
    for (const ui::Screen next : {aftermath, recruit, rewards, ending, credits, camp}) {
        rig.tap(SDL_SCANCODE_RETURN);
        rig.frames(1);
        EXPECT_EQ(rig.app.menus.screen(), next);
    }
    EXPECT_EQ(info.recruits.at(0).greeting, "Lead on.");
    EXPECT_TRUE(info.loot.empty());
    for (const char* label : {"New level", "Hardiness", "Keen"}) {
        ASSERT_TRUE(rig.choose(label)) << label;
    }
    EXPECT_EQ(rig.app.menus.screen(), camp);
    EXPECT_EQ(Save(tale_pack()).campaign().levels, (std::vector<std::string>{"", "keen"}));
}

TEST_F(Flow, ANewCampaignAsksHowHardOnceAndTheCampCanChangeIt) {
    rig.app.open<CampaignMode>(yard_pack());
    EXPECT_EQ(rig.app.menus.focused_label(), "Normal");
    ASSERT_TRUE(rig.choose("Gentle"));
    EXPECT_EQ(Save(yard_pack()).campaign().difficulty, Difficulty::gentle);
    rig.app.open<CampaignMode>(yard_pack());
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::camp);
    for (const char* label : {"Difficulty", "Harsh", "Fight"}) {
        ASSERT_TRUE(rig.choose(label)) << label;
    }
    EXPECT_EQ(rig.app.session()->plan.setup.party.at(0).statuses.at(0).status, sim::harsh_status);
}

TEST_F(Flow, TheCampAndTheSettingsFollowWhatAnotherWindowWrites) {
    rig.app.open<CampaignMode>(yard_pack());
    Save other(yard_pack());
    Match match = start_match(yard_pack(), setup_for(*yard_pack(), other.campaign(), 0, 1));
    play_out(match, make_bot(BotKind::autoattack, yard_pack(), sim::PlayerId{0}, 1));
    other.finish_fight(0, match.world);
    other.write();
    make_folders(config_folder());
    write_atomically(settings_path(), R"({"shake_percent": 30})");
    rig.frames(1);
    EXPECT_EQ(rig.app.menu_data.campaign.next, 1U);
    EXPECT_EQ(rig.app.view.scene_options.shake_percent, 30);
}

TEST_F(Flow, AVictoryThatBringsNothingLeadsStraightToCamp) {
    rig.app.open<CampaignMode>(yard_pack());
    for (const ui::Screen after : {ui::Screen::rewards, ui::Screen::camp}) {
        rig.app.mode->handle(ui::request::ChooseChapter{0});
        rig.app.mode->handle(ui::request::March{});
        win();
        ASSERT_TRUE(rig.choose("Continue"));
        EXPECT_EQ(rig.app.menus.screen(), after);
    }
}

TEST_F(Flow, LeavingAFightPickedInWorldsGoesBackToItInTheList) {
    add_world(rig.app, yard_pack());
    show_title(rig.app);
    for (const char* label : {"Worlds", "Yard", "Ogre"}) {
        ASSERT_TRUE(rig.choose(label)) << label;
    }
    rig.tap(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(rig.choose("Leave the fight"));
    EXPECT_FALSE(rig.app.session());
    for (const char* label : {"Ogre", "Yard", "Play"}) {
        EXPECT_EQ(rig.app.menus.focused_label(), label);
        rig.tap(SDL_SCANCODE_ESCAPE);
        rig.frames(1);
    }
}

TEST_F(Flow, ADamagedSaveIsSetAsideAndThePreviousOneOffered) {
    for (int save = 0; save < 2; ++save) {
        rig.app.open<CampaignMode>(yard_pack());
        rig.app.mode->handle(ui::request::ChooseChapter{0});
        rig.app.mode->handle(ui::request::March{});
        win();
        rig.app.mode->end_fight();
    }
    write_atomically(claim_save_slot(*yard_pack()), "{\"form");
    rig.app.open<CampaignMode>(yard_pack());
    ASSERT_TRUE(rig.choose("Use the earlier save"));
    EXPECT_EQ(rig.app.menu_data.campaign.next, 1U);
    EXPECT_EQ(Save(yard_pack()).state(), SaveState::loaded);
}

TEST_F(Flow, AReplayWithNoRulesTakesThePauseMenuAndTheInspector) {
    rig.app.mode->watch(read_replay("tests/game/replay/format-1.replay"));
    ASSERT_EQ(rig.app.session()->fight.match(), nullptr);
    for (const SDL_Scancode key : {SDL_SCANCODE_F5, SDL_SCANCODE_F1, SDL_SCANCODE_F1,
                                   SDL_SCANCODE_END, SDL_SCANCODE_ESCAPE}) {
        rig.tap(key);
        rig.frames(1);
    }
    EXPECT_FALSE(rig.app.menu_data.fight.can_retry);
    ASSERT_TRUE(rig.choose("Fighters"));
    rig.tap(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(rig.choose("Leave the fight"));
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::title);
}

struct Viewer : Flow {
    Viewer() {
        rig.fight("ogre");
        rig.frames(30, 10);
        rig.app.mode->end_fight();
        rig.app.mode->watch(read_replay(list_recordings().at(0).path));
    }

    int tick_after(SDL_Scancode key) {
        rig.tap(key);
        rig.frames(2, 10);
        return rig.tick().value;
    }
};

TEST_F(Viewer, ItPausesStepsBothWaysAndChangesSpeed) {
    rig.frames(2, 10);
    EXPECT_EQ(tick_after(SDL_SCANCODE_SPACE), 12);
    EXPECT_EQ(tick_after(SDL_SCANCODE_RIGHT), 13);
    EXPECT_EQ(tick_after(SDL_SCANCODE_LEFT), 12);
    EXPECT_EQ(tick_after(SDL_SCANCODE_UP), 12);
    EXPECT_EQ(tick_after(SDL_SCANCODE_SPACE), 36);
    EXPECT_EQ(tick_after(SDL_SCANCODE_END), 180);
}

TEST_F(Viewer, OnAPadItNamesButtonsHidesTheToolsAndBLeadsOut) {
    EXPECT_TRUE(rig.hud_says("Esc  Leave") && rig.hud_says("D  Dump") && rig.hud_says("tick "));
    EXPECT_EQ(transport_of(*rig.app.session()).note, "") << "a hash is for the inspector";
    VirtualPad pad(rig);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(rig.hud_says("B  Leave") && rig.hud_says("A  Play") && rig.hud_says("LB  Rewind"))
        << rig.hud_words();
    EXPECT_FALSE(rig.hud_says("Dump") || rig.hud_says("tick "));
    pad.tap(SDL_CONTROLLER_BUTTON_Y);
    EXPECT_EQ(rig.notices_with("Wrote "), 0);
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::pause);
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    rig.tap(SDL_SCANCODE_F1);
    rig.frames(1);
    EXPECT_TRUE(rig.hud_says("Y  Dump")) << rig.hud_words();
    Fight& fight = rig.app.session()->fight;
    EXPECT_TRUE(rig.hud_says(hash_text(fight.timeline().hash_at(fight.shown_tick()))));
    pad.tap(SDL_CONTROLLER_BUTTON_Y);
    EXPECT_EQ(rig.notices_with("Wrote "), 1);
}

TEST_F(Viewer, AClickOnTheBarScrubsAndADumpHoldsThatTick) {
    rig.tap(SDL_SCANCODE_SPACE);
    rig.frames(1);
    render::Point bar{640, 719};
    const auto is_bar = [&] {
        const auto request = ui::transport_at(transport_of(*rig.app.session()), bar.x, bar.y);
        return request && request->action == ui::TransportAction::seek;
    };
    while (!is_bar() && bar.y > 0) {
        bar.y -= 1;
    }
    rig.click(rig.app.view.canvas.to_pixel(bar - render::Point(0, 4)));
    const int tick = tick_after(SDL_SCANCODE_D);
    EXPECT_GT(tick, 20);
    const std::string dump =
        std::filesystem::directory_iterator(data_folder() + "/dumps")->path().string();
    EXPECT_NE(dump.find("tick-" + std::to_string(tick) + "-"), std::string::npos);
    EXPECT_NE(read_file(dump, mebibyte).find("fighters"), std::string::npos);
}

} // namespace
} // namespace riposte::game
