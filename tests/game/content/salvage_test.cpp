// What else is reported of a pack that has a syntax error.
#include "support/lists.h"
#include "tests/game/content/helpers.h"

namespace riposte::game {
namespace {

std::string lines_at_fault(std::vector<PackFile> files) {
    const LoadResult result = try_compile_pack({std::move(files)});
    EXPECT_EQ(result.pack, nullptr);
    return joined(result.diagnostics, " ", [](const Diagnostic& one) {
        return one.place.file + ':' + std::to_string(one.place.line);
    });
}

TEST(SyntaxError, OtherFilesOwnMistakesAreStillReported) {
    EXPECT_EQ(lines_at_fault({{"a", "id: t\nentities: [{id: ogre}, {id: hero}\n"},
                              {"b", "encounters:\n"
                                    "- {id: e, party: [hero], enemies: [ogre]}\n"
                                    "- {id: f, party: [hero], enemies: [dragon]}\n"
                                    "weapons:\n"
                                    "- {id: w, damage_min: 9, damage_max: 3}\n"
                                    "- {id: x, reech: 2}\n"}}),
              "a:2 b:3 b:5 b:6");
}

TEST(SyntaxError, SoAreEarlierEntriesLaterSectionsAndTheirSyntaxErrors) {
    EXPECT_EQ(
        lines_at_fault({{"a", "id: t\n"
                              "entities:\n"
                              "  - {id: imp, hp: 0}\n"
                              "  - id: ogre\n"
                              "    name: \"Ogre\n"
                              "  - id: hero\n"
                              "rooms:\n"
                              "  - id: r\n"
                              "\tsize: [9, 9]\n"
                              "encounters:\n"
                              "  - {id: e, room: r, party: hero, enemies: ogre, knid: boss}\n"}}),
        "a:3 a:5 a:9 a:11");
}

TEST(SyntaxError, SoAreLaterEntriesOfTheSameList) {
    for (const std::string slip : {"    name: \"Wren", "\tname: Wren", "     name: Wren",
                                   "    tags: [feral", "  -id: wren", "    hp:7\n    name: Wren"}) {
        const std::string faults = lines_at_fault(
            {{"a", "id: t\nentities:\n  - id: hero\n" + slip + "\n  - {id: imp}\n"}});
        const std::string with_more = lines_at_fault(
            {{"a", "id: t\nentities:\n  - id: hero\n" + slip + "\n  - {id: imp, hp: 0}\n"}});
        EXPECT_EQ(faults, "a:4") << slip;
        EXPECT_EQ(with_more, slip.ends_with("\n    name: Wren") ? "a:4 a:6" : "a:4 a:5") << slip;
    }
}

TEST(SyntaxError, NothingThatTheSpoiledTextMayExplainIsReported) {
    EXPECT_EQ(
        lines_at_fault({{"a", "templates: {big: &big {hp: 90}\nentities: [{<<: *big, id: a}]"},
                        {"b", "id: t\nencounters: [{id: e, party: a, enemies: a}]"}}),
        "a:1");
    EXPECT_EQ(lines_at_fault({{"a", "rules: {reaction_max_ticks: 99"},
                              {"b", "id: t\nrules: {reaction_min_ticks: 90}"}}),
              "a:1");
    EXPECT_EQ(lines_at_fault({{"a", "\x01"}, {"b", "entities: [{id: a, weapon: axe, hp: 0}]"}}),
              "a:1 b:1");
    EXPECT_TRUE(
        refused(try_compile_pack({{{"a", "id: t\nentities: [{id: a"}}, {{"entities.a.hp", "5"}}}),
                "never closed"));
}

// The fixture has every kind of section and of reference.
TEST(SyntaxError, OneOnAnyLineOfASoundPackIsTheOnlyMistake) {
    const std::string sound = read_file(every_key_file, mebibyte);
    int tried = 0;
    for (std::size_t colon = 0; (colon = sound.find(": ", colon + 1)) != std::string::npos;
         colon = sound.find('\n', colon)) {
        const std::size_t start = sound.rfind('\n', colon) + 1;
        if (sound[start] != '#') {
            ++tried;
            EXPECT_TRUE(
                refused(try_text(std::string(sound).insert(colon + 2, "@")), "not valid YAML"))
                << sound.substr(start, colon - start);
        }
    }
    EXPECT_GT(tried, 150);
}

} // namespace
} // namespace riposte::game
