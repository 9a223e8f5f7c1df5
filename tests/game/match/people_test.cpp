// The bots that play like people, what can be withheld from them, and the cheap plans.
#include "game/match/bots/profile.h"
#include "game/match/danger.h"
#include "tests/game/match/fights.h"

#include <gtest/gtest.h>

#include <cmath>

namespace riposte::game {
namespace {

using namespace sim;

constexpr const char* school_yaml = R"(
format: 1
id: school
weapons: [{id: bow, ranged: true, reach: 12}]
maneuvers:
  - {id: heave, effects: [{kind: damage, percent: 10}, {kind: push, distance: 2.5}]}
  - {id: cut, effects: [{kind: damage, percent: 200}]}
  - {id: mend, aim: self, effects: [{kind: heal, amount: 30}]}
entities:
  - {id: hero, hp: 4000, maneuvers: [cut]}
  - {id: heaver, hp: 4000, maneuvers: [heave]}
  - {id: medic, hp: 4000, maneuvers: [mend]}
  - {id: ranger, hp: 4000, weapon: bow}
  - {id: post, puppet: none, hp: 5000}
  - {id: swinger, puppet: attack, windup_ticks: 60, hp: 5000, tags: [feral]}
  - {id: flanker, puppet: reposition, hp: 5000}
  - {id: guarder, puppet: guard, hp: 5000}
  - {id: bracer, puppet: brace, hp: 5000}
rooms:
  - {id: brink, obstacles: [{kind: pit, rect: [6, 3.5, 2, 5]}]}
templates: {hero: &hero [{entity: hero, at: [8, 6]}]}
encounters:
  - {id: swing, party: *hero, enemies: [{entity: swinger, at: [10, 6]}]}
  - {id: flank, party: *hero, enemies: [{entity: flanker, at: [10, 6]}]}
  - {id: guard, party: *hero, enemies: [{entity: guarder, at: [10, 6]}]}
  - {id: brace, party: *hero, enemies: [{entity: bracer, at: [10, 6]}]}
  - {id: below, party: *hero, enemies: [{entity: post, at: [8, 4.6]}]}
  - {id: well, party: [{entity: medic, at: [8, 6]}], enemies: [{entity: post, at: [10, 6]}]}
  - {id: range, party: [{entity: ranger, at: [8, 6]}], enemies: [{entity: post, at: [9.5, 6]}]}
  - {id: brink, room: brink, party: [{entity: heaver, at: [9.5, 7.7]}], enemies: [{entity: post, at: [9.5, 6]}]}
)";

const SharedPack& school() {
    static const SharedPack pack = compile_pack_text(school_yaml);
    return pack;
}

struct Lesson {
    std::array<int, count_of<Feat>> reads{};
    std::array<int, count_of<Action>> presses{};
    int wounds = 0;
    Match match;

