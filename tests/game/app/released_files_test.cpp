// Files that each release wrote, in tests/released. They are never edited or written again.
#include "game/app/flow/check_media.h"
#include "game/app/input/input_names.h"
#include "game/campaign/save_format.h"
#include "game/content/share/install.h"
#include "game/replay/replay.h"
#include "support/files.h"
#include "support/json.h"
#include "tests/game/app/rig.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

std::string released(const std::string& name) {
    return "tests/released/" + name;
}

TEST(ReleasedFiles, EverySettingAndBindingOpens) {
    const std::string path = released("0.2.0/settings.json");
    ui::Settings settings;
    EXPECT_EQ(read_settings(path, settings).notice, "");
    const Json stored = Json::parse(read_file(path, mebibyte));
    std::size_t found = 0;
    for (const ui::SettingRow& row : ui::setting_rows()) {
        if (const std::string key(row.key); stored.contains(key)) {
            EXPECT_EQ(row.get(settings), stored[key].get<int>()) << key;
            ++found;
        }
    }
    EXPECT_EQ(found + 3, stored.size()) << "all but the format, the name and the bindings";
    EXPECT_EQ(settings.player_name, "Zoë");
    found = 0;
    for (const ui::Control control : sim::values_of<ui::Control>) {
        for (const ui::BindingSlot slot : sim::values_of<ui::BindingSlot>) {
            const std::string key =
                std::string(sim::name_of(control)).append(".").append(sim::name_of(slot));
            if (stored["bindings"].contains(key)) {
                EXPECT_EQ(stored_input(settings.bindings.at(control, slot)),
                          stored["bindings"][key].get<std::string>());
                ++found;
            }
        }
    }
    EXPECT_EQ(found, stored["bindings"].size());
}

TEST(ReleasedFiles, AWonCampaignKeepsAllThatItsSaveSays) {
    for (const char* name :
         {"0.2.0/gatehouse-won.json", "0.2.0/weird-west-won.json", "0.3.0/gatehouse-won.json"}) {
        SCOPED_TRACE(name);
        const std::string text = read_file(released(name), mebibyte);
        const auto then = nlohmann::json::parse(text);
        const SharedPack pack = load_pack(then["pack"].get<std::string>());
        const DecodedSave save = decode_save(*pack, text);
        ASSERT_EQ(save.state, SaveText::good);
        EXPECT_EQ(save.fit, Fit::whole);
        const auto now = nlohmann::json::parse(encode_save(*pack, save.campaign));
        for (const auto& member : then.items()) {
            if (member.key() != "format") {
                EXPECT_EQ(now[member.key()], member.value()) << member.key();
            }
        }
    }
}

TEST(ReleasedFiles, EveryTickOfEachReplayCanBeWatched) {
    for (const char* name : {"0.2.0/chase", "0.2.0/fray", "0.2.0/guard", "0.2.0/rally",
                             "0.2.0/yield", "0.3.0/boarding"}) {
        SCOPED_TRACE(name);
        Replay replay = read_replay(released(name) + ".replay");
        EXPECT_TRUE(replay.complete);
        ASSERT_GT(last_tick(replay), sim::Ticks{1});
        for (sim::Ticks tick{1}; tick <= last_tick(replay); tick += {1}) {
            ASSERT_EQ(replay.choreography.at(tick).tick, tick);
            ASSERT_FALSE(replay.choreography.at(tick).figures.empty());
        }
        EXPECT_EQ(replay.choreography.at(last_tick(replay)).outcome, replay.outcome);
    }
}

TEST(ReleasedFiles, APackLoadsWithItsOwnArtAndSound) {
    const SharedPack pack = load_pack(released("0.2.0/pirate"));
    EXPECT_FALSE(pack->rules.encounters.empty());
    for (const Diagnostic& said : check_media(*pack)) {
        ADD_FAILURE() << to_text(said);
    }
}

TEST(ReleasedFiles, ABundleInstallsWithEveryKindOfFile) {
    const Home home;
    const Installation gift = install_pack(released("0.3.0/gift.zip"));
    EXPECT_EQ(gift.left_out, std::vector<std::string>{});
    EXPECT_TRUE(entity_named(*gift.pack, "base/imp"));
    for (const char* file : {"figures/knight.json", "figures/knight.png", "icons/maneuver_jig.svg",
                             "props/urn.png", "sounds/hit.wav", "sounds/miss.ogg"}) {
        EXPECT_TRUE(path_exists(gift.pack->location + '/' + file)) << file;
    }
    for (const Diagnostic& said : check_media(*gift.pack)) {
        ADD_FAILURE() << to_text(said);
    }
}

} // namespace
} // namespace riposte::game
