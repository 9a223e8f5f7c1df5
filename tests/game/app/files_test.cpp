#include "game/app/input/input_names.h"
#include "game/app/menus/campaign_flow.h"
#include "game/app/session/starting.h"
#include "game/replay/recordings.h"
#include "game/support/files.h"
#include "game/support/folders.h"
#include "tests/game/app/rig.h"
#include "tests/game/support/full_disk.h"

#include <SDL_video.h>
#include <fstream>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct StoredSettings : testing::Test {
    StoredSettings() { make_folders(config_folder()); }

    SettingsFile read(const std::string& text) {
        write_atomically(settings_path(), text);
        return read_settings(settings_path(), settings);
    }
    static std::string on_disk(const std::string& suffix = "") {
        return read_file(settings_path() + suffix, mebibyte);
    }

    Home home;
    ui::Settings settings;
};

TEST_F(StoredSettings, AFormatOneFileOpensWhole) {
    EXPECT_EQ(read(read_file("tests/game/app/settings-format-1.json", mebibyte)).notice, "");
    ui::Settings expected{.text_percent = 150,
                          .colour_blind = true,
                          .shake_percent = 0,
                          .flash_percent = 50,
                          .fullscreen = true,
                          .master_percent = 40,
                          .effects_percent = 90,
                          .music_percent = 10,
                          .ambience_percent = 20,
                          .clock = ui::Clock::turns,
                          .speed_percent = 70,
                          .wider_reads_ticks = 6,
                          .less_damage_percent = 50,
                          .stances = ui::StanceMode::toggle,
                          .rumble_percent = 30};
    ui::Bindings& bindings = expected.bindings;
    bindings.at(ui::Control::guard, ui::BindingSlot::key) = {ui::InputKind::key, SDL_SCANCODE_G};
    bindings.at(ui::Control::guard, ui::BindingSlot::second_key) = {};
    bindings.at(ui::Control::brace, ui::BindingSlot::second_key) = {ui::InputKind::mouse_button, 4};
    std::swap(bindings.at(ui::Control::guard, ui::BindingSlot::pad),
              bindings.at(ui::Control::maneuver_3, ui::BindingSlot::pad));
    EXPECT_EQ(settings, expected);
}

TEST_F(StoredSettings, TheManualListsEverySetting) {
    const std::string manual = read_file("docs/settings.md", mebibyte);
    for (const ui::SettingRow& row : ui::setting_rows()) {
        EXPECT_NE(manual.find("`" + std::string(row.key) + "`"), std::string::npos) << row.key;
    }
}

TEST_F(StoredSettings, EveryKeyHasANameThatReadsBack) {
    for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
        const ui::Input key{ui::InputKind::key, code};
        EXPECT_EQ(parse_stored_input(stored_input(key)), key) << stored_input(key);
    }
}

TEST_F(StoredSettings, AFileAsAnEditorSavesItWorksAndKeepsWhatIsNotKnown) {
    const SettingsFile file =
        read("\xEF\xBB\xBF{\r\n// mine\r\n\"colour_blind\": true, \"shake_percent\": 1e9, "
             "\"later\": [1]}\r\n");
    EXPECT_EQ(file.notice, "");
    EXPECT_TRUE(settings.colour_blind);
    EXPECT_EQ(settings.shake_percent, 100);
    write_settings(file, settings);
    EXPECT_NE(on_disk().find("later"), std::string::npos);
}

