// In a tight melee the labels keep off the fighters, and the player and the target can be found.
#include "render/fight/tag.h"
#include "tests/render/acted.h"
#include "tests/render/pictures.h"
#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;

// Three bandits stand so close in front of the hero that their tags would hang on its face.
sim::Choreography scrum() {
    sim::Choreography now = duel();
    now.figures = {figure(0, 0, metres(8, 6)), figure(1, 2, metres(8, 7.2)),
                   figure(2, 2, metres(8.7, 6.8)), figure(3, 2, metres(7.3, 6.8))};
    now.figures[0].target = fighter(1);
    return now;
}

class Melee : public testing::Test, public Acted {
protected:
    Melee() { now = scrum(); }

    std::vector<Rect> labels() const {
        std::vector<Rect> boxes;
        for (const auto& [number, actor] : show.actors) {
            if (const TagPlace& tag = actor.tag; tag.shown) {
                boxes.push_back({tag.box.x + tag.shift.x, tag.box.y + tag.shift.y, tag.box.width,
                                 tag.box.height});
            }
        }
        for (const Word& word : show.words.all()) {
            boxes.push_back(word.box());
        }
        return boxes;
    }
    // They may brush by a few units, where a box is emptiest.
    void expect_nothing_covered() const {
        const std::vector<Rect> boxes = labels();
        for (auto box = boxes.begin(); box != boxes.end(); ++box) {
            for (const auto& [number, actor] : show.actors) {
                EXPECT_FALSE(box->overlaps(actor.body().inset(8))) << "fighter " << number;
            }
            for (auto other = boxes.begin(); other != box; ++other) {
                EXPECT_FALSE(box->inset(3).overlaps(other->inset(3)));
            }
        }
    }
};

TEST_F(Melee, TagsMakeRoomStayPutAndGoHomeWhenItBreaksUp) {
    pass(30);
    ASSERT_EQ(labels().size(), 3U);
    expect_nothing_covered();
    const Point shift = show.actor(fighter(1))->tag.shift;
    EXPECT_TRUE(is_underfoot(*show.actor(fighter(1))));
    for (const auto& [number, actor] : show.actors) {
        EXPECT_LE(std::abs(actor.tag.shift.x), 2 * actor.girth()) << "fighter " << number;
    }
    pass(60);
    EXPECT_LT(length_of(show.actor(fighter(1))->tag.shift - shift), 0.5);
    now.figures[1].position = metres(4, 9);
    pass(40);
    EXPECT_LT(length_of(show.actor(fighter(1))->tag.shift), 0.5);
}

TEST_F(Melee, NumbersAndWordsFindRoomAtAnyTextSize) {
    for (const int percent : {100, 150}) {
        show.words.clear();
        show.options.text_percent = percent;
        pass(30);
        pass(1, {cue(sim::CueKind::hit, 1, now.figures[0], now.figures[1]),
                 cue(sim::CueKind::hit, 2, now.figures[2], now.figures[0]),
                 cue(sim::CueKind::counter, 3, now.figures[0], now.figures[3])});
        ASSERT_EQ(labels().size(), 6U);
        expect_nothing_covered();
    }
}

TEST_F(Melee, AWordThatThePlayerWalksUnderTurnsFaint) {
    pass(1);
    pass(1, {cue(sim::CueKind::hit, 1, now.figures[0], now.figures[1])});
    pass(4);
    EXPECT_EQ(show.words.all().at(0).opacity, 1);
    now.figures[0].position = from_plane(show.words.all().at(0).place + Point{0, 50});
    pass(12);
    EXPECT_LT(show.words.all().at(0).opacity, 0.5);
}

TEST_F(Melee, AWordSlidesOffATagThatComesUnderIt) {
    now = duel();
    pass(1);
    pass(1, {cue(sim::CueKind::counter, 1, now.figures[0], now.figures[1])});
    now.figures[1].position = metres(8, 6.6);
    now.figures[0].position = metres(6, 6.5);
    pass(20);
    ASSERT_EQ(labels().size(), 2U);
    EXPECT_FALSE(labels()[0].inset(3).overlaps(labels()[1].inset(3)));
}

TEST_F(Melee, TwoNumbersNeverSitCloseEnoughToReadAsOne) {
    now = duel();
    pass(1);
    for (std::uint32_t id = 1; id <= 4; ++id) {
        pass(1, {cue(sim::CueKind::hit, id, now.figures[1], now.figures[0])});
    }
    const std::vector<Word>& numbers = show.words.all();
    ASSERT_EQ(numbers.size(), 4U);
    for (auto one = numbers.begin(); one != numbers.end(); ++one) {
        for (auto other = numbers.begin(); other != one; ++other) {
            const Point apart = (one->place - other->place) * one->camera_zoom;
            EXPECT_TRUE(std::abs(apart.x) > 2 * one->size || std::abs(apart.y) > one->size);
        }
    }
}

TEST_F(Melee, ThePlayersSwingAtAirSaysWhy) {
    const auto word_for = [this](std::size_t swinger, sim::Length reach) {
        show.words.clear();
        const sim::Figure& source = now.figures[swinger];
        now.telegraphs = {{.blow = {7},
                           .source = source.id,
                           .target = source.target,
                           .area = {.origin = source.position, .reach = reach},
                           .room = {0}}};
        pass(1);
        sim::Cue whiff = cue(sim::CueKind::whiff, 1, source, source);
        whiff.blow = {7};
        pass(1, {whiff});
        return show.words.all().empty() ? "" : show.words.all().back().text;
    };
    EXPECT_EQ(word_for(0, {1100}), "TOO FAR");
    EXPECT_EQ(word_for(0, {1300}), "only air");
    EXPECT_EQ(word_for(1, {1100}), "");
}

