#include "support/lists.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"
#include "tests/support/utf16.h"

#include <locale>

namespace riposte::game {
namespace {

std::string marked_utf16(const std::string& text, bool big_endian) {
    return in_utf16("\uFEFF" + text, big_endian);
}

TEST(Yaml, AKeyGivenTwiceNamesBothLines) {
    EXPECT_TRUE(refused("entities:\n  - id: ogre\n    hp: 4\n    HP: 5\n",
                        "pack.yaml:5:5: error: entities.ogre.HP: 'hp' is given twice, on line 4 "
                        "and on line 5"));
    EXPECT_TRUE(refused("entities: [{id: a}]\nentities: [{id: b}]\n", "on line 2 and on line 3"));
    EXPECT_TRUE(refused("entities:\n- id: a\n- id: A\n", "on line 3 and on line 4"));
}

TEST(Yaml, ALeadingZeroIsNotOctal) {
    EXPECT_EQ(entity_in(*pack_of("entities: [{id: a, hp: 010}]"), "a").hp, 10);
}

TEST(Yaml, ADecimalCommaIsNamedWhereverItIs) {
    EXPECT_TRUE(refused("weapons: [{id: a, speed_cost: 0,7}]", "decimal comma; write 0.7"));
    EXPECT_TRUE(refused("weapons:\n- id: a\n  speed_cost: 0,7\n", "decimal comma; write 0.7"));
    EXPECT_TRUE(
        mentions(all_said(try_text("id: t\nweapons: [{id: a, combo: [1, 1,5]}]").diagnostics),
                 "warning: weapons.a.combo: this is read as 3 numbers; for a decimal comma"));
    EXPECT_TRUE(refused("rooms: [{id: a, size: [10,5, 8]}]", "decimal comma"));
    EXPECT_EQ(pack_of("rooms: [{id: a, size: [10,5]}]")->rules.rooms[0].size.y.value, 5000);
}

TEST(Yaml, ThousandsAreNotGuessedAt) {
    EXPECT_TRUE(refused("entities: [{id: a, hp: 1.000}]", "without a separator"));
    EXPECT_TRUE(refused("entities: [{id: a, hp: 1,000}]", "write 1000"));
}

TEST(Yaml, ACommaLocaleChangesNoNumber) {
    struct Continental : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
        [[nodiscard]] char do_thousands_sep() const override { return '.'; }
        [[nodiscard]] std::string do_grouping() const override { return "\3"; }
    };
    const std::locale before = std::locale::global({std::locale::classic(), new Continental});
    const SharedPack pack = pack_of("weapons: [{id: a, speed_cost: 1.500}]");
    std::locale::global(before);
    EXPECT_EQ(row_in(pack->rules.weapons, "a").speed_percent, 150);
}

TEST(Yaml, AnUnclosedQuoteNeverSwallowsTheRestOfTheFile) {
    const std::string open = "id: t\nentities:\n- id: a\n  name: \"Ogre\n  hp: 5\r\n\n";
    for (const std::string& bytes : {open, marked_utf16(open, false), marked_utf16(open, true)}) {
        EXPECT_TRUE(refused(try_text(bytes),
                            "pack.yaml:4:3: error: this is not valid YAML (illegal "
                            "EOF in scalar); a quote on this line"));
    }
    for (const std::string later :
         {"- id: b\n  name: \"Imp\"\n", "- id: b\n  name: Imp\"\n", "  tint: \"#ff0000\"\n"}) {
        EXPECT_TRUE(
            refused("entities:\n- id: a\n  name: \"Ogre\n" + later, "pack.yaml:4:9: error"));
    }
}

TEST(Yaml, EachFileGivesItsFirstSyntaxErrorAndNothingThatMayFollowFromIt) {
    const LoadResult result = try_compile_pack({{{"a", "id: t\nentities: [{id: ogre}\nname: @\n"},
                                                 {"b", "encounters: [{id: e, enemies: ogre}]"},
                                                 {"c", "\n\nrooms: *nowhere"}}});
    ASSERT_EQ(result.diagnostics.size(), 2U) << all_said(result.diagnostics);
    EXPECT_EQ(result.diagnostics[0].place.file, "a");
    EXPECT_TRUE(mentions(to_text(result.diagnostics[1]), "c:3:8: error"));
}

TEST(Yaml, LawfulYamlIsReadAsWritten) {
    const SharedPack pack = pack_of("templates:\n"
                                    "  - &tale |\n    Mist lies\n\n     low.\n"
                                    "  - &wrapped over\n    two lines\n"
                                    "  - &key a: 1\n    b: 2\n"
                                    "  - &rhyme \"one\n    two: three\"\n"
                                    "description: *tale\n"
                                    "name: \"10\\_km\\N\\xe0\\L\"\n"
                                    "weapons: [{id: w, combo: [2,1, 3]}]\n");
    EXPECT_EQ(pack->description, "Mist lies\n\n low.");
    EXPECT_EQ(pack->stage.pack_name, "10\u00A0km\u0085à\u2028");
    EXPECT_EQ(row_in(pack->rules.weapons, "w").combo_percents, (std::vector{200, 100, 300}));
}

TEST(Yaml, QuotedProseMayWrap) {
    EXPECT_EQ(pack_of("description: \"One: two\n  three: four\"\n")->description,
              "One: two three: four");
    EXPECT_EQ(pack_of("description:\n  'Ann: go\n  Bob: no'")->description, "Ann: go Bob: no");
}

TEST(Yaml, ASecondDocumentIsJoinedLikeASecondFile) {
    const SharedPack pack =
        pack_of("entities: [{id: a}]\n---\nid: test\nentities: [{id: b}]\n---\n");
    EXPECT_EQ(pack->rules.entities.size(), 2U);
    EXPECT_TRUE(refused("---\nid: other\n", "'id' is given twice"));
}

TEST(Yaml, AMergeFillsInWhatAMapLeavesOut) {
    const SharedPack pack = pack_of("templates: {a: &a {hp: 5, dodging: 1}, b: &b {hp: 6, "
                                    "accuracy: 2}}\nentities: [{id: x, dodging: 9, <<: [*a, *b]}]");
    const sim::Entity& entity = entity_in(*pack, "x");
    EXPECT_EQ(std::tuple(entity.hp, entity.dodging, entity.accuracy), std::tuple(5, 9, 2));
}

TEST(Yaml, AMissingValueSaysWhy) {
    EXPECT_TRUE(refused("entities:\n- id: a\n  tint: #ff0000\n", "# begins a comment"));
    EXPECT_TRUE(refused("entities:\n- id:\n  hp: 3\n", "pack.yaml:3:3: error: entities.1.id"));
    EXPECT_TRUE(refused("entities:\n- id:\n", "there is no value"));
}

TEST(Yaml, ASyntaxErrorHasItsPlaceAndAHint) {
    EXPECT_TRUE(refused("entities:\n  - id: a\n\thp: 5\n", "pack.yaml:4:1: error"));
    for (const char* tabbed :
         {"entities:\n  - id: a\n\thp: 5\n", "entities:\n\t- id: a\n", "rules:\n\tbeat_ticks: 30\n",
          "entities:\n  - id: a\n    \thp: 5\n"}) {
        EXPECT_TRUE(refused(tabbed, "not tabs"));
    }
    EXPECT_TRUE(refused("entities:\n  - id: a\n    hp:7\n    name: A\n", "not valid YAML"));
    EXPECT_TRUE(refused("entities: [{id: a}\nname: x\n", "pack.yaml:2:11: error"));
    EXPECT_TRUE(refused("entities: [{id: a}\nname: x\n", "this bracket is never closed"));
    EXPECT_TRUE(refused("name: Act one: the gate\n", "text that has a colon"));
    EXPECT_TRUE(refused("entities: [{id: a, name: Who?}]", "put quotes round"));
    EXPECT_TRUE(refused(try_text("```yaml\nid: a\n```\n"), "code fence"));
    EXPECT_TRUE(refused(try_text("# mine\n, x"), "pack.yaml:2:1: error: this is not valid YAML"));
}

TEST(Yaml, EverydayMistakesAreNamed) {
    EXPECT_TRUE(refused("entities:\n  - id: a\n    id: b\n", "begin a new entry with a dash"));
    EXPECT_TRUE(refused("entities: [{id: a, hp:5}]", "a colon needs a space"));
    EXPECT_TRUE(refused("entities: [{id: a, name: Bram, the Bold}]", "text that has a comma"));
    EXPECT_TRUE(refused("entities:\n  id: a\n", "begin each entry with a dash"));
    EXPECT_TRUE(refused("name: !include other.yaml\n", "no YAML tags"));
    EXPECT_TRUE(refused(try_text("# nothing\n"), "this pack is empty"));
    EXPECT_TRUE(refused(try_text("- a\n"), "at the top level"));
    EXPECT_TRUE(refused(try_text("PK\3\4"), "control character"));
    EXPECT_TRUE(
        refused("# zeroed" + std::string(9, '\0') + "\nname: x", "2:9: error: there is a control"));
}

TEST(Yaml, FilesAsPeopleSaveThemAreTheSamePack) {
    const std::string clean = read_file(first_pack_file, mebibyte);
    const std::vector<std::string> variants{
        "\xEF\xBB\xBF" + clean,
        replace_all(clean, "\n", "\r\n"),
        replace_all(clean, "\n", "\r"),
        replace_all(clean, "\n", " # note\n\n"),
        marked_utf16(replace_all(clean, "\n", "\r\n"), false),
        marked_utf16(clean, true),
        replace_all(replace_all(clean, "hp: 45", "hp: \"45\""), "0.15", "'15%'"),
        replace_all(replace_all(clean, "hp: 45", "hp: +45.0"), "0.7", ".70"),
        replace_all(replace_all(clean, "role: brute", "Role: BRUTE"), "speed_cost", "speedCost"),
        replace_all(replace_all(clean, "[ogre]", "Ogre"), "vigor: 8", "Vigor: 8"),
        replace_all(clean, "[feral]\n    hp: 45", "feral\n    <<: {hp: 45}"),
        replace_all(clean, "    name: Ysolde\n    hp: 60", "    hp: 60\n    name: Ysolde"),
    };
    const std::uint64_t hash = compile_pack_text(clean)->hash;
    for (const std::string& variant : variants) {
        ASSERT_NE(variant, clean);
        EXPECT_EQ(compile_pack_text(variant)->hash, hash) << variant;
    }
    EXPECT_NE(compile_pack_text(replace_all(clean, "hp: 45", "hp: 46"))->hash, hash);
}

TEST(Yaml, AccentsSurviveEveryEncoding) {
    const std::string text = "id: test\nentities: [{id: ogré, name: Éloïse}]";
    const SharedPack pack = compile_pack_text(text);
    EXPECT_EQ(pack->stage.actors[entity_named(*pack, "OGRÉ").index()].name, "Éloïse");
    EXPECT_EQ(compile_pack_text(replace_all(text, "é", "e\u0301"))->hash, pack->hash);
    const std::string wide = "id: test\r\nentities: [{id: ogré, name: Éloïse}]\r\n";
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(compile_pack_text(in_utf16(wide, big_endian))->hash, pack->hash);
        EXPECT_EQ(compile_pack_text(marked_utf16(wide, big_endian))->hash, pack->hash);
    }
    EXPECT_TRUE(refused("name: é\xE9", "2:8: error: this letter is not UTF-8"));
    EXPECT_TRUE(refused("entities: [{id: éé, hp: 0}]", "pack.yaml:2:25:"));
}

