// A pack that is edited while the game runs.
#include "game/app/modes/campaign/campaign_mode.h"
#include "support/files.h"
#include "tests/game/app/rig.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct Reloading : testing::Test {
    Reloading() {
        std::ofstream(path) << with_hero_hp("60");
        const SharedPack pack = load_pack(path);
        rig.app.mode->start_fight(
            {pack, {.encounter = encounter_named(*pack, "posts"), .seed = 77}});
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
    EXPECT_EQ(rig.app.session()->fight.live().world.progress.seed, 77U);
    EXPECT_TRUE(rig.app.session()->pack_errors.empty());
}

TEST_F(Reloading, AHalfWrittenFileShowsItsErrorsAndKeepsTheLastGoodPack) {
    const std::string text = with_hero_hp("61");
    for (const std::size_t length : {text.find("hp: 900"), text.find("encounters:")}) {
        std::ofstream(path) << text.substr(0, length);
        const sim::Ticks before = rig.tick();
        rig.frames(10, 10);
        ASSERT_FALSE(rig.app.session()->pack_errors.empty());
        EXPECT_EQ(rig.app.session()->inspector_message, rig.app.session()->pack_errors.front());
        EXPECT_EQ(rig.app.session()->inspector_message.find(home.file("")), std::string::npos);
        EXPECT_EQ(rig.figure().max_hp, 60);
        EXPECT_EQ(rig.tick(), before + sim::Ticks{60});
    }
}

TEST_F(Reloading, TunedNumbersAreKeptOrToldOf) {
    change_rules(*rig.app.session(), pack_or_throw(try_override(*rig.app.session()->plan.pack,
                                                                {{"entities.hero.hp", "99"},
                                                                 {"entities.post.hp", "77"}})));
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
    rig.app.mode->end_fight();
    rig.app.open<CampaignMode>(load_pack(path));
    ASSERT_TRUE(rig.choose("Normal"));
    std::string text = with_hero_hp("60");
    std::ofstream(path) << text.substr(0, text.find("hp: 900"));
    ASSERT_TRUE(rig.run_until([this] { return rig.notices_with("mon été.yaml:") == 1; }, 1));

    std::ofstream(path) << text.replace(text.find("companions: 0"), 13, "before: Edited.");
    EXPECT_TRUE(rig.run_until([this] { return rig.app.menu_data.campaign.story == "Edited."; }, 1));
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::camp);
    ASSERT_TRUE(rig.choose("Fight"));
    EXPECT_EQ(rig.app.session()->plan.pack->story.chapters[0].before.at(0).text, "Edited.");
}

} // namespace
} // namespace riposte::game
