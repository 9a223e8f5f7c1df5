#include "game/campaign/autoplay.h"
#include "game/campaign/levels.h"
#include "game/campaign/save.h"
#include "game/campaign/save_format.h"
#include "game/match/play_out.h"
#include "support/error.h"
#include "support/lists.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"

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
        play_out(match, make_bot(kind, pack, sim::PlayerId::at(0), 1));
        return finish_fight(*pack, campaign, chapter, match.world);
    }
    [[nodiscard]] std::string saved() const { return encode_save(*pack, campaign); }

    std::string yaml = read_file("tests/game/campaign/pack.yaml", mebibyte);
    std::string fixture = read_file("tests/game/campaign/save-format-1.json", mebibyte);
    SharedPack pack = compile_pack_text(yaml);
    Campaign campaign = new_campaign(*pack);
    ScratchFolder folder;
    std::string path = folder / "saves/road.json";
};

TEST_F(Road, ChaptersUnlockInOrderAndAnOptionalOneBlocksNothing) {
    EXPECT_EQ(next_chapter(*pack, campaign), lesson);
    EXPECT_EQ(chapter_state(*pack, campaign, alley), ChapterState::open);
    EXPECT_THROW(setup_for(*pack, campaign, den, 1), BadInput);
    EXPECT_FALSE(fight(alley).campaign_over);
    EXPECT_EQ(next_chapter(*pack, campaign), den);
    const Debrief last = fight(den);
    EXPECT_TRUE(last.campaign_over);
    EXPECT_EQ(pack->story.ending.at(0).text, "The end.");
    EXPECT_FALSE(pack->story.ending.at(0).speaker) << "a plain string is the narrator's";
    EXPECT_EQ(chapter_state(*pack, campaign, lesson), ChapterState::open);
}

TEST_F(Road, ATrainingRoomThatCannotBeWonIsOpenButNeverInTheWay) {
    pack = compile_pack_text(
        replace_all(replace_all(yaml, "weapon: fang", "immortal: true"), ", optional: true", ""));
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
    EXPECT_EQ(campaign.standing.factions.at(0).alert, 15);
}