    [[nodiscard]] int of(Feat feat) const { return reads[index_of(feat)]; }
    [[nodiscard]] int of(Action action) const { return presses[index_of(action)]; }
    [[nodiscard]] Vec2 hero() const {
        return figure_of(match.choreography, first_player)->position;
    }
};

Lesson attend(const char* encounter, BotKind kind, Techniques without = {}, Ticks length = {1200}) {
    Lesson lesson{.match = start_match(
                      school(), {.encounter = encounter_named(*school(), encounter), .seed = 1})};
    const Watcher count = [&lesson](const Match& match, std::span<const Command> /*commands*/) {
        for (const Cue& cue : match.choreography.cues) {
            if (const auto* read = cue.if_is<cue::Read>(); read != nullptr && cue.source_player) {
                ++lesson.reads[index_of(read->feat)];
            }
            if (const auto* acted = cue.if_is<cue::Acted>();
                acted != nullptr && cue.source_player) {
                ++lesson.presses[index_of(acted->action)];
            }
            lesson.wounds += cue.target_player && damage_of(cue) > 0 ? 1 : 0;
        }
    };
    play_out(lesson.match, make_bot(kind, school(), first_player, 1, without), count, length);
    return lesson;
}

TEST(Profiles, ErrAsTheirTableSays) {
    struct Row {
        bots::Profile profile;
        double reaction_ms, reaction_spread_ms, timing_spread_ms, slips;
    };
    for (const Row& row :
         {Row{bots::skilled_profile, 250, 0, 0, 0}, Row{bots::expert_profile, 320, 60, 30, 0.01},
          Row{bots::average_profile, 420, 90, 50, 0.03},
          Row{bots::novice_profile, 550, 140, 80, 0.06}}) {
        constexpr int blows = 40'000;
        double reaction = 0;
        double reaction_squares = 0;
        double timing_squares = 0;
        double slips = 0;
        for (std::uint64_t blow = 1; blow <= blows; ++blow) {
            const bots::Lapse lapse = bots::lapse_for(row.profile, 7, blow);
            const double ms = lapse.reaction.value * 1000.0 / ticks_per_second;
            reaction += ms;
            reaction_squares += (ms - row.reaction_ms) * (ms - row.reaction_ms);
            timing_squares += lapse.early_ms * lapse.early_ms;
            slips += lapse.slip == bots::Slip::none ? 0 : 1;
        }
        EXPECT_NEAR(reaction / blows, row.reaction_ms, 3);
        EXPECT_NEAR(std::sqrt(reaction_squares / blows), row.reaction_spread_ms, 3);
        EXPECT_NEAR(std::sqrt(timing_squares / blows), row.timing_spread_ms, 2);
        EXPECT_NEAR(slips / blows, row.slips, 0.004);
    }
}

TEST(People, MakeEachReadAndNeverOneThatIsWithheld) {
    struct Row {
        const char* encounter;
        Feat feat;
        Technique technique;
    };
    for (const Row& row : {Row{"swing", Feat::riposte, Technique::guard},
                           Row{"flank", Feat::stand_firm, Technique::brace},
                           Row{"guard", Feat::outflank_guard, Technique::outflank},
                           Row{"brace", Feat::strike_brace, Technique::strike_brace}}) {
        SCOPED_TRACE(row.encounter);
        for (const BotKind kind : {BotKind::novice, BotKind::average, BotKind::expert}) {
            EXPECT_GE(attend(row.encounter, kind).of(row.feat), 2) << bot_name(kind);
            EXPECT_EQ(attend(row.encounter, kind, Techniques::of(row.technique)).of(row.feat), 0);
        }
    }
}

TEST(People, DodgeWhatTheyMayNotAnswer) {
    for (const auto& [encounter, technique] :
         {std::pair{"swing", Technique::guard}, {"flank", Technique::brace}}) {
        const int standing = attend(encounter, BotKind::autoattack).wounds;
        EXPECT_GE(standing, 3) << encounter;
        EXPECT_LE(attend(encounter, BotKind::expert, Techniques::of(technique)).wounds * 3,
                  standing)
            << encounter;
    }
}

TEST(People, UseAManeuverOnlyWhenItWouldDoGoodAndIsAllowed) {
    EXPECT_GE(attend("below", BotKind::average).of(Action::maneuver), 3);
    EXPECT_EQ(attend("below", BotKind::average, Techniques::of(Technique::maneuvers))
                  .of(Action::maneuver),
              0);
    EXPECT_EQ(attend("well", BotKind::average).of(Action::maneuver), 0) << "nobody is hurt";
}

TEST(People, StandBesideAFoeAndNotBelowIt) {
    const Lesson lesson = attend("below", BotKind::novice, {}, {120});
    for (const Figure& foe : lesson.match.choreography.figures) {
        if (!foe.player) {
            EXPECT_GT(std::abs((lesson.hero().x - foe.position.x).value), 1100);
        }
    }
}

TEST(People, WithABowKeepTheirDistance) {
    EXPECT_FALSE(
        within(attend("range", BotKind::average, {}, {180}).hero(), {{9500}, {6000}}, {3000}));
}

TEST(People, TheExpertWalksRoundToPushAFoeIntoAPit) {
    EXPECT_EQ(attend("brink", BotKind::expert, {}, {240}).match.choreography.outcome,
              Outcome::victory);
    EXPECT_EQ(attend("brink", BotKind::novice, {}, {240}).match.choreography.outcome,
              Outcome::unfinished);
}

TEST(CheapPlans, OneTrickRipostesEveryBlowAndKnowsNothingElse) {
    const Lesson swung_at = attend("swing", BotKind::one_trick);
    EXPECT_GE(swung_at.of(Feat::riposte), 3);
    EXPECT_EQ(swung_at.wounds, 0);
    EXPECT_EQ(swung_at.of(Action::maneuver), 0);
    const Lesson flanked = attend("flank", BotKind::one_trick);
    EXPECT_EQ(flanked.of(Action::brace) + flanked.of(Action::reposition), 0);
    EXPECT_EQ(attend("guard", BotKind::one_trick).of(Feat::outflank_guard), 0);
}

TEST(CheapPlans, EachDoesWhatItsNameSays) {
    EXPECT_GE(attend("swing", BotKind::hold_guard).of(Action::guard), 8);
    EXPECT_GE(attend("below", BotKind::mash_attack).of(Action::attack), 60);
    const Lesson mashed = attend("below", BotKind::mash_all);
    for (const Action action : {Action::attack, Action::guard, Action::brace, Action::reposition}) {
        EXPECT_GE(mashed.of(action), 1) << name_of(action);
    }
    EXPECT_TRUE(within(attend("below", BotKind::camp_corner, {}, {300}).hero(), {}, {900}));
}

} // namespace
} // namespace riposte::game