TEST(Yaml, AnotherEncodingIsRefusedWithItsLineAndACommandThatConvertsIt) {
    const ScratchFolder folder;
    const std::string name = "deep/Zoe's $pack.yaml";
    const std::string latin = "id: test\r\n\r\nname: \"\xC9lo\xEFse\x85\"\r\n";
    folder.write(name, latin);
    const LoadResult result = try_load_pack(folder.path());
    ASSERT_TRUE(refused(result, folder / name + ":3:8: error: this is not UTF-8"));

    const std::string said = to_text(result.diagnostics[0]);
    ASSERT_EQ(std::system(said.substr(said.find("iconv ")).c_str()), 0) << said;
    EXPECT_EQ(load_pack(folder.path())->stage.pack_name, "Éloïse…");
    EXPECT_EQ(folder.read(name + ".~1~"), latin);
}

TEST(Yaml, LetterCaseDoesNotMatterInAnyScript) {
    const SharedPack pack = pack_of("stat_mapping: {attack: Сила}\n"
                                    "entities: [{id: Волк, stats: {сила: 7}}, {id: ёж}]\n"
                                    "encounters: [{id: e, party: волк, enemies: \u0415\u0308Ж}]");
    EXPECT_EQ(pack->rules.encounters[0].party[0].entity, entity_named(*pack, "ВОЛК"));
    EXPECT_EQ(pack->rules.encounters[0].enemies[0].entity, entity_named(*pack, "ёж"));
    const LoadResult tuned = try_override(*pack, {{"entities.волк.stats.СИЛА", "9"}});
    EXPECT_EQ(entity_in(*pack_or_throw(tuned), "Волк").stats.attack, 9);
}