TEST_F(Melee, AStanceThatWasNoReadGetsALesserWord) {
    const auto word_for = [this](const std::vector<sim::Cue>& cues) {
        show.words.clear();
        pass(1, cues);
        return show.words.all().back().text;
    };
    const sim::Figure& hero = now.figures[0];
    const sim::Figure& foe = now.figures[1];
    const sim::Cue failed = cue(sim::CueKind::outflank_failed, 1, foe, hero);
    sim::Cue guarded = cue(sim::CueKind::hit, 2, foe, hero);
    std::get<sim::cue::Hit>(guarded.what).marks.set(sim::Mark::guarded);
    now.figures[0].braced = true;
    EXPECT_EQ(word_for({failed}), "held");
    EXPECT_EQ(word_for({guarded}), "held");
    now.encounter = {0};
    show.stage.encounters = {{.kind = sim::EncounterKind::drill}};
    EXPECT_EQ(word_for({failed}), "too early");
    EXPECT_EQ(word_for({guarded}), "too early");
    sim::Cue read = cue(sim::CueKind::read, 3, hero, foe);
    read.what = sim::cue::Read{sim::Feat::stand_firm};
    EXPECT_EQ(word_for({read, failed}), "STOOD FIRM");
}

TEST_F(Melee, TheFocusIsThePlayerTheTargetABossTellsAndWords) {
    pass(1);
    EXPECT_EQ(focus_of(show).size(), 3U); // two bodies and the target's tag
    now.telegraphs = {{.source = fighter(2), .room = {0}}};
    pass(1, {cue(sim::CueKind::counter, 1, now.figures[0], now.figures[1])});
    EXPECT_EQ(focus_of(show).size(), 5U);
    show.stage.actors[3].role = sim::Role::boss;
    now.figures[3].entity = sim::EntityId::at(3);
    pass(1);
    EXPECT_EQ(focus_of(show).size(), 7U);
    EXPECT_TRUE(
        focus_of(show)[0].contains(show.camera.shot().to_screen(show.actor(fighter(0))->chest())));
}

// How many pixels of a part of the screen have the first player's colour.
int ivory_in(Screen& screen, Rect box) {
    const Capture capture = screen.capture();
    int count = 0;
    for (const float y : steps(box.y, box.bottom(), 1)) {
        for (const float x : steps(box.x, box.right(), 1)) {
            const Rgba pixel = pixel_at(screen, capture, {x, y});
            count +=
                pixel.red > 245 && pixel.green > 235 && std::abs(pixel.blue - 224) < 12 ? 1 : 0;
        }
    }
    return count;
}

TEST(MeleeOnScreen, APlayerBehindAnOgreShowsThroughIt) {
    Screen screen;
    sim::Choreography now = duel();
    now.figures[1] = figure(1, 3, metres(8, 7.2));
    screen.scene.feed(now);
    const Rect torso = screen.scene.body_of(fighter(0))->inset(4);
    const int outlined = ivory_in(screen, torso);
    now.figures[0].player = {};
    screen.scene.feed(now);
    EXPECT_GT(outlined, ivory_in(screen, torso) + 40);
}

TEST(MeleeOnScreen, APlayerBehindOneWhoTowersKeepsTheirColours) {
    Screen screen{640, 360};
    screen.scene.set_options({.camera_percent = 0});
    sim::Choreography now = duel();
    screen.scene.feed(now);
    const Capture clear = screen.capture();
    now.figures[1] = figure(1, 3, metres(8, 8));
    screen.scene.restart();
    screen.scene.feed(now);
    const Capture behind = screen.capture();
    const Point chest = screen.scene.to_screen(now.figures[0].position) - Point{0, 44};
    for (const float across : {-8.0F, -4.0F, 0.0F, 4.0F, 8.0F}) {
        const Point place = chest + Point{across, 0};
        EXPECT_NEAR(pixel_at(screen, behind, place).blue, pixel_at(screen, clear, place).blue, 36);
    }
}

TEST_F(Melee, TheMarkerOfATellFromOutOfViewIsInFocus) {
    show.stage.rooms = {{.size = metres(80, 12)}};
    now.figures[2].position = metres(60, 6.5);
    const auto at_the_edge = [this] {
        pass(1);
        return std::ranges::count_if(
            focus_of(show), [](Rect box) { return box.x > 1200 && box.right() < screen_width; });
    };
    EXPECT_EQ(at_the_edge(), 0);
    now.telegraphs = {{.source = fighter(2), .room = {0}}};
    EXPECT_EQ(at_the_edge(), 1);
}

TEST(MeleeOnScreen, TheTargetIsMarkedOverThoseInFrontOfIt) {
    Screen screen;
    sim::Choreography now = duel();
    now.figures[1] = figure(1, 1, metres(11, 6));
    now.figures.push_back(figure(2, 2, metres(11, 6.9)));
    screen.scene.feed(now);
    const Rect flea = *screen.scene.body_of(fighter(1));
    const Rect head{flea.centre().x - 8, flea.y - 2, 16, 14};
    const int unmarked = ivory_in(screen, head);
    now.figures[0].target = fighter(1);
    screen.scene.feed(now);
    EXPECT_GT(ivory_in(screen, head), unmarked + 40);
}

} // namespace
} // namespace riposte::render
