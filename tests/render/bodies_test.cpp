// What a figure holds, wears and does can be seen, and its feet keep to the floor.
#include "tests/render/acted.h"
#include "tests/scratch.h"

#include <filesystem>
#include <gtest/gtest.h>
#include <set>

namespace riposte::render {
namespace {

using namespace staged;

// The file that a bone's part is cut from, without its folder. Empty if it has none.
std::string source_of(const Model& model, std::string_view bone) {
    for (const PartOnBone& slot : model.layerings.front()) {
        if (model.bones[slot.bone].name == bone) {
            return std::filesystem::path(model.sheets.at(slot.part.sheet).path).stem();
        }
    }
    return "";
}

// The farthest that a joint or the weapon's point is from its place in the other pose.
float gap_between(const Model& model, const Pose& one, const Pose& other) {
    const Joints first = joints_of(model, one);
    const Joints second = joints_of(model, other);
    float gap =
        model.blade ? length_of(point_of(first, *model.blade) - point_of(second, *model.blade)) : 0;
    for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
        gap = std::max(gap, length_of(first[bone].position - second[bone].position));
    }
    return gap;
}

void expect_all_unlike(const Model& model, const std::vector<Pose>& poses) {
    for (std::size_t one = 0; one < poses.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            EXPECT_GT(gap_between(model, poses[one], poses[other]), 16) << one << ", " << other;
        }
    }
}

TEST(Bodies, AFighterHoldsAndWearsWhatIsEquipped) {
    Acted play;
    play.show.stage.weapons = {{.held = "hero"}, {.held = "gatehouse/maul"}, {.held = "archer"}};
    play.show.stage.armor = {{.worn = "gambeson"}, {.worn = "plate"}};
    const auto seen = [&](std::size_t weapon, std::size_t armor) {
        play.hero().weapon = sim::WeaponId::at(weapon);
        play.hero().armor = sim::ArmorId::at(armor);
        play.pass(1);
        const Model& model = *play.actor(0).model;
        return source_of(model, "weapon") + '|' + source_of(model, "offhand") + '|' +
               source_of(model, "armor") + '|' + model.swings.front();
    };
    EXPECT_EQ(seen(0, 0), "hero|hero||slash");
    EXPECT_EQ(seen(1, 1), "maul||plate|chop");
    EXPECT_EQ(seen(2, 0), "|archer||strike");
    play.hero().disarmed = true;
    EXPECT_EQ(seen(0, 0), "|hero||punch");
    EXPECT_EQ(play.art.drain_problems(), std::vector<std::string>{});
}

TEST(Bodies, WithoutItsPacksArtAGuestOrAReplayStillShowsEveryone) {
    Acted play;
    play.show.stage.actors[0].figure = "a_png_hero";
    play.show.stage.weapons = {{.held = "a_png_sword"}};
    play.show.stage.armor = {{.worn = "a_png_coat"}};
    play.hero().weapon = sim::WeaponId::at(0);
    play.hero().armor = sim::ArmorId::at(0);
    play.pass(1);
    EXPECT_EQ(source_of(*play.actor(0).model, "weapon"), "bandit");
}

TEST(Bodies, EachPhaseIsLaidOverTheOneBefore) {
    const ScratchFolder pack;
    std::filesystem::create_directories(pack / "figures");
    std::filesystem::copy_file("assets/figures/hero.svg", pack / "figures/king.svg");
    std::filesystem::copy_file("assets/figures/hero.yaml", pack / "figures/king.yaml");
    pack.write("figures/king.yaml",
               pack.read("figures/king.yaml") +
                   "phases:\n- {drop: [offhand], scale: 2}\n"
                   "- parts: {crest: {rect: [2, 2, 62, 48], pivot: [44, 45]}}\n");
    ArtFiles files("assets");
    files.set_pack_folder(pack.path());
    const auto seen = [&](std::size_t phase) {
        const auto model = files.figure("king", {.phase = phase});
        return std::tuple(source_of(*model, "offhand"), source_of(*model, "crest"),
                          model->scale == 2);
    };
    EXPECT_EQ(seen(0), std::tuple("king", "", false));
    EXPECT_EQ(seen(1), std::tuple("", "", true));
    EXPECT_EQ(seen(9), std::tuple("", "king", true));
    EXPECT_TRUE(files.drain_mistakes().empty());
}

