// `check` reads the art and the sounds that `play` would.
#include "tests/game/cli/process.h"

namespace riposte::game {
namespace {

struct CheckMedia : CommandLine {
    // The pack loads, so each is a warning.
    std::string findings(const std::string& body = "") {
        folder.write("p/pack.yaml", "id: p\nentities: [{id: h, hp: 99}]\n"
                                    "encounters: [{id: e, party: h, enemies: h}]\n");
        folder.write("p/more.yaml", body);
        return joined(
            reports(0, {"check", folder / "p"})["warnings"], "\n", [&](const nlohmann::json& one) {
                return one["file"].get<std::string>().substr((folder / "p/").size()) + ':' +
                       one["line"].dump() + ": " + one["message"].get<std::string>();
            });
    }

    void add_figure(const std::string& name, const std::string& from, const std::string& to) {
        std::string keys = read_file("assets/figures/flea.yaml", mebibyte);
        folder.write("p/figures/" + name + ".yaml", keys.replace(keys.find(from), from.size(), to));
        folder.write("p/figures/" + name + ".svg", read_file("assets/figures/flea.svg", mebibyte));
    }

    static constexpr const char* blank =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>)";
};

TEST_F(CheckMedia, EachMistakeInTheArtIsNamed) {
    add_figure("a", "crawler", "crawlr");
    add_figure("b", "  head:", "  haed:");
    add_figure("c", "shadow:", "shaddow:");
    add_figure("d", "neck:", "nek:");
    add_figure("e", "", "");
    folder.write("p/figures/e.svg", blank);
    add_figure("f", "[54, 2, 27, 43]", "[218, 48, 2, 2]");
    folder.write("p/figures/g.svg", blank);
    folder.write("p/props/props.yaml", "urn: {size: [8, 8], ground: [4, 8]}\n"
                                       "vat: {size: [8, 8], ground: [4, 8]}\n");
    folder.write("p/props/vat.svg", "");
    folder.write("p/icons/maneuver_x.svg", blank);
    const std::string said = findings("entities: [{id: x, figure: bandti}]");
    for (const char* words :
         {"figures/a.yaml:2: unknown rig 'crawlr'; did you mean 'crawler'?",
          "figures/b.yaml:18: the rig has no 'haed'; did you mean 'head'?",
          "figures/c.yaml:7: unknown key 'shaddow'; did you mean 'shadow'?",
          "figures/d.yaml:9: the rig has no 'nek'", "figures/e.svg:0: this file draws nothing",
          "figures/f.svg:0: this file draws nothing in the rect of part 'head'",
          "figures/g.svg:0: this file has no g.yaml", "props/props.yaml:1: there is no urn.svg",
          "props/vat.svg:0: this file is not an SVG",
          "icons/maneuver_x.svg:0: this file draws nothing",
          "more.yaml:1: there is no figure 'bandti'; did you mean 'bandit'?"}) {
        EXPECT_TRUE(mentions(said, words));
    }
}

TEST_F(CheckMedia, GearAndMovesThatAreMissingAndArtThatIsUnusedAreNamed) {
    const std::string icon = read_file("assets/icons/coin.svg", mebibyte);
    folder.write("p/icons/spare.svg", icon);
    folder.write("p/icons/maneuver_jig.svg", icon);
    const std::string said =
        findings("weapons: [{id: w, held: mual, icon: weapon_axx}]\n"
                 "armor: [{id: a, worn: plaet}]\n"
                 "maneuvers: [{id: jig, steps: [{pose: kcik}, {pose: bash}]}]");
    for (const char* words :
         {"more.yaml:1: there is no gear or figure 'mual'; did you mean 'maul'?",
          "did you mean 'weapon_axe'?", "more.yaml:2: there is no gear 'plaet'",
          "more.yaml:3: there is no move 'kcik'",
          "icons/spare.svg:0: this file is not used, since nothing in the pack names 'spare'"}) {
        EXPECT_TRUE(mentions(said, words));
    }
    EXPECT_EQ(said.find("maneuver_jig"), std::string::npos);
    EXPECT_EQ(said.find("no move 'bash'"), std::string::npos);
}

TEST_F(CheckMedia, EachMistakeInTheSoundsIsNamed) {
    folder.write("p/sounds/a.yaml", "sounds:\n  moo: {layers: [{wave: sqare}]}\n"
                                    "  baa: {tracks: [{play: lyre, notes: x}]}\n");
    folder.write("p/sounds/b.yaml", "format: 1\n---\n, ambience: {}\n");
    for (const std::string ignored : {"c.yaml~", "c.txt", ".c.yaml"}) {
        folder.write("p/sounds/" + ignored, "sounds: {quack: {layers: [{}]}}");
    }
    const std::string said =
        findings("feedback: {hit: {sound: quack}}\nrooms: [{id: r, ambience: dessert}]");
    for (const char* words :
         {"did you mean 'square'?", "sounds/a.yaml:3: baa plays 'lyre', which is no sound",
          "sounds/b.yaml:3: this is not valid YAML", "there is no sound 'quack'",
          "did you mean 'desert'?"}) {
        EXPECT_TRUE(mentions(said, words));
    }
}

TEST_F(CheckMedia, AnUnusableRecordingAndAnUnknownVoiceOrThemeAreNamed) {
    folder.write("p/sounds/song.mp3", "ID3");
    folder.write("p/sounds/hit.wav", "RIFF");
    const std::string said = findings("entities: [{id: x, voice: wlof, music: theme_marshall}]");
    for (const char* words :
         {"song.mp3:0: this kind of file is not played", "hit.wav:0: this is damaged",
          "did you mean 'wolf'?", "did you mean 'theme_marshal'?"}) {
        EXPECT_TRUE(mentions(said, words));
    }
}

TEST_F(CheckMedia, WhatTheGameFindsIsNotWarnedOf) {
    folder.write("p/props/props.yaml", "Keg: {size: [8, 8], ground: [4, 8]}\n"
                                       "glow: {size: [8, 8], ground: [4, 8], halo: [0, 0]}\n");
    folder.write("p/props/Keg.SVG", read_file("assets/props/barrel.svg", mebibyte));
    folder.write("p/props/glow.svg", blank);
    EXPECT_EQ(findings("entities: [{id: x, figure: monk}]\n"
                       "rooms: [{id: r, props: [{prop: Keg, at: [3, 3]}]}]\n"
                       "encounters: [{id: f, party: h, enemies: h, music: sea_boss}]"),
              "");
}

TEST_F(CheckMedia, TheShippedPacksPass) {
    for (const auto& world : std::filesystem::directory_iterator("packs")) {
        EXPECT_TRUE(says(0, "0 warnings", {"check", world.path(), "--strict"}));
    }
}

} // namespace
} // namespace riposte::game
