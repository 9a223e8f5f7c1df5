#include "game/app/input/input_names.h"
#include "support/files.h"
#include "support/folders.h"
#include "tests/game/app/rig.h"
#include "tests/support/full_disk.h"
#include "tests/support/messages.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace riposte::game {
namespace {

struct StoredSettings : testing::Test {
    StoredSettings() { make_folders(config_folder()); }

    SettingsFile read(const std::string& text) {
        write_atomically(settings_path(), text);
        return read_settings(settings_path(), settings);
    }
    static std::string on_disk() { return read_file(settings_path(), mebibyte); }
    static ui::Settings stored() {
        ui::Settings found;
        read_settings(settings_path(), found);
        return found;
    }
    [[nodiscard]] std::tuple<int, int, ui::HostReach> guarded() const {
        return {settings.flash_percent, settings.shake_percent, settings.host_reach};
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
                          .camera_percent = 0,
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

TEST_F(StoredSettings, AFileAsAnEditorSavesItWorksAndOnlyTheChangeIsWritten) {
    const std::string before =
        "\xEF\xBB\xBF{\r\n// mine\r\n\"colour_blind\": true, \"shake_percent\": ";
    const std::string after = ", \"later\": [1]}\r\n";
    SettingsFile file = read(before + "1e9" + after);
    EXPECT_EQ(file.notice, "");
    EXPECT_TRUE(settings.colour_blind);
    EXPECT_EQ(settings.shake_percent, 100);
    settings.shake_percent = 30;
    write_settings(file, settings);
    EXPECT_EQ(on_disk(), before + "30" + after);
}

TEST_F(StoredSettings, AFileThatCannotBeReadIsLeftAloneAndNothingIsLessSafe) {
    const std::string real = home.file("dotfiles.json");
    write_atomically(real, "");
    std::filesystem::create_symlink(real, settings_path());
    const std::string comma = "{\n\"music_percent\": 10,\n\"flash_percent\": 0,\n}";
    for (const std::string& text :
         {std::string(), std::string("{\"a\":"), std::string("[]"), std::string(100'000, '['),
          std::string("\xFF\xFE{\0", 4), comma}) {
        settings = {};
        SettingsFile file = read(text);
        EXPECT_TRUE(mentions(file.notice, text == comma ? "line 3" : "settings.json"));
        EXPECT_EQ(guarded(), std::tuple(0, 0, ui::HostReach::this_computer));
        settings.text_percent = 120;
        write_settings(file, settings);
        EXPECT_EQ(on_disk(), text);
    }
    EXPECT_EQ(settings.music_percent, 10);
    EXPECT_TRUE(std::filesystem::is_symlink(settings_path()));
    EXPECT_EQ(names_in(config_folder()).size(), 1U);
}

TEST_F(StoredSettings, OneThatBreaksWhileTheGameRunsIsLeftAloneUntilItIsMended) {
    SettingsFile file = read(R"({"flash_percent": 20})");
    write_atomically(settings_path(), R"({"flash_percent": 30,})");
    EXPECT_FALSE(refresh_settings(file, settings));
    settings.text_percent = 120;
    EXPECT_TRUE(mentions(refusal_of([&] { write_settings(file, settings); }), "line 1"));
    write_atomically(settings_path(), R"({"flash_percent": 30})");
    EXPECT_TRUE(refresh_settings(file, settings));
    write_settings(file, settings);
    EXPECT_EQ(stored(), (ui::Settings{.text_percent = 120, .flash_percent = 30}));
}

TEST_F(StoredSettings, ABadValueIsNamedAndKeptAndItsFallbackIsSafe) {
    const std::string bad = "\n\"flash_percent\": \"off\",\n\"host_reach\": null}";
    SettingsFile file = read(R"({"music_percent": 10,)" + bad);
    EXPECT_TRUE(mentions(file.notice, "line 3: host_reach"));
    EXPECT_EQ(guarded(), std::tuple(0, 100, ui::HostReach::this_computer));
    settings.music_percent = 20;
    write_settings(file, settings);
    EXPECT_EQ(on_disk(), R"({"music_percent": 20,)" + bad);

    EXPECT_TRUE(mentions(read(R"({"Shake-Precent": 0})").notice, "shake_percent"));
    EXPECT_EQ(guarded(), std::tuple(100, 0, ui::HostReach::network));
    read(R"({"shake_percent": 0})");
    EXPECT_EQ(settings.camera_percent, 0);
    read(R"({"shake_percent": 0, "camera_percent": 50})");
    EXPECT_EQ(settings.camera_percent, 50);
    for (const char* text : {R"({"bindings": {"guard.key": "key Nope"}})", R"({"bindings": 3})",
                             R"({"player_name": 3})"}) {
        EXPECT_TRUE(mentions(read(text).notice, "line 1")) << text;
        EXPECT_EQ(settings, ui::Settings{});
    }
}

TEST_F(StoredSettings, ADanglingLinkIsNamedAndNothingIsWritten) {
    std::filesystem::create_symlink(home.file("unplugged.json"), settings_path());
    SettingsFile file = read_settings(settings_path(), settings);
    EXPECT_TRUE(mentions(file.notice, "unplugged.json', which is missing"));
    EXPECT_EQ(guarded(), std::tuple(0, 0, ui::HostReach::this_computer));
    EXPECT_THROW(write_settings(file, settings), BadInput);
    EXPECT_FALSE(path_exists(settings_path()));
}

TEST_F(StoredSettings, TwoWindowsKeepEachOthersChangesButNotTheirFullscreen) {
    SettingsFile file = read("{}");
    ui::Settings other;
    SettingsFile others_file = read_settings(settings_path(), other);
    const ui::Input key{ui::InputKind::key, SDL_SCANCODE_G};
    other.fullscreen = true;
    ui::rebind(other.bindings, ui::Control::guard, ui::BindingSlot::key, key);
    write_settings(others_file, other);
    ui::rebind(settings.bindings, ui::Control::brace, ui::BindingSlot::key, key);
    settings.flash_percent = 0;
    write_settings(file, settings);

    EXPECT_FALSE(settings.fullscreen);
    EXPECT_EQ(settings.bindings.at(ui::Control::brace, ui::BindingSlot::key), key);
    EXPECT_NE(settings.bindings.at(ui::Control::guard, ui::BindingSlot::key), key);
    EXPECT_TRUE(refresh_settings(others_file, other));
    EXPECT_EQ(other.flash_percent, 0);
    settings.fullscreen = true;
    EXPECT_EQ(other, settings);
    EXPECT_EQ(stored(), settings);
}

TEST_F(StoredSettings, AFileFromANewerVersionIsUsedAndLeftUntouched) {
    const std::string newer = R"({"format": 2, "music_percent": 10, "clock": "sundial"})";
    SettingsFile file = read(newer);
    EXPECT_EQ(settings.music_percent, 10);
    settings.music_percent = 20;
    write_settings(file, settings);
    EXPECT_EQ(on_disk(), newer);
}

TEST_F(StoredSettings, AFullDiskLeavesTheOldFileAndTheGameRunning) {
    read("{}");
    Rig rig;
    rig.fight("posts");
    rig.app.session()->recording.finish();
    rig.app.settings.music_percent = 10;
    {
        const FullDisk full(16);
        commit_settings(rig.app);
    }
    EXPECT_EQ(on_disk(), "{}");
    EXPECT_EQ(rig.notices_with("settings.json"), 1);
}

} // namespace
} // namespace riposte::game