// The rows and the hash are those of version 0.2.0.
TEST(Yaml, RowsKeepTheNumbersOfFormatOne) {
    const SharedPack pack =
        pack_of("entities: [{id: аист}, {id: волк, hp: 2}, {id: Волк, hp: 1}, {id: Éa}, {id: éb}, "
                "{id: Straße}, {id: strasse}, {id: a-b}, {id: a0}, {id: и\u0306}]");
    EXPECT_EQ(joined(pack->rules.entities, " ", &sim::Entity::id),
              "a0 a-b strasse Straße Éa éb Волк аист волк и\u0306");
    EXPECT_EQ(entity_in(*pack, "волк").hp, 2);
    EXPECT_EQ(hash_text(pack->hash), "960a2beea9d048ca");
}

TEST(Limits, AliasesOfAliasesStopAtAMillionNodes) {
    std::string bomb = "templates:\n  a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 9; ++level) {
        const std::string name = "a" + std::to_string(level);
        bomb += replace_all(
            replace_all("  N: &N [*P, *P, *P, *P, *P, *P, *P, *P, *P, *P]\n", "N", name), "P",
            "a" + std::to_string(level - 1));
    }
    EXPECT_TRUE(refused(bomb, "a million nodes"));
    EXPECT_TRUE(refused("templates: [" + std::string(1'000'001, ','), "a million nodes"));
    EXPECT_TRUE(refused("templates: &a [*a]", "a million nodes"));
}