TEST_F(StoredSettings, ADamagedFileIsSetAsideAndWhatMadeSenseIsKept) {
    const std::string damaged = R"({"music_percent": 10, "bindings": {"guard.key": "key Nope"}})";
    EXPECT_NE(read(damaged).notice.find("guard.key"), std::string::npos);
    EXPECT_EQ(settings.music_percent, 10);
    for (const std::string& worse :
         {std::string(), std::string("{\"a\":"), std::string("[]"), std::string(100'000, '['),
          std::string("{\"bindings\":3}"), std::string("{\"player_name\":3}")}) {
        EXPECT_NE(read(worse).notice.find("set aside"), std::string::npos) << worse.substr(0, 20);
    }
    EXPECT_EQ(on_disk(".damaged"), damaged);
}

TEST_F(StoredSettings, AFileFromANewerVersionIsUsedAndLeftUntouched) {
    const std::string newer = R"({"format": 2, "music_percent": 10, "clock": "sundial"})";
    write_settings(read(newer), settings);
    EXPECT_EQ(settings.music_percent, 10);
    EXPECT_EQ(on_disk(), newer);
}

TEST_F(StoredSettings, AFullDiskLeavesTheOldFileAndTheGameRunning) {
    read("{}");
    Rig rig;
    rig.fight("posts");
    rig.app.session->recording.finish();
    {
        const FullDisk full(16);
        commit_settings(rig.app);
    }
    EXPECT_EQ(on_disk(), "{}");
    EXPECT_EQ(rig.notices_with("settings.json"), 1);
}

struct Reloading : testing::Test {
    Reloading() {
        std::ofstream(path) << with_hero_hp("60");
        const SharedPack pack = load_pack(path);
        start_fight(rig.app, {pack, {.encounter = encounter_named(*pack, "posts"), .seed = 77}});
        rig.frames(15, 10);
    }

    static std::string with_hero_hp(const std::string& hp) {
        std::string text = read_file(yard_path, mebibyte);
        return text.replace(text.find("hp: 60"), 6, "hp: " + hp);
    }
    bool reloads_with(int hp) {
        return rig.run_until([&] { return rig.figure().max_hp == hp; }, 1);
    }

    Home home;
    std::string path = home.file("mon été.yaml");
    Rig rig;
};

TEST_F(Reloading, AnyWayOfSavingBeginsTheFightAgainOnTheSameSeedWithinASecond) {
    std::ofstream(path) << with_hero_hp("61");
    EXPECT_TRUE(reloads_with(61));
    write_atomically(path, with_hero_hp("62"));
    EXPECT_TRUE(reloads_with(62));
    std::filesystem::remove(path);
    rig.frames(5, 10);
    std::ofstream(path) << with_hero_hp("63");
    EXPECT_TRUE(reloads_with(63));
    EXPECT_LE(rig.tick().value, 6);
    EXPECT_EQ(rig.app.session->fight.live().world.progress.seed, 77U);
    EXPECT_TRUE(rig.app.session->pack_errors.empty());
}

TEST_F(Reloading, AHalfWrittenFileShowsItsErrorsAndKeepsTheLastGoodPack) {
    const std::string text = with_hero_hp("61");
    for (const std::size_t length : {text.find("hp: 900"), text.find("encounters:")}) {
        std::ofstream(path) << text.substr(0, length);
        const sim::Ticks before = rig.tick();
        rig.frames(10, 10);
        ASSERT_FALSE(rig.app.session->pack_errors.empty());
        EXPECT_EQ(rig.app.session->inspector_message, rig.app.session->pack_errors.front());
        EXPECT_EQ(rig.app.session->inspector_message.find(home.file("")), std::string::npos);
        EXPECT_EQ(rig.figure().max_hp, 60);
        EXPECT_EQ(rig.tick(), before + sim::Ticks{60});
    }
}

TEST_F(Reloading, TunedNumbersAreKeptOrToldOf) {
    change_rules(rig.app, pack_or_throw(try_override(
                              *rig.app.session->plan.pack,
                              {{"entities.hero.hp", "99"}, {"entities.post.hp", "77"}})));
    std::ofstream(path) << with_hero_hp("61");
    ASSERT_TRUE(reloads_with(61));
    EXPECT_EQ(std::ranges::count(rig.seen().figures, 77, &sim::Figure::max_hp), 2);
    EXPECT_EQ(rig.notices_with("1 kept, 1 now as in the files"), 1);
}

TEST_F(Reloading, AFightStaysPausedWhateverIsOpenOverThePause) {
    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.frames(1);
    ASSERT_TRUE(rig.choose("Settings"));
    std::ofstream(path) << with_hero_hp("61");
    ASSERT_TRUE(reloads_with(61));
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::pause);
}

TEST_F(Reloading, AWarningIsShownAndStopsNothing) {
    std::ofstream(path) << with_hero_hp("61 }\n  - { id: wasp, figure: nope");
    ASSERT_TRUE(reloads_with(61));
    EXPECT_EQ(rig.notices_with("mon été.yaml:12:"), 1);
}

TEST_F(Reloading, TheCampShowsAnEditedChapterAndOutlastsABadSave) {
    end_session(rig.app);
    open_campaign(rig.app, load_pack(path));
    std::string text = with_hero_hp("60");
    std::ofstream(path) << text.substr(0, text.find("hp: 900"));
    ASSERT_TRUE(rig.run_until([this] { return rig.notices_with("mon été.yaml:") == 1; }, 1));

    std::ofstream(path) << text.replace(text.find("companions: 0"), 13, "before: Edited.");
    EXPECT_TRUE(rig.run_until([this] { return rig.app.menu_data.campaign.story == "Edited."; }, 1));
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::camp);
    ASSERT_TRUE(rig.choose("Fight"));
    EXPECT_EQ(rig.app.session->plan.pack->story.chapters[0].before.at(0), "Edited.");
}

TEST(Recordings, AFightWithAPauseAndAResizeIsRecordedAndComesOutAgain) {
    const Home home;
    Rig rig;
    rig.fight("ogre");
    rig.tap(SDL_SCANCODE_J);
    rig.frames(10, 10);
    rig.tap(SDL_SCANCODE_ESCAPE);
    SDL_SetWindowSize(rig.app.view.window.handle(), 400, 300);
    rig.frames(3);
    rig.tap(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(rig.run_until([&] { return rig.seen().outcome == sim::Outcome::defeat; }));

    ASSERT_EQ(list_recordings().size(), 1U);
    const Replay replay = read_replay(list_recordings().front().path);
    EXPECT_TRUE(replay.complete);
    EXPECT_EQ(replay.outcome, sim::Outcome::defeat);
    EXPECT_FALSE(resimulate(replay).differs_at);
}

} // namespace
} // namespace riposte::game
