// list, check, odds, new, schema and campaign, as a script meets them.
#include "tests/game/cli/process.h"

namespace riposte::game {
namespace {

using nlohmann::json;

constexpr const char* first_pack = "tests/packs/first-pack.yaml";
constexpr const char* campaign_pack = "tests/game/campaign/pack.yaml";

TEST_F(CommandLine, ListGivesPacksEncountersAndEntities) {
    EXPECT_TRUE(says(0, "gatehouse: ", {"list"}));
    EXPECT_EQ(reports(0, {"list"})["packs"][0]["id"], "gatehouse");
    EXPECT_TRUE(says(0, "entities: fencer, flea, hero, ogre, sentinel", {"list", first_pack}));
    const json listed = reports(0, {"list", first_pack})["packs"].at(0);
    EXPECT_EQ(fields_of(listed), "encounters entities hash id maneuvers name statuses");
    EXPECT_EQ(listed["encounters"][0],
              json::parse(R"({"id": "duel", "kind": "fight", "name": "Duel"})"));
    EXPECT_EQ(listed["entities"][3],
              json::parse(R"({"id": "ogre", "role": "brute", "name": "Ogre"})"));
    EXPECT_TRUE(says(2, "did you mean 'gatehouse'?", {"list", "gatehose"}));
}

TEST_F(CommandLine, ListAndOddsShowStatusesButNoUnnamedRows) {
    const std::string pack = folder / "p.yaml";
    folder.write("p.yaml",
                 "id: p\nstatuses: [{id: keen, modifiers: [{of: damage_dealt, add: 2}]}]\n"
                 "maneuvers: [{id: two, steps: [{}, {effects: taunt}]}]\n"
                 "weapons: [{id: axe, statuses: keen, riposte: {}}]\n"
                 "entities: [{id: a, weapon: axe}, {id: b}]");
    const std::string line = "  keen: Raises damage dealt by 2.";
    EXPECT_TRUE(says(0, "maneuvers: two\nstatuses:\n" + line, {"list", pack}));
    const json listed = reports(0, {"list", pack})["packs"].at(0);
    EXPECT_EQ(std::pair(listed["maneuvers"].size(), listed["statuses"].size()),
              std::pair(1UL, 1UL));
    EXPECT_TRUE(says(0, "keen +2", {"odds", pack, "a", "b"}));
    EXPECT_TRUE(says(0, "Statuses of a\n" + line, {"odds", pack, "a", "b"}));
    const json odds = reports(0, {"odds", pack, "a", "b"});
    EXPECT_EQ(odds["damage_max"], 9);
    EXPECT_EQ(odds["attacker"]["statuses"], json::array({"keen"}));
}

TEST_F(CommandLine, ListNamesABrokenPackAndStillGivesTheOthers) {
    std::filesystem::create_symlink(std::filesystem::absolute("assets"), folder / "assets");
    folder.write("packs/cracked/pack.yaml", "id: cracked\nentites: []\n");
    folder.write("packs/whole/pack.yaml", "id: whole\nencounters: [{id: e}]\n");
    setenv("RIPOSTE_DATA", folder.path().c_str(), 1);
    const Finished text = riposte({"list"});
    const json listed = reports(2, {"list"});
    unsetenv("RIPOSTE_DATA");
    EXPECT_TRUE(mentions(text.out, "whole: Whole"));
    EXPECT_TRUE(mentions(text.err, "cracked/pack.yaml:2:1: error: entites: unknown key"));
    EXPECT_EQ(listed["packs"].at(0)["id"], "whole");
    EXPECT_EQ(listed["broken"].at(0)["id"], "cracked");
}

TEST_F(CommandLine, CheckPassesASoundPackAndGivesItsHash) {
    EXPECT_EQ(reports(0, {"check", first_pack, "--strict"}),
              json::parse(R"({"ok": true, "id": "first-pack", "hash": "541184cdcd6f2f04",
                              "errors": [], "warnings": []})"));
}

TEST_F(CommandLine, CheckFailsOnAWarningOnlyWhenStrict) {
    write_atomically(folder / "p.yaml", "id: p\n");
    EXPECT_TRUE(says(0, "0 errors, 1 warning;", {"check", folder / "p.yaml"}));
    const json strict = reports(1, {"check", folder / "p.yaml", "--strict"});
    EXPECT_EQ(strict["ok"], true);
    EXPECT_EQ(strict["warnings"].at(0)["path"], "encounters");
}

TEST_F(CommandLine, CheckPlacesAnErrorAndOtherCommandsPrintTheSameLine) {
    const std::string file = folder / "p.yaml";
    write_atomically(file, "id: p\nentities: [{id: a, hp: 0}]\n");
    const std::string message = "expected a whole number from 1 to 100000, not '0'";
    const json error{{"file", file},
                     {"line", 2},
                     {"column", 24},
                     {"path", "entities.a.hp"},
                     {"message", message}};
    EXPECT_EQ(reports(2, {"check", file}), (json{{"ok", false},
                                                 {"id", nullptr},
                                                 {"hash", nullptr},
                                                 {"errors", json::array({error})},
                                                 {"warnings", json::array()}}));
    const std::string line = file + ":2:24: error: entities.a.hp: " + message + '\n';
    EXPECT_EQ(riposte({"check", file}).out, line + "1 error, 0 warnings\n");
    EXPECT_EQ(riposte({"list", file}).err, line);
}

int sum_of_values(const json& parts) {
    int sum = 0;
    for (const json& part : parts) {
        sum += part.at("value").get<int>();
    }
    return sum;
}

TEST_F(CommandLine, OddsAreTheSumsOfTheirParts) {
    const json odds = reports(0, {"odds", first_pack, "ogre", "hero"});
    EXPECT_EQ(
        fields_of(odds),
        "attacker breakthrough chosen crit damage_max damage_max_terms damage_min "
        "damage_min_terms defender glance hit hit_style hit_terms intents later_steps maneuver");
    EXPECT_EQ(fields_of(odds["defender"]),
              "attack_interval counter disengage dominant_dimension flee_threshold "
              "guard_reduction intercept morale_mitigation reposition stabilize statuses");
    EXPECT_EQ(odds["hit"], 62);
    EXPECT_EQ(sum_of_values(odds["hit_terms"]), 62);
    EXPECT_EQ(sum_of_values(odds["damage_max_terms"]), odds["damage_max"]);
    EXPECT_EQ(odds["chosen"], "attack");
    ASSERT_EQ(odds["intents"].size(), 8U);
    const json& attack = odds["intents"][0];
    EXPECT_EQ(fields_of(attack), "contributions intent offered score");
    EXPECT_EQ(fields_of(attack["contributions"][0]), "dimension name value");
    EXPECT_EQ(sum_of_values(attack["contributions"]), attack["score"]);
    EXPECT_TRUE(says(2, "did you mean 'ogre'?", {"odds", first_pack, "orge", "hero"}));
}

TEST_F(CommandLine, OddsSpeakOfStatsByThePacksNames) {
    write_atomically(folder / "p.yaml", "id: p\nstat_mapping: {attack: brawn, precision: cunning}\n"
                                        "entities: [{id: a, stats: {brawn: 9}}, {id: b}]");
    for (const char* words : {"brawn +", "cunning +", "brawn_advantage +"}) {
        EXPECT_TRUE(says(0, words, {"odds", folder / "p.yaml", "a", "b"}));
    }
}

TEST_F(CommandLine, AnOutputNeverOverwritesAFileOfAUsedPack) {
    write_atomically(folder / "base.yaml", "id: base\n");
    write_atomically(folder / "top.yaml",
                     "id: top\nuses: [./base.yaml]\nencounters: [{id: duel}]\n");
    EXPECT_TRUE(says(2, "would overwrite",
                     {"run", folder / "top.yaml", "duel", "--events", folder / "base.yaml"}));
    EXPECT_EQ(read_file(folder / "base.yaml", mebibyte), "id: base\n");
}

TEST_F(CommandLine, NewWritesAPackThatChecksCleanlyAndOverwritesNothing) {
    EXPECT_EQ(reports(0, {"new", folder / "cove"}),
              (json{{"id", "cove"}, {"file", folder / "cove/pack.yaml"}}));
    EXPECT_TRUE(says(0, "cove loads", {"check", folder / "cove", "--strict"}));
    EXPECT_TRUE(says(0, "first-fight", {"list", folder / "cove"}));
    EXPECT_TRUE(says(2, "is not empty", {"new", folder / "cove"}));
    EXPECT_TRUE(says(0, "riposte check '" + folder / "bay" + "'\n", {"new", folder / "bay"}));
}

TEST_F(CommandLine, SchemaIsJsonOrTheReferencePage) {
    const json schema = reports(0, {"schema"});
    EXPECT_EQ(schema["$schema"], "http://json-schema.org/draft-07/schema#");
    EXPECT_EQ(json::parse(riposte({"schema"}).out), schema);
    EXPECT_TRUE(riposte({"schema", "--markdown"}).out ==
                read_file("docs/pack-reference.md", mebibyte));
    EXPECT_TRUE(says(2, "not both", {"schema", "--markdown", "--json"}));
}

TEST_F(CommandLine, CampaignReportsEachChapterAndLeavesThePlayersSaveAlone) {
    const json played = reports(0, {"campaign", campaign_pack, "--seed", "3"});
    EXPECT_EQ(fields_of(played), "chapters finished");
    EXPECT_EQ(played["finished"], true);
    EXPECT_EQ(fields_of(played["chapters"].at(0)),
              "attempts consequences encounter finished gained outcome ticks");
    EXPECT_EQ(played["chapters"].back()["outcome"], "victory");
    EXPECT_FALSE(path_exists(folder / "riposte"));
    EXPECT_TRUE(says(2, "has no campaign", {"campaign", first_pack}));
}

TEST_F(CommandLine, CampaignFailsWhenTheBotIsStuckAndCarriesOnFromASave) {
    const json stuck = reports(1, {"campaign", campaign_pack, "--bot", "idle", "--attempts", "2"});
    EXPECT_EQ(stuck["finished"], false);
    EXPECT_EQ(stuck["chapters"].back()["attempts"], 2);
    EXPECT_TRUE(says(0, "The campaign is finished.",
                     {"campaign", campaign_pack, "--save", folder / "save"}));
    EXPECT_EQ(reports(0, {"campaign", campaign_pack, "--save", folder / "save"})["chapters"],
              json::array());
}

TEST_F(CommandLine, OddsGivesEachStepOfAManeuver) {
    folder.write("p.yaml", R"(
id: p
weapons: [{ id: rod, damage_min: 10, damage_max: 10 }]
maneuvers: [{ id: pair, steps: [{ percent: 50 }, { percent: 200 }] }]
entities: [{ id: a, weapon: rod }, { id: b }]
)");
    const json odds = reports(0, {"odds", folder / "p.yaml", "a", "b", "--maneuver", "Pair"});
    EXPECT_EQ(odds["maneuver"], "pair");
    EXPECT_EQ(odds["damage_max"], 5);
    EXPECT_EQ(odds["later_steps"].size(), 1U);
    EXPECT_EQ(odds["later_steps"][0]["damage_max"], 20);
    EXPECT_TRUE(
        says(2, "expected pair", {"odds", folder / "p.yaml", "a", "b", "--maneuver", "pare"}));
}

TEST_F(CommandLine, AWarningThatIsMeantCanBeSilencedAndAStaleEntryIsNamed) {
    const std::string text = "id: p\nencounters: [{ id: e, party: [a], enemies: [a] }]\n"
                             "entities: [{ id: a, hp: 90 }]\n"
                             "weapons: [{ id: hook, damage_min: 1, damage_max: 9 }]\n";
    const std::vector<std::string> check{"check", folder / "p.yaml", "--strict"};
    folder.write("p.yaml", text);
    EXPECT_TRUE(says(1, "warning: weapons.hook.damage_max", check));
    folder.write("p.yaml", text + "silence: [weapons.hook.damage_max]");
    EXPECT_TRUE(says(0, "0 warnings", check));
    folder.write("p.yaml", text + "silence: [weapons.hook.damage_max, weapons.hook.reach]");
    EXPECT_TRUE(says(1, "no warning at 'weapons.hook.reach'", check));
}

TEST_F(CommandLine, AnInstalledBundleIsKnownByIdBesideABrokenPack) {
    EXPECT_EQ(reports(0, {"bundle", pack, folder / "gift.zip"})["files"].size(), 1U);
    const std::string id = reports(0, {"install", folder / "gift.zip"})["id"];
    folder.write("riposte/packs/bad.yaml", "id: bad\nhp: 3");
    const json list = reports(2, {"list"});
    EXPECT_EQ(list["packs"].back()["id"], id);
    EXPECT_EQ(list["broken"][0]["id"], "bad");
    EXPECT_EQ(reports(0, {"check", id})["hash"], reports(0, {"check", pack})["hash"]);
    EXPECT_TRUE(says(0, "Uninstalled", {"uninstall", id}));
    EXPECT_TRUE(says(2, "there is no pack", {"list", id}));

    folder.write("torn/pack.yaml", "id: torn");
    folder.write("torn/icons/half.png", "\x89PNG");
    EXPECT_TRUE(
        mentions(riposte({"bundle", folder / "torn", folder / "torn.zip"}).err, "half.png"));
    EXPECT_TRUE(mentions(riposte({"install", folder / "torn.zip"}).err, "half.png"));
}

} // namespace
} // namespace riposte::game
