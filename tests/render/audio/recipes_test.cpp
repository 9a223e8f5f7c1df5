#include "render/audio/mixing.h"
#include "render/audio/recipe_reader.h"
#include "sim/choreography.h"
#include "sim/stage.h"
#include "tests/render/audio/listening.h"
#include "tests/support/messages.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <gtest/gtest.h>

namespace riposte::render::sound {
namespace {

constexpr std::array shipped_worlds{"keep", "meadow", "desert", "shrine", "sea"};

Clip clip_of(const std::string& yaml) {
    Recipes recipes;
    EXPECT_EQ(read_recipes(yaml, recipes), "");
    return synthesise(recipes, recipes.at("it"));
}

// A coarse spectrogram of the first third of a second, of length 1: octaves by slices of time.
std::vector<double> fingerprint_of(const std::string& name) {
    const Clip clip = synthesise(shipped(), shipped().at(name));
    std::vector<double> cells;
    double length = 0;
    for (std::size_t slice = 0; slice < 4; ++slice) {
        for (int octave = 0; octave < 7; ++octave) {
            double power = 0;
            for (int step = 0; step < 6; ++step) {
                const double hertz = 80 * std::exp2(octave + step / 6.0);
                power += hertz * std::pow(strength_at(clip, hertz, slice * 3500, 400), 2);
            }
            cells.push_back(std::sqrt(power));
            length += power;
        }
    }
    for (double& cell : cells) {
        cell /= std::sqrt(length);
    }
    return cells;
}

template <class Enum> std::vector<std::string> names_after(const std::string& prefix) {
    std::vector<std::string> names;
    names.reserve(sim::count_of<Enum>);
    for (std::size_t index = 0; index < sim::count_of<Enum>; ++index) {
        names.push_back(prefix + std::string(sim::name_of(static_cast<Enum>(index))));
    }
    return names;
}

void expect_unlike(const std::vector<std::string>& names) {
    std::vector<std::vector<double>> prints;
    for (const std::string& name : names) {
        prints.push_back(fingerprint_of(name));
        for (std::size_t other = 0; other + 1 < prints.size(); ++other) {
            double likeness = 0;
            for (std::size_t cell = 0; cell < prints[other].size(); ++cell) {
                likeness += prints[other][cell] * prints.back()[cell];
            }
            EXPECT_LT(likeness, 0.85) << name << " sounds like " << names[other];
        }
    }
}

TEST(Recipes, EveryEffectIsAudibleAndEndsWithoutAClick) {
    for (const auto& [name, recipe] : shipped()) {
        if (recipe.loop_beats == 0) {
            const Clip clip = synthesise(shipped(), recipe);
            EXPECT_NEAR(peak_of(clip), recipe.level, 0.001) << name;
            EXPECT_GT(clip.size(), 2 * frames_in(0.02F)) << name;
            EXPECT_LT(std::abs(clip.back()), 0.01) << name;
        }
    }
}

TEST(Recipes, EveryRowOfTheContractHasASoundOfItsName) {
    for (const std::string& name : names_after<sim::Impact>("")) {
        EXPECT_TRUE(shipped().contains(name)) << name;
    }
}

TEST(Recipes, EachKindOfTellAndEachHitStyleSoundsUnlikeTheOthers) {
    expect_unlike(names_after<sim::TellKind>("tell_"));
    expect_unlike(names_after<sim::HitStyle>("style_"));
    expect_unlike({"player_hurt", "absorbed", "riposte", "miss"});
}

TEST(Recipes, EachWeaponsHitAndEachBodySoundsUnlikeTheOthers) {
    std::vector<std::string> hits;
    for (const std::string family : {"blade", "light_blade", "axe", "blunt", "polearm", "fist",
                                     "claw", "bite", "bow", "gun", "thrown", "magic"}) {
        EXPECT_TRUE(shipped().contains("weapon_" + family + "_swing")) << family;
        hits.push_back("weapon_" + family + "_hit");
    }
    expect_unlike(hits);
    expect_unlike(names_after<sim::Body>("body_"));
}

TEST(Recipes, EachVoiceHasItsThreeCries) {
    for (const std::string family : {"man", "gruff", "woman", "brute", "goblin", "wolf", "bull",
                                     "insect", "crab", "ghost", "rattle", "king"}) {
        for (const char* moment : {"_attack", "_hurt", "_death"}) {
            const Clip cry = synthesise(shipped(), shipped().at("voice_" + family + moment));
            EXPECT_GT(loudness_of(cry), 5 * faintest_heard) << family << moment;
        }
    }
}

// The figures are what release 0.2.0 makes of this recipe.
TEST(Recipes, APieceInStemsSoundsAsItWasReleased) {
    Recipes recipes = shipped();
    ASSERT_EQ(
        read_recipes("music: {old: {tempo: 120, beats: 4, calm: {reverb: 0.4, tracks: [{play: "
                     "harp, step: 0.5, pan: 0.3, notes: D4 . Bb3+F#4 - | x o}, {play: horn, "
                     "notes: A3 - - .}]}}}",
                     recipes),
        "");
    const Clip loop = synthesise(recipes, recipes.at(stem_name("old", Stem::calm)));
    ASSERT_EQ(loop.size(), 2 * frames_in(2));
    EXPECT_NEAR(loop[1000], 0.0677, 0.002);
    EXPECT_NEAR(loop[50'001], -0.1506, 0.002);
    EXPECT_NEAR(loop[120'000], -0.1239, 0.002);
}

TEST(Recipes, AmbienceNeverFallsSilentAndHasNoSeam) {
    for (const char* world : shipped_worlds) {
        SCOPED_TRACE(world);
        const Clip loop = synthesise(shipped(), shipped().at(ambience_name(world)));
        ASSERT_EQ(loop.size(), 2 * frames_in(16));
        for (auto start = loop.begin(); start != loop.end(); start += sample_rate) {
            EXPECT_GT(peak_of(Clip(start, start + sample_rate)), 0.02);
        }
        EXPECT_NEAR(loop.front(), loop[loop.size() - 2], 0.02);
    }
}

TEST(Recipes, AVariedSoundDiffersFromTakeToTakeButNotFromRunToRun) {
    const Recipe& hit = shipped().at("hit");
    EXPECT_EQ(synthesise(shipped(), hit, 1), synthesise(shipped(), hit, 1));
    EXPECT_NE(synthesise(shipped(), hit, 0), synthesise(shipped(), hit, 1));
}

TEST(Recipes, NotesAreInTuneOnEveryPitchedWave) {
    for (const std::string wave : {"sine", "triangle", "saw", "square", "metal", "pluck"}) {
        const Clip clip = clip_of("sounds:\n  tone: {layers: [{wave: " + wave +
                                  ", hold: 1}]}\n  it: {tracks: [{play: tone, notes: C#5}]}");
        const double in_tune = strength_at(clip, 554.37, 0, 22050);
        EXPECT_GT(in_tune, 3 * strength_at(clip, 554.37 * 1.01, 0, 22050)) << wave;
        EXPECT_GT(in_tune, 3 * strength_at(clip, 554.37 / 1.01, 0, 22050)) << wave;
    }
}

TEST(Recipes, MistakesAreNamedByLineAndSpareTheOtherSounds) {
    Recipes recipes;
    const std::string said = read_recipes("sounds:\n"
                                          "  a: {layers: [{wave: sin}]}\n"
                                          "  b: {layers: [{decay: 0,7}]}\n"
                                          "  c: {layers: [{pich: 3}]}\n"
                                          "  d: {tracks: [{play: e, notes: H4}]}\n"
                                          "  e: {layers: [{pitch: '220'}]}\n",
                                          recipes);
    for (const char* words :
         {"my.yaml:2:23: error: sounds.a.layers.1.wave: expected sine,",
          ":3:24: error: sounds.b.layers.1.decay: '0,7' has a decimal comma",
          ":4:17: error: sounds.c.layers.1.pich: unknown key 'pich'; did you mean 'pitch'?",
          ":5:33: error: sounds.d.tracks.1.notes: 'H4' is no note"}) {
        EXPECT_TRUE(mentions(said, words));
    }
    EXPECT_EQ(recipes.size(), 1U);
}

TEST(Recipes, WhatCannotBePlayedIsRefused) {
    for (const auto& [yaml, cause] :
         {std::pair{"format: 2\nsounds: {a: {layers: [{}]}}", "format 1"},
          std::pair{"sounds: [", "my.yaml:1:9:"},
          std::pair{"\n\n, music: {}", "my.yaml:3:1: error: this is not valid YAML"},
          std::pair{"sounds: &a {a: *a}", "never ends"},
          std::pair{"sounds: {a: {layers: [{gain: nan}]}}", "gain: expected a number from 0 to 10"},
          std::pair{"sounds: {a: {layers: [{hold: 1e9}]}}", "hold: expected a number from 0 to 20"},
          std::pair{"sounds: {a: {level: 1, level: 0}}", "'level' is given twice"},
          std::pair{"sounds: {a: {level: 1}}", "needs layers or tracks"},
          std::pair{"ambience: {a: {beats: 200, layers: [{}]}}", "at most 60 seconds"},
          std::pair{"music: {a: {fight: {layers: [{}]}}}", "needs 'calm'"}}) {
        Recipes recipes;
        EXPECT_TRUE(mentions(read_recipes(yaml, recipes), cause));
        EXPECT_TRUE(recipes.empty()) << yaml;
    }
}

TEST(Recipes, APieceOfMusicReplacesTheWholeOfAnother) {
    Recipes recipes = shipped();
    ASSERT_EQ(read_recipes("music: {sea: {calm: {layers: [{}]}, fight: {layers: [{}]}}}", recipes),
              "");
    EXPECT_FALSE(recipes.at(stem_name("sea", Stem::calm)).is_theme());
    EXPECT_EQ(read_recipes("music: {sea: {tempo: 90, calm: {layers: [{}]}}}", recipes), "");
    EXPECT_EQ(recipes.at(stem_name("sea", Stem::calm)).tempo, 90);
    EXPECT_FALSE(recipes.contains(stem_name("sea", Stem::fight)));
}

TEST(Recipes, OneThatWouldTakeTooLongToMakeIsRefusedAndTheGamesOwnStays) {
    Recipes recipes = shipped();
    EXPECT_TRUE(mentions(read_recipes("sounds:\n  gong: {layers: [{hold: 20, decay: 20}]}\n"
                                      "  hit: {tracks: [{play: gong, notes: C4 D4 E4 F4+A4 G4}]}\n",
                                      recipes),
                         "my.yaml:3:3: error: sounds.hit: its layers, counted for each note, last "
                         "240 seconds in all, and the budget is 200"));
    EXPECT_EQ(recipes.at("hit"), shipped().at("hit"));
}

TEST(Recipes, AnInstrumentCannotPutAnEarlierRecipeOverItsBudget) {
    Recipes recipes;
    ASSERT_EQ(
        read_recipes(
            "sounds: {bell: {layers: [{}]}, peal: {tracks: [{play: bell, notes: x x x x x x}]}}",
            recipes),
        "");
    EXPECT_TRUE(
        mentions(read_recipes("\nsounds: {bell: {layers: [{hold: 20, decay: 20}]}}", recipes),
                 "my.yaml:2:10: error: sounds.bell: peal plays 'bell', so its layers"));
    EXPECT_FALSE(recipes.contains("peal"));
}

TEST(Recipes, SoundsThatNothingUsesCountTowardThePacksBudget) {
    std::string text = "sounds:\n";
    for (int sound = 10; sound < 50; ++sound) {
        text += "  s" + std::to_string(sound) + ": {layers: [{attack: 0, decay: 20}]}\n";
    }
    Recipes recipes;
    EXPECT_TRUE(mentions(read_recipes(text, recipes),
                         "my.yaml:32:3: error: sounds.s40: this is past the budget"));
    EXPECT_EQ(recipes.size(), 30U);
}

TEST(Recipes, AFileWithAByteOrderMarkAndWindowsLineEndsSoundsTheSame) {
    EXPECT_EQ(clip_of("\xEF\xBB\xBFsounds:\r\n  it:\r\n    layers:\r\n      - pitch: 300\r\n"),
              clip_of("sounds: {it: {layers: [{pitch: 300}]}}"));
}

TEST(Limiter, HoldsALoudMixUnderTheCeilingAndLeavesAQuietOneAlone) {
    Clip quiet = synthesise(shipped(), shipped().at("glance"));
    Clip loud = quiet;
    for (float& sample : loud) {
        sample *= 12;
    }
    const Clip before = quiet;
    Limiter{}.apply(quiet);
    Limiter{}.apply(loud);
    EXPECT_EQ(quiet, before);
    EXPECT_NEAR(peak_of(loud), limiter_ceiling, 0.001);
}

} // namespace
} // namespace riposte::render::sound