TEST(Limits, NestingStopsAfter64Levels) {
    const auto nested = [](std::size_t levels) {
        return "templates: " + std::string(levels - 1, '[') + std::string(levels - 1, ']');
    };
    EXPECT_NE(pack_of(nested(64)), nullptr);
    EXPECT_TRUE(refused(nested(65), "64 levels"));
    EXPECT_TRUE(refused(nested(1'000'000), "64 levels"));
}

TEST(Limits, APackHoldsEightMebibytes) {
    std::string text = "id: test\n#";
    text.resize(8 * mebibyte, 'x');
    EXPECT_NE(try_text(text).pack, nullptr);
    EXPECT_TRUE(
        refused(try_compile_pack({.files = {{"a.yaml", text}, {"b.yaml", "\n"}}}), "8 MiB"));
}

TEST(Limits, AnEncounterHoldsTwoThousandFighters) {
    const std::string horde =
        "entities: [{id: a}]\nencounters: [{id: e, party: [a], enemies: [{entity: a, count: N}]}]";
    EXPECT_NE(pack_of(replace_all(horde, "N", "1999")), nullptr);
    EXPECT_TRUE(refused(replace_all(horde, "N", "2000"), "at most 2,000 fighters"));
    EXPECT_TRUE(refused(replace_all(horde, "N", "99999999999999999999"), "from 1 to 2000"));
}

TEST(Limits, StatsRunFromZeroToNinetyNine) {
    EXPECT_EQ(
        entity_in(*pack_of("entities: [{id: a, stats: {vigor: 0, will: 99}}]"), "a").stats.resolve,
        99);
    EXPECT_TRUE(refused("entities: [{id: a, stats: {vigor: 100}}]", "from 0 to 99"));
    EXPECT_TRUE(refused("entities: [{id: a, stats: {vigor: -1}}]", "from 0 to 99"));
}

} // namespace
} // namespace riposte::game
