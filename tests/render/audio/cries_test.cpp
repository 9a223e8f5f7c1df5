#include "game/content/load.h"
#include "render/audio/audio.h"
#include "support/lists.h"

#include <gtest/gtest.h>
#include <set>

namespace riposte::render {
namespace {

using Heard = std::vector<std::string>;

// A hero with an axe, and a wolf of bone who is a boss in two phases.
class Cast : public testing::Test {
protected:
    Cast() {
        stage.actors = {{.id = "hero"},
                        {.role = sim::Role::boss,
                         .phase_names = {"one", "two"},
                         .body = sim::Body::bone,
                         .voice = "other_pack/wolf",
                         .music = "theme_marshal"}};
        stage.weapons = {{.sound = "axe"}, {}};
        stage.encounters = {{.music = "sea"}};
        now.encounter = sim::EncounterId{0};
        now.figures = {{.id = hero, .entity = {0}, .room = {0}, .weapon = {0}},
                       {.id = wolf,
                        .hp = 9,
                        .max_hp = 9,
                        .entity = {1},
                        .room = {0},
                        .weapon = {1},
                        .side = sim::Side::enemies}};
        audio.set_stage(stage);
        entrance = after(1);
    }

    Heard after(int ticks, const std::vector<sim::Cue>& cues = {}) {
        now.tick.value += ticks;
        now.cues = cues;
        audio.feed(now, {.room = sim::RoomId{0}});
        return mapped(audio.played(), &Played::sound);
    }

    [[nodiscard]] sim::Cue by_hero(const sim::cue::Any& what) const {
        return {.id = 1,
                .source = hero,
                .target = wolf,
                .source_entity = {0},
                .target_entity = {1},
                .room = {0},
                .what = what};
    }
    [[nodiscard]] sim::Cue by_wolf(const sim::cue::Any& what) const {
        return {.id = 1, .source = wolf, .source_entity = {1}, .room = {0}, .what = what};
    }

    sim::FighterId hero{0, 1};
    sim::FighterId wolf{1, 1};
    sim::Stage stage = game::load_pack("tests/packs/first-pack.yaml")->stage;
    sim::Choreography now;
    Audio audio{"assets", AudioOutput::none};
    Heard entrance;
};

TEST_F(Cast, AWoundHasItsWeaponItsBodyAndACry) {
    EXPECT_EQ(after(60, {by_hero(sim::cue::Swing{})}), Heard{"weapon_axe_swing"});
    EXPECT_EQ(after(60, {by_wolf(sim::cue::Swing{})}), Heard{"swing_balanced"});
    const sim::Cue wound = by_hero(sim::cue::Hit{});
    EXPECT_EQ(after(60, {wound}),
              (Heard{"hit", "style_balanced", "weapon_axe_hit", "body_bone", "voice_wolf_hurt"}));
    EXPECT_FALSE(contains(after(5, {wound}), "voice_wolf_hurt"));
    const auto guarded = sim::Flags<sim::Mark>::of(sim::Mark::guarded);
    EXPECT_EQ(after(60, {by_hero(sim::cue::Hit{.marks = guarded})}), Heard{"absorbed"});
}

TEST_F(Cast, NobodyCriesOverTheStartOfATell) {
    now.telegraphs = {{.room = {0}}};
    EXPECT_FALSE(contains(after(60, {by_hero(sim::cue::Hit{})}), "voice_wolf_hurt"));
    now.telegraphs[0].elapsed = {20};
    EXPECT_TRUE(contains(after(1, {by_hero(sim::cue::Hit{})}), "voice_wolf_hurt"));
}

TEST_F(Cast, ABossHasStingsAndItsThemePlaysWhileItFights) {
    EXPECT_EQ(entrance, (Heard{"boss_entrance", "voice_wolf_attack"}));
    EXPECT_EQ(after(1), Heard{});
    EXPECT_EQ(audio.music(), "theme_marshal");
    EXPECT_TRUE(contains(after(60, {by_wolf(sim::cue::PhaseBegan{.phase = 1})}), "boss_phase"));
    now.figures[1].presence = sim::Presence::down;
    EXPECT_EQ(after(1, {by_hero(sim::cue::Defeated{})}),
              (Heard{"defeat", "boss_death", "voice_wolf_death"}));
    EXPECT_EQ(audio.music(), "sea");
    audio.play_menu_music(MenuMusic::camp);
    EXPECT_EQ(audio.music(), "camp");
}

TEST(ShippedBosses, EachHasAThemeOfItsOwn) {
    std::set<std::string> themes;
    for (const char* world : {"gatehouse", "fantasy", "ronin", "pirate", "weird-west"}) {
        const game::SharedPack pack = game::load_pack(world);
        for (const sim::ActorLook& actor : pack->stage.actors) {
            if (actor.role == sim::Role::boss) {
                EXPECT_TRUE(actor.music.starts_with("theme_") && themes.insert(actor.music).second)
                    << actor.id;
            }
        }
    }
    EXPECT_GE(themes.size(), 6U);
}

} // namespace
} // namespace riposte::render
