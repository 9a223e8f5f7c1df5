#include "render/audio/audio.h"
#include "render/audio/mixing.h"
#include "sim/choreography.h"
#include "tests/render/audio/listening.h"
#include "tests/support/messages.h"

#include <array>
#include <cmath>
#include <set>
#include <tuple>

namespace riposte::render::sound {
namespace {

constexpr StemGains out_of_a_fight{1};
constexpr StemGains at_its_fullest{0.8F, 1, 1, 1};

constexpr std::array every_theme{"title",          "camp",
                                 "route",          "keep",
                                 "undercroft",     "ramparts",
                                 "meadow",         "desert",
                                 "shrine",         "sea",
                                 "theme_gristle",  "theme_antler_king",
                                 "theme_landlord", "theme_champion",
                                 "theme_daimyo",   "theme_dread_captain",
                                 "theme_marshal"};

std::vector<std::string> shipped_themes() {
    std::vector<std::string> names;
    for (const auto& [name, recipe] : shipped()) {
        if (name.starts_with("music.")) {
            names.push_back(name.substr(6, name.rfind('.') - 6));
        }
    }
    return names;
}

const Recipe& theme_named(const Recipes& recipes, std::string_view name) {
    return recipes.at(stem_name(name, Stem::calm));
}

// A theme named `it`, at a beat a second, whose parts play `tone`.
Recipes with_theme(const std::string& keys) {
    Recipes recipes;
    EXPECT_EQ(
        read_recipes("sounds: {tone: {layers: [{sustains: true}]}}\nmusic: {it: {" + keys + "}}",
                     recipes),
        "");
    return recipes;
}

using Notes = std::vector<std::pair<std::size_t, int>>; // the second, and semitones above A4

Notes notes_in(const std::string& keys) {
    const Recipes recipes = with_theme(keys);
    const Score score = score_of(recipes, theme_named(recipes, "it"));
    Notes notes = mapped(score.strokes, [&](const Stroke& stroke) {
        return std::pair(stroke.frame / sample_rate, score.tones[stroke.tone].semitones);
    });
    std::ranges::sort(notes);
    return notes;
}

// The seconds of a theme that are new, by its calm stem. A stretch of four bars whose notes have
// been heard before, in any key and at any strength, counts for nothing.
double fresh_seconds(const Recipes& recipes, std::string_view name) {
    const Recipe& theme = theme_named(recipes, name);
    const Score score = score_of(recipes, theme);
    const double stretch_seconds = 4.0 * theme.bar_beats * 60 / theme.tempo;
    using Stretch = std::vector<std::tuple<long, int, const Recipe*>>;
    std::map<long, Stretch> stretches;
    for (const Stroke& stroke : score.strokes) {
        const long twelfth =
            std::lround(static_cast<double>(stroke.frame) / sample_rate * theme.tempo / 5);
        const long length = 48L * theme.bar_beats;
        const Tone& tone = score.tones[stroke.tone];
        if (stroke.stem == Stem::calm) {
            stretches[twelfth / length].emplace_back(twelfth % length, tone.semitones,
                                                     tone.instrument);
        }
    }
    std::set<Stretch> different;
    for (auto& [number, stretch] : stretches) {
        std::ranges::sort(stretch);
        const int key = std::get<1>(stretch.front());
        for (auto& note : stretch) {
            std::get<1>(note) -= key;
        }
        different.insert(stretch);
    }
    return std::min(static_cast<double>(different.size()) * stretch_seconds,
                    static_cast<double>(score.frames) / sample_rate);
}

Clip next_of(Performer& performer, float seconds, const StemGains& gains) {
    Clip mix(2 * frames_in(seconds));
    for (std::size_t start = 0; start < mix.size(); start += 8192) {
        performer.add_to(
            std::span(mix).subspan(start, std::min<std::size_t>(8192, mix.size() - start)), gains,
            gains);
    }
    return mix;
}

Performer performer_of(const Recipes& recipes, std::string_view name) {
    return {std::make_shared<const Recipes>(recipes), theme_named(recipes, name)};
}

TEST(Themes, TheMenusEachWorldAndEachBossHaveOneThatIsNewForNinetySeconds) {
    const std::vector<std::string> themes = shipped_themes();
    EXPECT_TRUE(
        std::is_permutation(themes.begin(), themes.end(), every_theme.begin(), every_theme.end()));
    for (const std::string& name : themes) {
        EXPECT_GE(theme_named(shipped(), name).sections.size(), 5U) << name;
        EXPECT_GE(fresh_seconds(shipped(), name), 90) << name;
    }
}

TEST(Themes, OneThatOnlyLoopsAShortPartIsNotNew) {
    const Recipes recipes = with_theme(
        "parts: {p: {play: tone, notes: 1 3 5 8}}, sections: {a: {chords: C | F, parts: [p]}, b: "
        "{chords: C | F | C | F | C | F, parts: [p], gain: 2}}, order: [a, b, a^2, b^2, a, b]");
    EXPECT_EQ(score_of(recipes, theme_named(recipes, "it")).frames, frames_in(96));
    EXPECT_EQ(fresh_seconds(recipes, "it"), 16);
}

TEST(Themes, EachNeedsLittleMemory) {
    for (const std::string& name : shipped_themes()) {
        float seconds = 0;
        for (const Tone& tone : score_of(shipped(), theme_named(shipped(), name)).tones) {
            seconds += cost_of_note(*tone.instrument, tone.seconds()).length;
        }
        EXPECT_LT(frames_in(seconds) * sizeof(float), 64'000'000U) << name;
    }
}

TEST(Themes, PartsFollowTheChordsAndPhrasesAndSectionsAreTransposed) {
    const auto part = [](const std::string& notes, const std::string& chords) {
        return "phrases: {up: A4 B4}, parts: {p: {play: tone, from: A4, notes: " + notes +
               "}}, sections: {a: {chords: " + chords + ", parts: [p]}}, order: ";
    };
    EXPECT_EQ(notes_in(part("1 3 b 12", "Bm/D") + "[a]"), (Notes{{0, 2}, {1, 5}, {2, 5}, {3, 21}}));
    EXPECT_EQ(notes_in(part("c*4", "Am G") + "[a]"),
              (Notes{{0, 0}, {0, 3}, {0, 7}, {2, 2}, {2, 5}, {2, 10}}));
    EXPECT_EQ(notes_in(part("$up $up^-12", "A") + "[a]"),
              (Notes{{0, 0}, {1, 2}, {2, -12}, {3, -10}}));
    EXPECT_EQ(notes_in(part("x C5*2 1", "A") + "[a, a^2]"),
              (Notes{{0, 0}, {1, 3}, {3, 0}, {4, 0}, {5, 5}, {7, 2}}));
}

TEST(Themes, OneComesRoundWithoutASeamAndPlaysOnlyTheStemsAskedFor) {
    const Recipes recipes =
        with_theme("tempo: 480, parts: {p: {play: tone, notes: A4 . . A4}, q: {play: tone, stem: "
                   "fight, notes: "
                   "E5*4}}, sections: {a: {chords: A, parts: [p, q]}}, order: [a]");
    Performer performer = performer_of(recipes, "it");
    performer.rehearse();
    next_of(performer, 0.5F, out_of_a_fight);
    const Clip second = next_of(performer, 0.5F, out_of_a_fight);
    EXPECT_EQ(second, next_of(performer, 0.5F, out_of_a_fight));
    EXPECT_GT(strength_at(next_of(performer, 0.5F, at_its_fullest), 659.26, 0, 22'050),
              20 * strength_at(second, 659.26, 0, 22'050));
}

TEST(Themes, OneThatIsComeBackToTakesUpItsSection) {
    const Recipes recipes = with_theme(
        "parts: {p: {play: tone, from: A4, notes: 1*4}}, tempo: 240, sections: {a: {chords: A, "
        "parts: [p]}}, order: [a, a^7]");
    Bed bed;
    bed.set_gains(out_of_a_fight);
    const auto hear = [&](float seconds) {
        Clip mix(2 * frames_in(seconds));
        bed.add_to(mix);
        return mix;
    };
    bed.replace("it", std::make_unique<Performer>(performer_of(recipes, "it")));
    hear(1.5F);
    bed.replace({});
    bed.replace("it", std::make_unique<Performer>(performer_of(recipes, "it")));
    const Clip mix = hear(0.5F);
    EXPECT_GT(strength_at(mix, 659.26, 0, 22'050), 20 * strength_at(mix, 440, 0, 22'050));
}

TEST(Themes, AMistakeIsNamedAndTheThemeIsLeftOut) {
    const auto theme = [](const std::string& notes, const std::string& section,
                          const std::string& order = "a") {
        return "phrases: {call: A4}, parts: {tune: {play: strings, notes: " + notes +
               "}}, sections: {a: {" + section + "}}, order: [" + order + "]";
    };
    const std::string good = "chords: C, parts: [tune]";
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {theme("$cal", good),
              "parts.tune.notes: there is no phrase 'cal'; did you mean 'call'?"},
             {theme("2", good), "'2' is no note"},
             {theme("A4*0", good), "'A4*0' is no note"},
             {theme("c", "chords: Hm, parts: [tune]"), "sections.a.chords: 'Hm' is no chord"},
             {theme("c", "chords: C, parts: [tuen]"), "there is no part 'tuen'"},
             {theme("c", good, "a^99"), "order: there is no section 'a^99'"},
             {theme("c", good, "a, a, a, a, a, a, a") + ", tempo: 20, bar: 32",
              "at most 600 seconds"},
             {theme("c*32", good, "a, a^1, a^2") + ", tempo: 20, bar: 32",
              "its different notes last"},
             {theme("c", good) + ", calm: {layers: [{}]}", "a piece in stems has no parts"},
             {"order: [a]", "a theme needs 'parts'"}}) {
        Recipes recipes{{"strings", shipped().at("strings")}};
        EXPECT_TRUE(mentions(read_recipes("music: {it: {" + keys + "}}", recipes), cause));
        EXPECT_EQ(recipes.size(), 1U) << keys;
    }
}

// The figures below are at full volume.
constexpr double calm_lufs = -21;
constexpr double loudest_fight_lufs = -16;

class ThemeLoudness : public testing::TestWithParam<const char*> {};

// The opening bars of each section, which keeps the test short.
TEST_P(ThemeLoudness, IsSteadyFromSectionToSectionAndAFightAddsALittle) {
    Performer performer = performer_of(shipped(), GetParam());
    const Recipe& theme = theme_named(shipped(), GetParam());
    Clip all;
    for (std::size_t section = 0; section < theme.order.size(); ++section) {
        performer.go_to_section(section);
        const Clip opening = next_of(performer, 3, out_of_a_fight);
        EXPECT_NEAR(lufs_of(opening).integrated, calm_lufs, 2.5) << "section " << section + 1;
        append(all, opening);
    }
    EXPECT_NEAR(lufs_of(all).integrated, calm_lufs, 1);
    if (!contains(theme.tracks, Stem::fight, &Track::stem)) {
        return;
    }
    performer.go_to_section(theme.order.size() - 2);
    const Clip fight = next_of(performer, 3, at_its_fullest);
    EXPECT_GT(lufs_of(fight).integrated, calm_lufs);
    EXPECT_LT(lufs_of(fight).integrated, loudest_fight_lufs);
    EXPECT_LT(peak_of(fight), 1);
}

// Each theme runs the same code, so one is enough for a sanitizer, which is many times slower.
std::vector<const char*> measured_themes() {
#ifdef __has_feature
#if __has_feature(address_sanitizer)
    return {"keep"};
#endif
#endif
    return {every_theme.begin(), every_theme.end()};
}

INSTANTIATE_TEST_SUITE_P(Shipped, ThemeLoudness, testing::ValuesIn(measured_themes()),
                         [](const auto& theme) { return std::string(theme.param); });

double loudest_moment_of(const std::string& effect) {
    return lufs_of(synthesise(shipped(), shipped().at(effect))).loudest_moment;
}

// A slider's amplitude is its share to the power of 1.5.
double music_under_effects() {
    return -30 * std::log10(Volumes{}.music_percent / double{Volumes{}.effects_percent});
}

TEST(Loudness, EachTellIsLouderThanAnyMusicAtTheUsualVolumes) {
    for (const sim::TellKind kind : sim::values_of<sim::TellKind>) {
        const std::string tell = "tell_" + std::string(sim::name_of(kind));
        EXPECT_GT(loudest_moment_of(tell), loudest_fight_lufs - music_under_effects()) << tell;
    }
}

TEST(Loudness, TheMenusSoundsSitTogether) {
    for (const MenuSound sound : sim::values_of<MenuSound>) {
        const std::string name = "menu_" + std::string(sim::name_of(sound));
        EXPECT_NEAR(loudest_moment_of(name), -27, 3.5) << name;
    }
}

} // namespace
} // namespace riposte::render::sound