TEST(Bodies, LargeFoesTowerOverTheHero) {
    Art art("assets");
    const auto height = [&](const char* figure) {
        const auto model = art.model({.figure = figure});
        return model->height * model->scale;
    };
    EXPECT_GT(height("ogre"), 1.4F * height("hero"));
    EXPECT_GT(height("troll"), 1.4F * height("hero"));
}

TEST(Bodies, AFootThatIsDownKeepsItsPlaceOnTheFloor) {
    for (const auto& [who, millimetres] : {std::pair{0U, 66}, {0U, 30}, {0U, -30}, {3U, 40}}) {
        Acted play;
        play.hero().entity = sim::EntityId::at(who);
        play.hero().moving = millimetres > 0 ? sim::east : -sim::east;
        play.foe().position = metres(19, 6.5);
        play.hero().target = fighter(1);
        std::vector<Point> ankles;
        for (int tick = 0; tick < 100; ++tick) {
            play.hero().position.x.value += millimetres;
            play.pass(1);
            const Actor& actor = play.actor(0);
            const Joints joints = joints_of(*actor.model, actor.pose);
            ankles.push_back(joints[actor.model->thighs[0] + 2].position * actor.zoom +
                             Point{actor.place.x, 0});
        }
        const float floor = std::ranges::max(ankles, {}, [](Point at) { return at.y; }).y;
        float slid = 0;
        float covered = 0;
        for (std::size_t tick = 10; tick < ankles.size(); ++tick) {
            if (std::min(ankles[tick].y, ankles[tick - 1].y) > floor - 0.3F) {
                slid += ankles[tick].x - ankles[tick - 1].x;
                covered += static_cast<float>(millimetres) * units_a_millimetre;
            }
        }
        EXPECT_GT(std::abs(covered), 25) << who << ", " << millimetres;
        EXPECT_LT(std::abs(slid / covered), 0.15F) << who << ", " << millimetres;
    }
}

TEST(Bodies, AWinnerWalksOffAndCheersOnlyWhenStill) {
    Acted play;
    play.now.outcome = sim::Outcome::victory;
    play.hero().moving = sim::east;
    for (int tick = 0; tick < 5; ++tick) {
        play.hero().position.x.value += 66;
        play.pass(1);
    }
    EXPECT_EQ(play.actor(0).motion, Motion::run);
    play.pass(5);
    EXPECT_EQ(play.actor(0).motion, Motion::cheer);
}

TEST(Bodies, AHeroWhoHasGotRoundAFoeTurnsToIt) {
    Acted play;
    play.hero().position = metres(11, 6.5);
    play.pass(2);
    EXPECT_TRUE(play.actor(0).faces_left);
}

TEST(Bodies, ARiposteIsMadeAtTheAttackerWhoeverIsTheTarget) {
    Acted play;
    play.now.figures.push_back(figure(2, 2, metres(6.5, 6.5)));
    play.hero().target = fighter(1);
    play.pass(2);
    sim::Cue read = cue(sim::CueKind::read, 1, play.hero(), play.now.figures[2]);
    read.what = sim::cue::Read{sim::Feat::riposte};
    play.pass(8, {read});
    EXPECT_TRUE(play.actor(0).faces_left);
}

TEST(Bodies, AFoeGivesRoomInAClinchAndThePlayerStaysOnTheTrueSpot) {
    Acted play;
    play.foe().entity = sim::EntityId::at(3);
    play.foe().position = metres(9.1, 6.5);
    play.pass(30);
    EXPECT_EQ(play.actor(0).place, on_plane(play.hero().position));
    EXPECT_GT(play.actor(1).place.x - play.actor(0).place.x, 90);
}

