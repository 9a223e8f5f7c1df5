#include "game/app/input/input_names.h"
#include "support/files.h"
#include "support/folders.h"
#include "tests/game/app/rig.h"
#include "tests/support/full_disk.h"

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

} // namespace
} // namespace riposte::game
