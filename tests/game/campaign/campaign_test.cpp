#include "game/campaign/autoplay.h"
#include "game/campaign/save.h"
#include "game/campaign/save_format.h"
#include "game/match/match.h"
#include "game/support/error.h"
#include "tests/game/content/helpers.h"
#include "tests/game/content/scratch_folder.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::size_t lesson = 0;
constexpr std::size_t alley = 1;
constexpr std::size_t den = 2;

class Road : public testing::Test {
protected:
    Debrief fight(std::size_t chapter, BotKind kind = BotKind::autoattack) {
        Match match = start_match(pack, setup_for(*pack, campaign, chapter, 1));
        const Bot bot = make_bot(kind, pack, sim::PlayerId::at(0), 1);
        while (match.world.progress.outcome == sim::Outcome::unfinished &&
               match.world.progress.tick < pack->rules.tuning.run_limit_ticks) {
            std::vector<sim::Command> commands;
            bot(match.choreography, commands);
            game::advance(match, commands);
        }
        return finish_fight(*pack, campaign, chapter, match.world);
    }
    [[nodiscard]] std::string saved() const { return encode_save(*pack, campaign); }

    std::string yaml = read_file("tests/game/campaign/pack.yaml", mebibyte);
    std::string fixture = read_file("tests/game/campaign/save-format-1.json", mebibyte);
    SharedPack pack = compile_pack_text(yaml);
    Campaign campaign = new_campaign(*pack);
    PackScratch folder;
    std::string path = folder.path("saves/road.json");
};

TEST_F(Road, ChaptersUnlockInOrderAndAnOptionalOneBlocksNothing) {
    EXPECT_EQ(next_chapter(*pack, campaign), lesson);
    EXPECT_EQ(chapter_state(*pack, campaign, alley), ChapterState::open);
    EXPECT_THROW(setup_for(*pack, campaign, den, 1), BadInput);
    EXPECT_FALSE(fight(alley).campaign_over);
    EXPECT_EQ(next_chapter(*pack, campaign), den);
    const Debrief last = fight(den);
    EXPECT_TRUE(last.campaign_over);
    EXPECT_EQ(last.story, std::vector<std::string>{"The end."});
    EXPECT_EQ(chapter_state(*pack, campaign, lesson), ChapterState::open);
}

TEST_F(Road, ATrainingRoomThatCannotBeWonIsOpenButNeverInTheWay) {
    pack = compile_pack_text(
        replaced(replaced(yaml, "weapon: fang", "immortal: true"), ", optional: true", ""));
    EXPECT_EQ(chapter_state(*pack, campaign, lesson), ChapterState::open);
    EXPECT_EQ(next_chapter(*pack, campaign), alley);
    EXPECT_EQ(chapter_state(*pack, campaign, alley), ChapterState::open);
}

TEST_F(Road, AVictoryBringsExperienceLootRewardsAndARecruit) {
    const Debrief debrief = fight(alley);
    EXPECT_EQ(std::tuple(debrief.advances.at(0).gained, debrief.advances.at(0).level),
              std::tuple(150, 2));
    EXPECT_EQ(pack->rules.armor[debrief.found.armor.at(0).index()].id, "mail");
    EXPECT_EQ(pack->rules.weapons[debrief.found.weapons.at(0).index()].id, "axe");
    const sim::Setup next = setup_for(*pack, campaign, den, 1);
    EXPECT_EQ(next.party.at(0).level, 2);
    EXPECT_EQ(next.party.at(0).maneuvers->size(), 2U);
    EXPECT_EQ(next.party.at(1).entity, entity_named(*pack, "bram"));
    EXPECT_TRUE(setup_for(*pack, campaign, lesson, 1).party.empty());
}

TEST_F(Road, ADefeatChangesNothingAndAChapterPaysOnlyOnce) {
    EXPECT_FALSE(fight(alley, BotKind::idle).finished);
    campaign.fights = 0;
    EXPECT_EQ(saved(), encode_save(*pack, new_campaign(*pack)));
    fight(alley);
    EXPECT_TRUE(fight(alley).finished);
    EXPECT_EQ(experience_of(campaign, pack->story.hero), 150);
    EXPECT_EQ(faction_news(*pack, campaign).at(0).opinion.alert, 15);
}

TEST_F(Road, FalloutIsToldAndChangesALaterFight) {
    EXPECT_EQ(faction_news(*pack, campaign).at(0).says, "Who?");
    EXPECT_EQ(briefing_for(*pack, campaign, den).foes.size(), 1U);
    const Debrief debrief = fight(alley);
    EXPECT_EQ(debrief.factions.at(0).says, "Get them.");
    EXPECT_EQ(std::tuple(debrief.district, debrief.safety), std::tuple("Docks", 95));
    const Briefing briefing = briefing_for(*pack, campaign, den);
    EXPECT_EQ(briefing.consequences, std::vector<std::string>{"They were ready."});
    EXPECT_EQ(briefing.foes.size(), 2U);
    EXPECT_EQ(start_match(pack, setup_for(*pack, campaign, den, 1)).choreography.enemies_left, 2);
    const Debrief later = fight(den);
    EXPECT_EQ(std::ranges::count(later.factions, "Gang", &FactionNews::heard_from), 1);
}

TEST_F(Road, OnlyWhatIsOwnedCanBeEquipped) {
    const auto axe = sim::find_id<sim::WeaponId>(pack->rules.weapons, "axe");
    equip(campaign, {.weapon = axe, .companions = {entity_named(*pack, "bram")}});
    EXPECT_EQ(campaign.kit.weapon, sim::default_weapon);
    EXPECT_TRUE(campaign.kit.companions.empty());
    fight(alley);
    const Kit best = kit_against(*pack, campaign, briefing_for(*pack, campaign, den));
    EXPECT_EQ(best.weapon, axe);
    EXPECT_EQ(pack->rules.armor[best.armor.index()].id, "mail");
}

