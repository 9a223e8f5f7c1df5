// What the scene makes of reads, strings, statuses and the ground.
#include "render/fight/tag.h"
#include "tests/render/acted.h"
#include "tests/render/pictures.h"

#include <functional>
#include <gtest/gtest.h>
#include <set>
#include <string>
#include <vector>

namespace riposte::render {
namespace {

using namespace staged;
using sim::Mark;
using Texts = std::vector<std::string>;

sim::Stage duel_stage() {
    sim::Stage made = stage();
    made.statuses = {
        {.name = "Burn", .icon = "status_burn", .colour = {255, 120, 40}, .harmful = true},
        {.name = "Thorns", .icon = "status_thorns"},
        {.name = "Ki", .hidden = true},
        {.name = "Wall", .flags = sim::Flags<sim::Capability>::of(sim::Capability::keeps_guard)}};
    const std::vector string{sim::Answer::guard, sim::Answer::guard, sim::Answer::brace};
    made.maneuvers = {
        {.string = string}, {.step = 1, .string = string}, {.step = 2, .string = string}};
    made.lines = {"You will go no farther."};
    return made;
}

class DuelScene : public testing::Test, public Acted {
protected:
    DuelScene() { show.stage = duel_stage(); }

    [[nodiscard]] sim::Cue between(const sim::cue::Any& what, std::size_t source,
                                   std::size_t target) const {
        sim::Cue made = cue(sim::CueKind::hit, 1, now.figures[source], now.figures[target]);
        made.what = what;
        return made;
    }
    [[nodiscard]] sim::Cue hit(int damage, Mark mark, std::size_t source = 0) const {
        return between(sim::cue::Hit{.damage = damage, .marks = sim::Flags<Mark>::of(mark)}, source,
                       1 - source);
    }
    // The words that are up after one more tick.
    Texts after(const std::vector<sim::Cue>& cues = {}) {
        pass(1, cues);
        Texts texts;
        for (const Word& word : show.words.all()) {
            texts.push_back(word.amount.empty() ? word.text : word.text + " " + word.amount);
        }
        return texts;
    }
    Tag foes_tag() {
        after();
        return tag_of(show, *show.actor(fighter(1)));
    }
};

TEST_F(DuelScene, ARipostesNumberIsTheDamageOfItsReply) {
    const sim::Cue read = between(sim::cue::Read{sim::Feat::riposte, 1}, 0, 1);
    EXPECT_EQ(after({read, hit(0, Mark::riposte, 1)}), Texts{"RIPOSTE"});
    EXPECT_EQ(after({hit(24, Mark::reply)}), Texts{"RIPOSTE 24"});
    // One that comes before the last could be read has a bare number, and a later one its place.
    EXPECT_EQ(after({hit(9, Mark::reply), read}), (Texts{"RIPOSTE 24", "9"}));
    for (int tick = 0; tick < 10; ++tick) {
        after();
    }
    EXPECT_EQ(after({read, hit(7, Mark::reply)}), (Texts{"9", "RIPOSTE 7"}));
    EXPECT_EQ(show.alarm_ticks, 0);
}

TEST_F(DuelScene, TheWarningOfAHeavierBlowGoesWithWhatWasGathered) {
    foe().gathered_percent = 100;
    after({between(sim::cue::Gathered{}, 1, 1)});
    EXPECT_EQ(after(), Texts{"NEXT BLOW IS HEAVIER"});
    foe().gathered_percent = 0;
    EXPECT_EQ(after(), Texts{});
}

TEST_F(DuelScene, ARiposteThrowsItsVictimBack) {
    after();
    after({between(sim::cue::Swing{}, 1, 0), hit(9, Mark::reply)});
    EXPECT_EQ(actor(1).motion, Motion::flinch);
}

TEST_F(DuelScene, AHeadlineStaysInSightWhenItsBlowBeginsAPhase) {
    show.stage.actors[3].role = sim::Role::boss;
    foe() = figure(1, 3, metres(7.2, 8.2));
    pass(200);
    pass(5, {hit(9, Mark::reply), between(sim::cue::PhaseBegan{}, 1, 1)});
    for (int tick = 0; tick < 30; ++tick) {
        ASSERT_EQ(after(), Texts{"RIPOSTE 9"});
        const Rect box = show.camera.shot().to_screen(show.words.all()[0].box());
        EXPECT_FALSE(box.overlaps({340, 0, 600, 170})) << "under the title, at " << tick;
        EXPECT_GT(intersection(box, {0, 90, 1280, 540}).area(), 0.95F * box.area()) << tick;
    }
}

TEST_F(DuelScene, TheHighEndOfATiltedHeadlineStaysBelowAHint) {
    pass(200);
    pass(5, {hit(40, Mark::finisher)});
    for (int tick = 0; tick < 25; ++tick) {
        ASSERT_EQ(after(), Texts{"FINISHER 40"});
        const Word& word = show.words.all()[0];
        const Rect box = show.camera.shot().to_screen(word.box());
        const float tilt = direction_at(word.lettering.value_or(Lettering{}).degrees).y;
        EXPECT_GT(box.y - std::abs(tilt) * box.width / 2, 56) << "at " << tick;
    }
}

TEST_F(DuelScene, AHeadlineThatHasSlidOntoAnotherSlidesOffAgain) {
    pass(200);
    for (const std::size_t about : {0U, 1U}) {
        show.words.add({.text = "SLAM",
                        .size = 24,
                        .place = show.camera.shot().to_plane(Point{300, 200}),
                        .about = now.figures[about].id,
                        .lettering = Lettering{}});
    }
    pass(8);
    ASSERT_EQ(show.words.all().size(), 2U);
    EXPECT_FALSE(show.words.all()[0].box().inset(3).overlaps(show.words.all()[1].box()));
}

TEST_F(DuelScene, WhatARiposteLetsThroughInSomePackIsShown) {
    EXPECT_EQ(after({hit(2, Mark::riposte, 1)}), Texts{"2"});
}

TEST_F(DuelScene, EachCoupIsNamedWithItsDamage) {
    for (const auto& [mark, text] : {std::pair{Mark::backstab, "OUTFLANK 17"},
                                     {Mark::strike_brace, "STRIKE 17"},
                                     {Mark::finisher, "FINISHER 17"},
                                     {Mark::returned, "RETURNED 17"},
                                     {Mark::slam, "SLAM 17"}}) {
        show.words.clear();
        EXPECT_EQ(after({hit(17, mark)}), Texts{text});
    }
}

TEST_F(DuelScene, OneWhoFallsDoesSoAtTheBrinkThoughAHitStopHeldIt) {
    show.stage.feedback.fill({.hit_stop = {8}});
    after({hit(4, Mark::automatic)});
    show.words.clear();
    now.figures[1].position = metres(12.6, 3);
    now.figures[1].presence = sim::Presence::down;
    EXPECT_EQ(after({between(sim::cue::Slammed{sim::Barrier::water}, 0, 1), hit(20, Mark::slam)}),
              Texts{"FALL 20"});
    const Actor& fallen = *show.actor(fighter(1));
    EXPECT_LT(length_of(fallen.place - on_plane(metres(12.6, 3))), 1);
    EXPECT_TRUE(fallen.plunged_ago.has_value());
}

TEST_F(DuelScene, EveryHitIsSeenEvenWithFlashesOff) {
    show.options.flash_percent = 0;
    after();
    for (const Mark mark : sim::values_of<Mark>) {
        EXPECT_TRUE(play_cue(show, hit(0, mark)).sight) << sim::name_of(mark);
    }
}

TEST_F(DuelScene, AStatusPopsAtMostTwiceASecondAndNeverIfHiddenOrInnate) {
    const sim::Cue gained = between(sim::cue::StatusGained{.status = {0}}, 0, 1);
    EXPECT_EQ(after({between(sim::cue::StatusGained{.status = {2}}, 0, 1),
                     between(sim::cue::StatusGained{.status = {1}, .innate = true}, 0, 1)}),
              Texts{});
    for (int tick = 0; tick < Stirs::rest.value; ++tick) {
        EXPECT_EQ(after({gained}), Texts{"Burn"});
    }
    EXPECT_EQ(after({gained}).size(), 2U);
}

TEST_F(DuelScene, ImmunityAndRevivalAreNamed) {
    EXPECT_EQ(after({between(sim::cue::StatusResisted{{0}}, 0, 1)}), Texts{"IMMUNE"});
    show.words.clear();
    EXPECT_EQ(after({between(sim::cue::Revived{12}, 0, 0)}), (Texts{"REVIVED", "+12"}));
}

TEST_F(DuelScene, ATagShowsPassingStatusesFirstAndCountsTheRest) {
    now.badges.assign(8, {fighter(1), {}, sim::forever, {1}});
    now.badges.push_back({fighter(1), {}, {200}, {0}});
    const Tag tag = foes_tag();
    EXPECT_EQ(tag.statuses.front().status, sim::StatusId{0});
    EXPECT_EQ(tag.statuses.size() + tag.more_statuses, 9U);
    EXPECT_GT(tag.more_statuses, 0U);
}

TEST_F(DuelScene, AFoesPipsFollowItsStringUntilTheLastBlowLands) {
    EXPECT_TRUE(foes_tag().string.empty());
    now.figures[1].activity = sim::Activity::windup;
    now.figures[1].maneuver = {2};
    EXPECT_EQ(foes_tag().string.size(), 3U);
    EXPECT_EQ(foes_tag().step, 2U);
    now.figures[1].activity = sim::Activity::recovery;
    EXPECT_TRUE(foes_tag().string.empty());
    now.figures[1].maneuver = {1};
    EXPECT_EQ(foes_tag().string.size(), 3U);
}

TEST_F(DuelScene, NothingTurnsWhiteForAnAnswerThatWouldNotCount) {
    const sim::Telegraph swing{.readable = true};
    const sim::Telegraph shove{.kind = sim::TellKind::shove, .readable = true};
    now.figures[1].readable = true;
    show.spoiled_reads = sim::Flags<sim::Action>::of(sim::Action::guard, sim::Action::attack);
    EXPECT_FALSE(calls_for_a_read(show, swing));
    EXPECT_TRUE(calls_for_a_read(show, shove));
    EXPECT_FALSE(calls_for_a_read(show, now.figures[1], sim::Action::attack));
    EXPECT_TRUE(calls_for_a_read(show, now.figures[1], sim::Action::reposition));
    EXPECT_EQ(colour_of(usual_signals, shove), usual_signals.reposition);
}

TEST_F(DuelScene, ABraceInsideCrimsonThatCatchesThePlayerSaysOnlyLeave) {
    now.figures[1].intent = sim::Intent::brace;
    now.telegraphs = {{.area = sim::burst_at(metres(10.5, 6.5), {1200}),
                       .length = {45},
                       .room = {0},
                       .kind = sim::TellKind::unguardable}};
    EXPECT_STREQ(foes_tag().pin.icon, "intent_brace");
    now.telegraphs[0].area.reach = {3000};
    EXPECT_STREQ(foes_tag().pin.icon, "intent_heavy");
}

TEST_F(DuelScene, ALeapRisesAndIsDownAgainAsItEnds) {
    sim::Figure& foe = now.figures[1];
    foe.airborne = true;
    foe.activity = sim::Activity::dash;
    foe.activity_length = {20};
    std::vector<float> lifts;
    for (foe.activity_elapsed = {1}; foe.activity_elapsed <= foe.activity_length;
         foe.activity_elapsed += {1}) {
        after();
        lifts.push_back(show.actor(foe.id)->lift);
    }
    EXPECT_GT(lifts[9], 60);
    EXPECT_LT(lifts[0], lifts[9]);
    EXPECT_EQ(lifts.back(), 0);
}

// Each must give a picture of its own.
TEST_F(DuelScene, NoTwoOfItsSignsLookAlike) {
    const auto told = [this](sim::TellKind kind) -> sim::Telegraph& {
        now.telegraphs = {{.source = fighter(1),
                           .area = sim::burst_at(metres(9, 6.5), {2500}),
                           .elapsed = {10},
                           .length = {45},
                           .room = {0},
                           .kind = kind}};
        return now.telegraphs.front();
    };
    const auto zone = [this]() -> sim::Zone& {
        now.zones = {{.area = sim::burst_at(metres(4, 6), {2000}), .room = {0}}};
        return now.zones.front();
    };
    const auto guard = [this] { now.figures[1].states.set(sim::State::guarded); };
    std::vector<std::function<void()>> signs{
        [] {},
        [&] { told(sim::TellKind::attack); },
        [&] { told(sim::TellKind::attack).gathered = true; },
        [&] { told(sim::TellKind::shove); },
        [&] { told(sim::TellKind::unguardable).source = {}; },
        [&] {
            told(sim::TellKind::unguardable).source = {};
            now.telegraphs[0].hits_own_side = true;
        },
        [&] { zone(); },
        [&] { zone().statuses[0] = {1}; },
        guard,
        [&] {
            guard();
            now.badges = {{fighter(1), {}, sim::forever, {3}}};
        },
        [&] {
            now.badges = {{fighter(1), {}, {100}, {0}}};
        },
        [&] {
            now.badges = {{fighter(1), {}, {100}, {0}, 3}};
        },
        [&] {
            now.badges = {{fighter(1), {-100}, {100}, {0}}};
        },
        [&] { now.figures[1].shield = 9; },
        [&] { now.figures[1].gathered_percent = 50; },
        [&] { now.figures[1].gathered_percent = 100; },
        [&] { now.figures[1].morale_threshold = 30; },
        [&] { now.figures[1].broken = true; },
        [&] { now.figures[1].finishable = true; },
        [&] { now.cues = {between(sim::cue::Spoke{{0}}, 1, 1)}; },
        [&] { now.cues = {between(sim::cue::Feinted{}, 1, 0)}; },
        [&] { now.cues = {between(sim::cue::Slammed{sim::Barrier::wall}, 0, 1)}; },
        [&] { now.cues = {between(sim::cue::Slammed{sim::Barrier::water}, 0, 1)}; },
        [&] { now.missiles = {{.position = metres(5, 5), .heading = sim::east, .room = {0}}}; },
        [&] {
            now.missiles = {
                {.position = metres(5, 5), .heading = sim::east, .room = {0}, .returned = true}};
        }};
    Screen screen{640, 360};
    screen.scene.set_stage(duel_stage());
    std::set<std::size_t> seen;
    for (std::size_t index = 0; index < signs.size(); ++index) {
        now = duel();
        signs[index]();
        screen.scene.restart();
        screen.scene.feed(now);
        screen.draw(); // a figure's new picture may take a frame
        EXPECT_TRUE(seen.insert(fingerprint(screen.capture())).second) << "sign " << index;
    }
    EXPECT_EQ(screen.canvas.drain_art_problems(), Texts{});
}

TEST(GrowingZones, AreDrawnAsTheyAreNowAndNotAsTheRoomBegan) {
    const sim::Zone flood{.area = sim::burst_at(metres(4, 6), {3000}),
                          .grows_from = {3000},
                          .grows_to = {500},
                          .grown_at = {600},
                          .room = {0},
                          .tags = sim::Flags<sim::Terrain>::of(sim::Terrain::slick)};
    sim::Stage flooded = stage();
    flooded.rooms = {{.zones = {flood}}};
    Screen screen{640, 360};
    const auto ground_at = [&screen](const sim::Stage& shown, std::vector<sim::Zone> zones) {
        screen.scene.set_stage(shown);
        sim::Choreography now = duel();
        now.zones = std::move(zones);
        screen.scene.feed(now);
        return pixel_at(screen, screen.capture(), screen.scene.to_screen(metres(6, 6)));
    };
    sim::Zone shrunk = flood;
    shrunk.area.reach = {1000};
    sim::Stage dry = flooded;
    dry.rooms[0].zones.clear();
    EXPECT_NE(ground_at(flooded, {flood}), ground_at(dry, {}));
    EXPECT_EQ(ground_at(flooded, {shrunk}), ground_at(dry, {}));
}

} // namespace
} // namespace riposte::render