Pose winding_up_as(Acted& play, sim::TellKind kind, int step, std::string pose = "") {
    play.show.stage.maneuvers = {
        {.step = step, .string = {sim::Answer::guard}, .pose = std::move(pose)}};
    play.foe().activity = sim::Activity::windup;
    play.foe().activity_elapsed = {15};
    play.foe().activity_length = {30};
    play.now.telegraphs = {{.source = fighter(1),
                            .area = {.origin = play.foe().position, .shape = sim::Shape::circle},
                            .length = {30},
                            .room = {0},
                            .maneuver = sim::ManeuverId::at(0),
                            .kind = kind}};
    play.pass(8);
    return play.actor(1).pose;
}

TEST(Bodies, EachStepAndEachKindOfTellHasAPoseOfItsOwn) {
    using enum sim::TellKind;
    Acted play;
    const std::vector poses{winding_up_as(play, attack, 0),
                            winding_up_as(play, attack, 1),
                            winding_up_as(play, attack, 2),
                            winding_up_as(play, shove, 0),
                            winding_up_as(play, shove, 1),
                            winding_up_as(play, outflank, 0),
                            winding_up_as(play, unguardable, 0),
                            winding_up_as(play, support, 0),
                            winding_up_as(play, attack, 0, "gatehouse/overhead")};
    expect_all_unlike(*play.actor(1).model, poses);
}

TEST(Bodies, ABlowUpOrDownTheScreenPointsThere) {
    const auto tip_for = [](sim::Heading facing) {
        Acted play;
        play.hero().facing = facing;
        play.pass(1);
        play.pass(2, {cue(sim::CueKind::swing, 1, play.hero(), play.foe())});
        return weapon_tip(play.actor(0), play.actor(0).pose).y;
    };
    const sim::Heading down = sim::heading_to({}, metres(0, 1));
    EXPECT_GT(tip_for(down), tip_for(sim::east) + 40);
    EXPECT_LT(tip_for(-down), tip_for(sim::east) - 40);
}

TEST(Bodies, EachReadAFinisherAndABreakIsUnlikeTheOthersAndAPlainBlow) {
    using Marks = sim::Flags<sim::Mark>;
    std::vector<Pose> poses;
    Acted play;
    for (const sim::cue::Any& what :
         std::vector<sim::cue::Any>{sim::cue::Swing{}, sim::cue::Read{sim::Feat::riposte},
                                    sim::cue::Read{sim::Feat::stand_firm},
                                    sim::cue::Hit{.marks = Marks::of(sim::Mark::backstab)},
                                    sim::cue::Hit{.marks = Marks::of(sim::Mark::strike_brace)},
                                    sim::cue::Hit{.marks = Marks::of(sim::Mark::finisher)}}) {
        play.pass(45);
        sim::Cue made = cue(sim::CueKind::hit, 1, play.hero(), play.foe());
        made.what = what;
        play.pass(1, {made});
        poses.push_back(play.actor(0).pose);
    }
    play.hero().broken = true;
    play.pass(45);
    poses.push_back(play.actor(0).pose);
    expect_all_unlike(*play.actor(0).model, poses);
}

TEST(Bodies, EachDeathIsUnlikeTheOthersAndABossesIsSlow) {
    Acted play;
    play.show.stage.actors[2].role = sim::Role::boss;
    play.pass(1);
    EXPECT_EQ(play.actor(1).death, Death::grand);
    const Model& model = *play.actor(0).model;
    std::vector<Pose> poses;
    poses.reserve(sim::count_of<Death>);
    for (const Death death : sim::values_of<Death>) {
        poses.push_back(dying(model, death, death == Death::grand ? 110 : 55));
    }
    expect_all_unlike(model, poses);
    EXPECT_LT(std::abs(dying(model, Death::grand, 125).tilt), 10);
    EXPECT_EQ(dying(model, Death::grand, 125).burnt, 0);
    EXPECT_EQ(dying(model, Death::grand, 190).burnt, 1);
}

} // namespace
} // namespace riposte::render