TEST_F(Road, AFormatOneSaveOpensWhole) {
    folder.write("saves/road.json", "\xEF\xBB\xBF" + replaced(fixture, "\n", "\r\n"));
    const OpenedSave save = open_save(*pack, path);
    ASSERT_EQ(save.state, SaveState::loaded);
    const sim::Setup setup = setup_for(*pack, save.campaign, den, 1);
    const sim::Loadout& hero = setup.party.at(0);
    EXPECT_EQ(pack->rules.weapons[hero.weapon.index()].id, "axe");
    EXPECT_EQ(pack->rules.armor[hero.armor.index()].id, "mail");
    EXPECT_EQ(std::tuple(hero.level, hero.maneuvers->size(), setup.party.size()),
              std::tuple(2, 1U, 2U));
    EXPECT_EQ(std::tuple(setup.standing.factions.at(0).reputation, setup.standing.safety.at(0),
                         setup.standing.rumors.at(0).change.alert, save.campaign.fights),
              std::tuple(-10, 95, 7, 2));
}

TEST_F(Road, ProgressOutlivesAPackThatLosesAndRegainsThings) {
    const std::string whole = encode_save(*pack, decode_save(*pack, fixture).campaign);
    const SharedPack edited = compile_pack_text(
        replaced(replaced(replaced(yaml, "alley", "lane"), "gang", "a-mob"), "docks", "quay"));
    const DecodedSave there = decode_save(*edited, whole);
    ASSERT_EQ(there.state, SaveText::good);
    EXPECT_TRUE(there.campaign.finished.empty());
    Campaign back = decode_save(*pack, encode_save(*edited, there.campaign)).campaign;
    back.unknown = decode_save(*pack, whole).campaign.unknown;
    EXPECT_EQ(encode_save(*pack, back), whole);
}

TEST_F(Road, ADamagedSaveIsSetAsideAndThePreviousOneOffered) {
    EXPECT_EQ(open_save(*pack, path).state, SaveState::none);
    fight(alley);
    write_save(*pack, campaign, path);
    fight(den);
    write_save(*pack, campaign, path);
    folder.write("saves/road.json", saved().substr(0, 90));

    const OpenedSave save = open_save(*pack, path);
    EXPECT_EQ(save.state, SaveState::recovered);
    EXPECT_EQ(next_chapter(*pack, save.campaign), den);
    EXPECT_EQ(folder.read("saves/road.json.damaged"), saved().substr(0, 90));
    EXPECT_EQ(open_save(*pack, path).state, SaveState::recovered) << "offered until it is replaced";
}

TEST_F(Road, EveryKindOfDamageIsNoticedAndNeverOverwritten) {
    for (const std::string& text :
         {std::string(), std::string("[]"), std::string(100'000, '['),
          replaced(fixture, "150", "-1"), replaced(fixture, "150", "1e99"),
          replaced(fixture, "[\"alley\"]", "7"), replaced(fixture, "\"alert\": 15", "\"a\": 1")}) {
        EXPECT_EQ(decode_save(*pack, text).state, SaveText::damaged) << text.substr(0, 200);
    }
    folder.write("saves/road.json", "junk");
    EXPECT_EQ(open_save(*pack, path).state, SaveState::lost);
    folder.write("saves/road.json", "more junk");
    write_save(*pack, campaign, path);
    EXPECT_EQ(folder.read("saves/road.json.damaged"), "junk");
    EXPECT_EQ(folder.read("saves/road.json.damaged-2"), "more junk");
}

TEST_F(Road, ASaveFromANewerVersionIsLeftUntouched) {
    const std::string newer = R"({"format": 2, "anything": "else"})";
    folder.write("saves/road.json", newer);
    const OpenedSave save = open_save(*pack, path);
    EXPECT_EQ(save.state, SaveState::untouchable);
    EXPECT_TRUE(mentions(save.message, "newer version"));
    EXPECT_THROW(write_save(*pack, campaign, path), BadInput);
    EXPECT_EQ(folder.read("saves/road.json"), newer);
}

TEST_F(Road, ABotThatCannotWinStopsAndAnotherCarriesOnFromItsSave) {
    std::vector<std::size_t> played;
    const auto note = [&](const ChapterReport& report) { played.push_back(report.chapter); };
    EXPECT_FALSE(play_campaign({pack, path, BotKind::idle, 1, 1}, note));
    EXPECT_EQ(played, (std::vector{lesson, alley}));
    EXPECT_TRUE(play_campaign({pack, path}, note));
    EXPECT_EQ(open_save(*pack, path).campaign.fights, 5);
}

TEST(Gatehouse, TheSkilledBotFinishesItThroughRealSaves) {
    const PackScratch folder;
    const SharedPack pack = load_pack("gatehouse");
    std::size_t consequences = 0;
    EXPECT_TRUE(play_campaign({pack, folder.path("save.json")}, [&](const ChapterReport& report) {
        EXPECT_TRUE(report.debrief.finished) << "chapter " << report.chapter + 1;
        consequences += report.briefing.consequences.size();
    }));
    EXPECT_GT(consequences, 0U);
    EXPECT_FALSE(next_chapter(*pack, open_save(*pack, folder.path("save.json")).campaign));
}

} // namespace
} // namespace riposte::game
