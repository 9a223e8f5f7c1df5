// The reads, a break and a finisher, and a boss's entrance, phases and death.
#include "render/fight/tag.h"
#include "tests/render/acted.h"
#include "tests/render/pictures.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <set>
#include <vector>

namespace riposte::render {
namespace {

using namespace staged;

struct GreatMoment {
    std::vector<sim::cue::Any> cues; // from the hero to the foe
    ParticleKind shape;
};

std::vector<GreatMoment> great_moments() {
    using sim::cue::Read;
    const auto hit = [](sim::Mark mark) {
        return sim::cue::Hit{.damage = 17, .marks = sim::Flags<sim::Mark>::of(mark)};
    };
    return {{{Read{sim::Feat::riposte}, hit(sim::Mark::reply)}, ParticleKind::sweep},
            {{Read{sim::Feat::stand_firm}}, ParticleKind::bulwark},
            {{Read{sim::Feat::outflank_guard}, hit(sim::Mark::backstab)}, ParticleKind::swirl},
            {{Read{sim::Feat::strike_brace}, hit(sim::Mark::strike_brace)}, ParticleKind::bolt},
            {{sim::cue::Broken{}}, ParticleKind::pane},
            {{hit(sim::Mark::finisher)}, ParticleKind::rift}};
}

std::vector<sim::Cue> cues_in(const GreatMoment& moment, const sim::Choreography& now) {
    std::vector<sim::Cue> cues;
    for (const sim::cue::Any& what : moment.cues) {
        cues.push_back(cue(sim::CueKind::hit, 1, now.figures[0], now.figures[1]));
        cues.back().what = what;
    }
    return cues;
}

class Moments : public testing::Test, public Acted {
protected:
    void watch(int ticks, const std::vector<sim::Cue>& cues = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            Acted::pass(1, cues);
            shaken = std::max(shaken, length_of(show.camera.shaken()));
            for (const Particle& particle : show.particles.all()) {
                shapes.insert(particle.kind);
            }
        }
    }
    void forget() {
        show.particles.clear();
        show.words.clear();
        shapes.clear();
    }
    void crown_the_foe() { show.stage.actors[2].role = sim::Role::boss; }
    void play_a_boss_through() {
        crown_the_foe();
        watch(90);
        watch(1, {cue(sim::CueKind::phase, 1, now.figures[1], now.figures[1])});
        now.figures[1].presence = sim::Presence::down;
        watch(200);
    }

    std::set<ParticleKind> shapes;
    float shaken = 0;
};

TEST_F(Moments, EachHasAShapeThatNoOtherHasAndShowsTheDamageDealt) {
    for (const GreatMoment& moment : great_moments()) {
        forget();
        const std::vector<sim::Cue> cues = cues_in(moment, now);
        watch(1, cues);
        for (const GreatMoment& other : great_moments()) {
            EXPECT_EQ(shapes.contains(other.shape), other.shape == moment.shape);
        }
        ASSERT_EQ(show.words.all().size(), 1U);
        EXPECT_EQ(show.words.all()[0].amount, damage_of(cues.back()) > 0 ? "17" : "");
    }
}

TEST_F(Moments, WithFlashesAndShakeOffNothingFlashesOrShakes) {
    const std::set flashes{ParticleKind::star, ParticleKind::rays, ParticleKind::pillar,
                           ParticleKind::beam};
    for (const int percent : {100, 0}) {
        show = {.stage = stage(), .options = {.shake_percent = percent, .flash_percent = percent}};
        now = duel();
        shaken = 0;
        forget();
        for (const GreatMoment& moment : great_moments()) {
            watch(1, cues_in(moment, now));
            EXPECT_TRUE(shapes.contains(moment.shape));
        }
        play_a_boss_through();
        for (const ParticleKind flash : flashes) {
            EXPECT_EQ(shapes.contains(flash), percent > 0);
        }
        EXPECT_EQ(shaken > 0, percent > 0);
    }
}

TEST_F(Moments, ABossEntersOnceAndNotAgainAfterASeek) {
    crown_the_foe();
    now.figures[1].hp = now.figures[1].max_hp;
    watch(60);
    EXPECT_TRUE(shapes.contains(ParticleKind::pillar));
    EXPECT_TRUE(shapes.contains(ParticleKind::cracks));
    watch(40);
    EXPECT_EQ(show.hush, 0);
    forget();
    show.actors.clear();
    now.figures[1].hp -= 1;
    watch(60);
    EXPECT_TRUE(shapes.empty());
}

TEST_F(Moments, ATitleMakesABossOfAFoeButNotOfAFriend) {
    show.stage.actors[0].title = show.stage.actors[2].title = "Victor of ninety-nine duels";
    watch(1);
    EXPECT_FALSE(show.is_boss(actor(0)));
    EXPECT_TRUE(show.is_boss(actor(1)));
    EXPECT_EQ(actor(1).death, Death::grand);
}

TEST_F(Moments, ABossDiesInBeamsAndAPillarAndThenTheRoomIsQuiet) {
    crown_the_foe();
    watch(5);
    now.figures[1].presence = sim::Presence::down;
    watch(100);
    EXPECT_TRUE(shapes.contains(ParticleKind::beam));
    EXPECT_FALSE(shapes.contains(ParticleKind::pillar));
    watch(140);
    EXPECT_TRUE(shapes.contains(ParticleKind::pillar));
    EXPECT_TRUE(show.particles.all().empty());
    EXPECT_EQ(show.hush, 0);
}

// A second foe winds up right beside the first, where the moment is thickest.
TEST(MomentsOnScreen, NoneHidesThePinOfALiveTell) {
    Screen screen{640, 360};
    screen.scene.set_options({.shake_percent = 0});
    sim::Choreography now = duel();
    now.figures.push_back(figure(2, 1, metres(9, 4.6)));
    now.telegraphs = {{.source = fighter(2),
                       .elapsed = {10},
                       .length = {30},
                       .room = {0},
                       .kind = sim::TellKind::unguardable}};
    const auto crimson_with = [&](const std::vector<sim::Cue>& cues) {
        screen.scene.restart();
        now.cues = cues;
        screen.scene.feed(now);
        return std::ranges::count(screen.capture().pixels, rgb(0xf35972)); // the pin's stripes
    };
    const auto alone = crimson_with({});
    ASSERT_GT(alone, 3);
    for (const GreatMoment& moment : great_moments()) {
        EXPECT_GE(crimson_with(cues_in(moment, now)), alone);
    }
}

} // namespace
} // namespace riposte::render