TEST_F(Road, FalloutIsToldAndChangesALaterFight) {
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

TEST_F(Road, OnePressTakesACompanionAlongOrLeavesItBehind) {
    pack = compile_pack_text(replace_all(replace_all(yaml, "[bram]", "[bram, wolf, thug]"), "- den",
                                         "- { encounter: den, companions: 1 }"));
    fight(alley);
    const sim::EntityId bram = entity_named(*pack, "bram");
    const sim::EntityId thug = entity_named(*pack, "thug");
    const auto after_toggling = [this](sim::EntityId companion) {
        campaign.kit.companions = with_companion_toggled(*pack, campaign, den, companion);
        return companions_taken(*pack, campaign, den);
    };
    EXPECT_EQ(companions_on_offer(*pack, campaign, den), (std::vector{bram, thug}))
        << "the wolf is the foe";
    EXPECT_EQ(after_toggling(thug), std::vector{thug});
    EXPECT_EQ(setup_for(*pack, campaign, den, 1).party.back().entity, thug);
    EXPECT_EQ(after_toggling(bram), std::vector{bram});
    EXPECT_TRUE(after_toggling(bram).empty());
}

TEST_F(Road, AFactionHasAnotherWordOnceTheCampaignIsWon) {
    pack = compile_pack_text(replace_all(yaml, "text: Get them. }",
                                         "text: Get them. }, { once_won: true, text: Over. }"));
    EXPECT_EQ(fight(alley).factions.at(0).says, "Get them.");
    EXPECT_EQ(fight(den).factions.at(0).says, "Over.");
}

struct TalentedRoad : Road {
    TalentedRoad() {
        pack = compile_pack_text(yaml + "  talents:\n"
                                        "    - {id: keen, modifiers: [{of: attack, add: 2}]}\n"
                                        "    - {id: quick, modifiers: [{of: dodging, add: 2}]}\n"
                                        "    - {id: calm, modifiers: [{of: resolve, add: 2}]}\n");
    }
    [[nodiscard]] sim::Fighter hero_of(const Campaign& of) const {
        const Match match = start_match(pack, setup_for(*pack, of, den, 1));
        return *sim::find_player(match.world, sim::PlayerId::at(0));
    }
    [[nodiscard]] std::vector<std::string> offered() const {
        return mapped(talents_on_offer(*pack, campaign), &Talent::id);
    }
};

TEST_F(TalentedRoad, ALevelIsHealthUntilItIsSpentOnATalentThatItOffers) {
    EXPECT_TRUE(offered().empty());
    fight(alley);
    EXPECT_EQ(offered(), (std::vector<std::string>{"keen", "quick"}));
    const sim::Fighter before = hero_of(campaign);
    EXPECT_EQ(before.max_hp, 204);
    spend_level(*pack, campaign, 2, "calm");
    spend_level(*pack, campaign, 3, "keen");
    EXPECT_TRUE(campaign.levels.empty());
    spend_level(*pack, campaign, 2, "keen");
    EXPECT_TRUE(offered().empty());
    const sim::Fighter after = hero_of(decode_save(*pack, saved()).campaign);
    EXPECT_EQ(after.max_hp, 200);
    EXPECT_EQ(after.stats.attack, before.stats.attack + 2);

    campaign.veterans.front().experience = 300;
    EXPECT_EQ(offered(), (std::vector<std::string>{"calm", "quick"}));
}

TEST_F(TalentedRoad, TheLevelsOfAFormatOneSaveAreTheHealthThatTheyWere) {
    campaign = decode_save(*pack, fixture).campaign;
    EXPECT_EQ(hero_of(campaign).max_hp, 204);
    EXPECT_TRUE(offered().empty());
    EXPECT_TRUE(mentions(saved(), "\"format\": 2"));
    EXPECT_EQ(decode_save(*pack, saved()).campaign.levels, std::vector<std::string>{""});
}

TEST_F(TalentedRoad, TheBotChoosesAndATalentThatThePackLosesIsHealthAgain) {
    ASSERT_TRUE(play_campaign({pack, path}, [](const ChapterReport&) {}));
    EXPECT_EQ(Save(pack, path).campaign().levels, std::vector<std::string>{"keen"});
    const std::vector<sim::Status> statuses = pack->rules.statuses;
    pack = compile_pack_text(yaml);
    EXPECT_EQ(statuses.size(), pack->rules.statuses.size() + 3);
    EXPECT_EQ(statuses.back().id, "calm") << "talents come last, and move no other row";
    campaign = Save(pack, path).campaign();
    EXPECT_EQ(setup_for(*pack, campaign, den, 1).party.at(0).level, hero_level(*pack, campaign));
    EXPECT_TRUE(mentions(saved(), "keen"));
}

TEST_F(Road, AFormatOneSaveOpensWhole) {
    folder.write("saves/road.json", "\xEF\xBB\xBF" + replace_all(fixture, "\n", "\r\n"));
    const Save save(pack, path);
    ASSERT_EQ(save.state(), SaveState::loaded);
    const sim::Setup setup = setup_for(*pack, save.campaign(), den, 1);
    const sim::Loadout& hero = setup.party.at(0);
    EXPECT_EQ(pack->rules.weapons[hero.weapon.index()].id, "axe");
    EXPECT_EQ(pack->rules.armor[hero.armor.index()].id, "mail");
    EXPECT_EQ(std::tuple(hero.level, hero.maneuvers->size(), setup.party.size()),
              std::tuple(2, 1U, 2U));
    EXPECT_EQ(std::tuple(setup.standing.factions.at(0).reputation, setup.standing.safety.at(0),
                         setup.standing.rumors.at(0).change.alert, save.campaign().fights),
              std::tuple(-10, 95, 7, 2));
}

TEST_F(Road, ProgressOutlivesAPackThatLosesAndRegainsThings) {
    const std::string whole = encode_save(*pack, decode_save(*pack, fixture).campaign);
    const SharedPack edited = compile_pack_text(replace_all(
        replace_all(replace_all(yaml, "alley", "lane"), "gang", "a-mob"), "docks", "quay"));
    const DecodedSave there = decode_save(*edited, whole);
    ASSERT_EQ(there.state, SaveText::good);
    EXPECT_TRUE(there.campaign.finished.empty());
    Campaign back = decode_save(*pack, encode_save(*edited, there.campaign)).campaign;
    back.unknown = decode_save(*pack, whole).campaign.unknown;
    EXPECT_EQ(encode_save(*pack, back), whole);
}

TEST_F(Road, TheKitOutlivesAPackThatLosesAndRegainsAllOfIt) {
    for (const char* id : {"axe", "mail", "feint", "bram"}) {
        yaml = replace_all(yaml, id, std::string("other-") + id);
    }
    const SharedPack edited = compile_pack_text(yaml);
    const Campaign there = decode_save(*edited, fixture).campaign;
    ASSERT_EQ(there.kit.weapon, sim::default_weapon);
    ASSERT_FALSE(there.kit.armor);

    const Kit before = decode_save(*pack, fixture).campaign.kit;
    const Kit back = decode_save(*pack, encode_save(*edited, there)).campaign.kit;
    EXPECT_EQ(back.weapon, before.weapon);
    EXPECT_EQ(back.armor, before.armor);
    EXPECT_EQ(back.maneuvers, before.maneuvers);
    EXPECT_EQ(back.companions, before.companions);
}

TEST_F(Road, ArmorChosenWhileAnotherWasMissingStaysOn) {
    const SharedPack edited = compile_pack_text(replace_all(yaml, "mail", "plate"));
    Campaign there = decode_save(*edited, fixture).campaign;
    equip(there, {.armor = sim::find_id<sim::ArmorId>(edited->rules.armor, "coat")});
    EXPECT_EQ(decode_save(*pack, encode_save(*edited, there)).campaign.kit.armor,
              sim::find_id<sim::ArmorId>(pack->rules.armor, "coat"));
}

TEST_F(Road, RespellingThePacksIdsLosesNoProgress) {
    const std::string whole = encode_save(*pack, decode_save(*pack, fixture).campaign);
    std::string expected = whole;
    for (const auto& [id, respelt] : {std::pair{"road", "Road"},
                                      {"alley", "Alley"},
                                      {"axe", "AXE"},
                                      {"bram", "Bram"},
                                      {"docks", "Docks"},
                                      {"gang", "Gang"}}) {
        yaml = replace_all(yaml, id, respelt);
        expected = replace_all(expected, id, respelt);
    }
    yaml = replace_all(replace_all(yaml, "id: hero", "id: the-hero"), "[hero]", "[the-hero]");
    const SharedPack edited = compile_pack_text(yaml);
    const DecodedSave save = decode_save(*edited, replace_all(whole, "hero", "the_hero"));
    ASSERT_EQ(save.state, SaveText::good);
    EXPECT_EQ(encode_save(*edited, save.campaign), replace_all(expected, "hero", "the-hero"));
}

TEST_F(Road, RespellingAnIdInAnotherScriptLosesNoProgress) {
    const auto spelt = [](const std::string& text, const char* chapter, const char* district) {
        return replace_all(replace_all(text, "alley", chapter), "docks", district);
    };
    const std::string whole = encode_save(*pack, decode_save(*pack, fixture).campaign);
    const SharedPack before = compile_pack_text(spelt(yaml, "улица", "док"));
    const SharedPack after = compile_pack_text(spelt(yaml, "Улица", "Док"));
    const std::string text = spelt(whole, "улица", "док");
    const Campaign known = decode_save(*before, text).campaign;
    const DecodedSave save = decode_save(*after, text);
    ASSERT_FALSE(known.finished.empty());
    EXPECT_EQ(save.fit, Fit::whole);
    EXPECT_EQ(save.campaign.finished, known.finished);
    EXPECT_EQ(save.campaign.standing.safety, known.standing.safety);
    EXPECT_FALSE(mentions(save.campaign.unknown, "док"));
}

TEST_F(Road, OfTwoSpellingsInOneSaveThePacksOwnCounts) {
    const std::string both = replace_all(fixture, "\"hero\": 150", "\"Hero\": 9, \"hero\": 150");
    EXPECT_EQ(experience_of(decode_save(*pack, both).campaign, pack->story.hero), 150);
}

TEST_F(Road, EveryKindOfDamageIsNoticed) {
    for (const std::string& text :
         {std::string(), std::string("[]"), std::string(100'000, '['),
          replace_all(fixture, "150", "-1"), replace_all(fixture, "150", "1e99"),
          replace_all(fixture, "[\"alley\"]", "7"),
          replace_all(fixture, "\"alert\": 15", "\"a\": 1")}) {
        EXPECT_EQ(decode_save(*pack, text).state, SaveText::damaged) << text.substr(0, 200);
    }
    EXPECT_TRUE(
        mentions(decode_save(*pack, replace_all(fixture, "150", "1.5")).fault, "1.5 is not"));
    EXPECT_EQ(decode_save(*pack, replace_all(fixture, "150", "150.0")).state, SaveText::good);
}

TEST_F(Road, ABotThatCannotWinStopsAndAnotherCarriesOnFromItsSave) {
    std::vector<std::size_t> played;
    const auto note = [&](const ChapterReport& report) { played.push_back(report.chapter); };
    EXPECT_FALSE(play_campaign({pack, path, BotKind::idle, 1, 1}, note));
    EXPECT_EQ(played, (std::vector{lesson, alley}));
    EXPECT_TRUE(play_campaign({pack, path}, note));
    EXPECT_EQ(Save(pack, path).campaign().fights, 5);
}

TEST(Gatehouse, TheSkilledBotFinishesItThroughRealSaves) {
    const ScratchFolder folder;
    const SharedPack pack = load_pack("gatehouse");
    std::size_t consequences = 0;
    EXPECT_TRUE(play_campaign({pack, folder / "save.json"}, [&](const ChapterReport& report) {
        EXPECT_TRUE(report.debrief.finished) << "chapter " << report.chapter + 1;
        consequences += report.briefing.consequences.size();
    }));
    EXPECT_GT(consequences, 0U);
    EXPECT_FALSE(next_chapter(*pack, Save(pack, folder / "save.json").campaign()));
}

TEST_F(Road, TheWholePartyBearsTheDifficultyInEveryChapter) {
    for (const std::size_t chapter : {lesson, alley}) {
        for (const Difficulty difficulty : sim::values_of<Difficulty>) {
            campaign.difficulty = difficulty;
            const Match match = start_match(pack, setup_for(*pack, campaign, chapter, 1));
            for (const sim::Figure& figure : match.choreography.figures) {
                const auto badges = badges_of(match.choreography, figure.id);
                const bool in_party = figure.side == sim::Side::party;
                EXPECT_EQ(std::ranges::count(badges, sim::gentle_status, &sim::Badge::status),
                          in_party && difficulty == Difficulty::gentle ? 1 : 0);
                EXPECT_EQ(std::ranges::count(badges, sim::harsh_status, &sim::Badge::status),
                          in_party && difficulty == Difficulty::harsh ? 1 : 0);
            }
        }
    }
}

TEST_F(Road, TheDifficultyIsSavedAndASaveWithNoneIsNormal) {
    EXPECT_EQ(decode_save(*pack, fixture).campaign.difficulty, Difficulty::normal);
    const Campaign before = campaign;
    campaign.difficulty = Difficulty::harsh;
    EXPECT_TRUE(same_progress(*pack, before, campaign));
    std::string text = saved();
    campaign = decode_save(*pack, text).campaign;
    EXPECT_EQ(campaign.difficulty, Difficulty::harsh);
    campaign.difficulty = Difficulty::normal;
    EXPECT_EQ(decode_save(*pack, saved()).campaign.difficulty, Difficulty::normal);
    EXPECT_EQ(decode_save(*pack, text.replace(text.find("harsh"), 5, "cruel")).fault,
              "\"cruel\" is not gentle, normal or harsh");
}

TEST_F(Road, ABotKeepsTheSavesDifficultyUnlessItIsGivenOne) {
    const auto ignore = [](const ChapterReport& /*report*/) {};
    play_campaign({pack, path, BotKind::idle, 1, 1, Difficulty::gentle}, ignore);
    play_campaign({pack, path, BotKind::idle, 1, 1}, ignore);
    EXPECT_EQ(Save(pack, path).campaign().difficulty, Difficulty::gentle);
}

} // namespace
} // namespace riposte::game
