#include "sim/narration/glossary.h"
#include "sim/narration/narration.h"
#include "tests/ui/sample_fight.h"

#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

class TheHud : public testing::Test, public SampleFight {
protected:
    TheHud() { view.holds_details = true; }

    void tell(sim::TellKind kind, bool readable) {
        now.telegraphs = {{.source = bandit().id,
                           .target = hero().id,
                           .room = hero().room,
                           .kind = kind,
                           .readable = readable}};
    }
    std::string line_for(const sim::Cue& said) { return sim::narrate(stage, said, {0})->text; }
};

TEST_F(TheHud, KeepsTheTermsTheLogAndTheRoundForAHeldKeyOrASetting) {
    const sim::Cue hit = cue(sim::cue::Hit{7}, 0, 1);
    tick({hit, cue(sim::cue::RoundSummary{.round = 4}, 0, 0)});
    const auto details_shown = [&] {
        return std::ranges::count_if(
            std::array<std::string, 4>{"instinct +20", line_for(hit), "ROUND 4", "Feint"},
            [this](const std::string& words) { return shows(words); });
    };
    view.holds_details = false;
    EXPECT_TRUE(shows("80% to hit for 6–8"));
    EXPECT_TRUE(shows("Hold  Z  for details"));
    EXPECT_EQ(details_shown(), 0);
    view.holds_details = true;
    EXPECT_EQ(details_shown(), 4);
    view.holds_details = false;
    settings.hud_details = true;
    EXPECT_EQ(details_shown(), 4);
}

TEST_F(TheHud, TheMetersOfAFightWithoutDiceAreAmongTheDetails) {
    now.metered = true;
    EXPECT_TRUE(shows("Stabilize"));
    view.holds_details = false;
    EXPECT_FALSE(shows("Stabilize"));
}

TEST_F(TheHud, TheRoundAgreesWithTheBlowsSeenAndTheFoesLeft) {
    tick({cue(sim::cue::Hit{9}, 0, 1)});
    tick({cue(sim::cue::RoundSummary{.round = 1, .enemies_left = 5}, 0, 0)});
    now.enemies_left = 3;
    EXPECT_TRUE(shows("Dealt 9, took 0 (3 "));
    tick({cue(sim::cue::RoundSummary{.round = 2}, 0, 0)});
    EXPECT_TRUE(shows("Dealt 0"));
}

TEST_F(TheHud, SaysWhatAManeuverThatCannotBePaidForNeeds) {
    sim::Rules rules;
    rules.maneuvers = {{}, {}, {.resource = {0}, .resource_cost = 4}};
    view.rules = &rules;
    panel().maneuvers[2] = {{2}, sim::Refusal::resource};
    tick({cue(sim::cue::Refused{sim::Action::maneuver, sim::Refusal::resource}, 0, 0)});
    EXPECT_TRUE(shows("Rally needs 4 Torchlight"));
}

TEST_F(TheHud, AKeyToursTheMeaningOfEverything) {
    stage.resources[0].description = "Every read kindles it.";
    stage.maneuvers[1].description = "Draws out a guard.";
    stage.weapons[0].description = "A plain blade.";
    stage.armor = {{.name = "Mail", .description = "Rings of iron."}};
    bandit().armor = {0};
    bandit().gathered_percent = 100;
    add_statuses(0, 2);
    view.describe_stacks = [](sim::StatusId, int stacks) {
        return "Burns for " + std::to_string(3 * stacks);
    };
    std::string said = joined(words_of(*this));
    EXPECT_EQ(said.find("kindles"), std::string::npos);
    while (hud.explain_next()) {
        said += joined(words_of(*this));
    }
    for (const char* words :
         {"kindles", "Draws out", "A plain blade", "Rings of iron", "Burns for 6", "What mend does",
          "Wide open", "deals 160%", "15 stamina"}) {
        EXPECT_NE(said.find(words), std::string::npos) << words;
    }
}

TEST_F(TheHud, NoCardChangesSize) {
    const auto cards = [this] {
        std::vector<float> sizes;
        for (const DrawnText& plate : words_of(*this)) {
            if (plate.is_plate) {
                sizes.insert(sizes.end(), {plate.box.width, plate.box.height});
            }
        }
        return sizes;
    };
    for (const bool details : {false, true}) {
        view.holds_details = details;
        view.seats[0].forecast = sample_forecast();
        hero().target = bandit().id;
        const std::vector<float> before = cards();
        EXPECT_EQ(before.size() / 2, details ? 4U : 3U);
        for (const char* name : {"high ground", "exposed", "torchlight", "keen edge", "marked"}) {
            view.seats[0].forecast->hit.terms.push_back({name, 5});
        }
        add_statuses(1, 9);
        hero().states.set(sim::State::pinned, details);
        hero().target = now.figures[3].id;
        EXPECT_EQ(cards(), before);
    }
    view.holds_details = false;
    const std::vector<float> with_target = cards();
    hero().target = {};
    EXPECT_EQ(cards(), with_target);
}

TEST_F(TheHud, SaysHowNearAShooterMustGet) {
    view.seats[0].reach = Reach::too_far;
    view.seats[0].range = {7000};
    EXPECT_TRUE(shows("Out of range: get within 7 m"));
}

TEST_F(TheHud, ABlowThatCannotBeGuardedComesBeforeAnOpening) {
    tell(sim::TellKind::unguardable, false);
    now.telegraphs[0].source = now.figures[3].id;
    EXPECT_TRUE(shows("Dash clear"));
    EXPECT_FALSE(shows("beats Brace"));
}

TEST_F(TheHud, AHintHasWordsForEachClock) {
    stage.encounters[0].hint = "Press {guard} {as it fills|when told}, twice.";
    EXPECT_TRUE(shows("Press RMB as it fills, twice."));
    view.clock = Clock::turns;
    EXPECT_TRUE(shows("Press RMB when told, twice."));
}

TEST_F(TheHud, ItemisesTheOddsAgainstTheTarget) {
    EXPECT_TRUE(shows("Hit 80%"));
    EXPECT_TRUE(shows("instinct +20"));
    EXPECT_TRUE(shows("6–8 dmg  weapon 7–9 · armor −1"));
    EXPECT_FALSE(shows("terrain"));
}

TEST_F(TheHud, NamesTheAnswerToWhatTheTargetIsDoing) {
    EXPECT_TRUE(shows("Attack beats Brace"));
    bandit().states.set(sim::State::guarded);
    EXPECT_TRUE(shows("Reposition beats Guard"));
    tell(sim::TellKind::outflank, false);
    EXPECT_TRUE(shows("Brace beats Reposition"));
    tell(sim::TellKind::attack, false);
    EXPECT_TRUE(shows("Guard beats Attack"));
    tell(sim::TellKind::attack, true);
    EXPECT_TRUE(shows("Guard now"));
    tell(sim::TellKind::unguardable, true);
    EXPECT_TRUE(shows("Dash clear: no guard stops it"));
}

TEST_F(TheHud, PromisesNoOutflankOfAFoeThatCannotBeFlanked) {
    bandit().states.set(sim::State::guarded);
    bandit().readable = true;
    EXPECT_TRUE(shows("Reposition now: a certain read"));
    view.seats[0].forecast->outflank = {};
    EXPECT_TRUE(shows("Guarding, and cannot be outflanked"));
}

TEST_F(TheHud, PromisesAReadOnlyOfATellThatComesAtThePlayer) {
    tell(sim::TellKind::outflank, true);
    EXPECT_TRUE(shows("Brace now"));
    sim::Telegraph& told = now.telegraphs[0];
    told.target = now.figures[2].id;
    EXPECT_TRUE(shows("Brace beats Reposition"));
    told.kind = sim::TellKind::attack;
    told.area = {{{5000}, {0}}, sim::east, {1000}, {}, sim::Shape::circle};
    EXPECT_TRUE(shows("Guard beats Attack"));
    told.area.reach = {6000};
    EXPECT_TRUE(shows("Guard now"));
}

TEST_F(TheHud, ATurnsPreviewOffersAReadOrSaysWhyNot) {
    using enum sim::ReadOffer;
    for (const auto& [offer, words] : {std::pair{open, "read it now"},
                                       {out_of_reach, "out of reach"},
                                       {no_stamina, "no stamina"},
                                       {stance_up, "guard is up"},
                                       {just_lowered, "too soon"},
                                       {off_balance, "off-balance"},
                                       {none, "held"}}) {
        view.turn = {{.fighter = bandit().id, .action = sim::Action::guard, .read = offer}};
        EXPECT_TRUE(shows(words)) << words;
        EXPECT_EQ(shows("read it now"), offer == open);
    }
}

TEST_F(TheHud, PromisesNoReadOfAStanceThatCannotBePaidFor) {
    bandit().states.set(sim::State::guarded);
    bandit().readable = true;
    view.seats[0].spoiled_reads.set(sim::Action::reposition);
    EXPECT_TRUE(shows("Reposition beats Guard"));
}

TEST_F(TheHud, PromptsFollowTheDevice) {
    stage.encounters[0].hint = "Press {guard} now, {not_a_control} {";
    EXPECT_TRUE(shows("Press RMB now, {not_a_control} {"));
    view.seats[0].prompts = prompts_for(settings.bindings, Device::keyboard);
    EXPECT_TRUE(shows("Press K now"));
    view.seats[0].prompts = prompts_for(settings.bindings, Device::pad);
    EXPECT_TRUE(shows("Press RB now"));
    EXPECT_FALSE(shows("LMB"));
}

TEST_F(TheHud, SaysForAMomentWhyAPressWasRefused) {
    const std::string_view reason = sim::refusal_reason(sim::Refusal::stamina);
    tick({cue(sim::cue::Refused{sim::Action::guard, sim::Refusal::stamina}, 0, 0)});
    EXPECT_TRUE(shows(reason));
    wait(90);
    EXPECT_FALSE(shows(reason));
}

TEST_F(TheHud, ShowsCooldownsTheFleeWindowAndAutoattack) {
    panel().flee_window_left = {90};
    EXPECT_TRUE(shows("4.2"));
    EXPECT_TRUE(shows("Reach a door: 1.5 s"));
    EXPECT_TRUE(shows("Attacking"));
}

TEST_F(TheHud, SaysWhyTheSwingsHaveStopped) {
    panel().autoattack = sim::Autoattack::paused;
    panel().combo = 2;
    EXPECT_TRUE(shows("Too far"));
    view.seats[0].reach = Reach::blocked;
    EXPECT_TRUE(shows("Blocked: go round"));
    EXPECT_FALSE(shows("Too far"));
    hero().target = {};
    EXPECT_TRUE(shows("No target"));
}

TEST_F(TheHud, PromisesNothingOfATargetThatIsOutOfReach) {
    bandit().readable = true;
    EXPECT_TRUE(shows("a certain read"));
    view.seats[0].reach = Reach::too_far;
    EXPECT_TRUE(shows("Too far: step closer"));
    EXPECT_FALSE(shows("a certain read"));

    bandit().activity = sim::Activity::idle;
    bandit().states.set(sim::State::exposed);
    EXPECT_TRUE(shows("Too far: step closer"));
    bandit().states.set(sim::State::guarded);
    EXPECT_TRUE(shows("Reposition now")) << "a dash goes farther than a sword";
    view.seats[0].too_far_to_outflank = true;
    EXPECT_TRUE(shows("Too far: step closer"));
    tell(sim::TellKind::attack, true);
    EXPECT_TRUE(shows("Guard now"));
}

TEST_F(TheHud, ADrillSaysThatAnAnswerWasMistimed) {
    const sim::Cue failed = cue(sim::cue::OutflankFailed{}, 1, 0);
    hero().braced = true;
    tick({failed});
    EXPECT_FALSE(shows("Too early"));
    stage.encounters[0].kind = sim::EncounterKind::drill;
    tick({failed});
    EXPECT_TRUE(shows("Too early for a read.  Brace later"));
    tick({cue(sim::cue::Read{}, 0, 1), failed});
    EXPECT_FALSE(shows("Too early"));

    const sim::Cue guarded = cue(
        sim::cue::Hit{.damage = 2, .marks = sim::Flags<sim::Mark>::of(sim::Mark::guarded)}, 1, 0);
    tick({guarded});
    EXPECT_TRUE(shows("Too early for a read.  Guard later"));
    tick({cue(sim::cue::Outflanked{}, 0, 1), cue(sim::cue::StateLost{sim::State::guarded}, 1, 1)});
    EXPECT_TRUE(shows("Too late for a read.  Reposition sooner"));
    view.turn = {
        {.fighter = bandit().id, .action = sim::Action::guard, .read = sim::ReadOffer::open}};
    EXPECT_FALSE(shows("Too late")) << "beside the next read";
}

TEST_F(TheHud, AFoeAidsItsSideOnlyWhenItHelpsAnother) {
    now.telegraphs = {{.source = bandit().id,
                       .target = bandit().id,
                       .maneuver = {0},
                       .kind = sim::TellKind::support}};
    EXPECT_TRUE(shows("Using Bash"));
    now.telegraphs[0].target = now.figures[3].id;
    EXPECT_TRUE(shows("Aiding an ally"));
}

TEST_F(TheHud, APhasesBannerSaysWhatItsStatusDoes) {
    add_boss();
    stage.statuses = {{.description = "Cannot be staggered or moved."}};
    tick({cue(sim::cue::PhaseBegan{.phase = 1, .status = {0}}, 4, 0)});
    EXPECT_TRUE(shows("Cannot be staggered or moved."));
}

// A press counts on the next tick, so it is called for from one tick more than `combo_ticks` out.
TEST_F(TheHud, CallsForAComboPressOnlyInItsWindowAndNamesTheStep) {
    tuning.player_windup_ticks = {20};
    hero().activity = sim::Activity::windup;
    hero().action = sim::Action::attack;
    hero().activity_length = {20};
    hero().activity_elapsed = {19};
    EXPECT_FALSE(shows("Now!"));
    view.seats[0].has_combo = true;
    EXPECT_TRUE(shows("Now!"));
    hero().activity_elapsed = {7};
    EXPECT_TRUE(shows("Now!"));
    hero().activity_elapsed = {6};
    EXPECT_FALSE(shows("Now!"));
    panel().combo = 2;
    EXPECT_TRUE(shows("Combo 2"));
}

TEST_F(TheHud, AWeightyLineOutlastsAFloodOfSmallOnesAndThenFades) {
    const sim::Cue broken = cue(sim::cue::GuardBroken{}, 1, 0);
    tick({broken});
    for (int damage = 1; damage < 20; ++damage) {
        tick({cue(sim::cue::Hit{damage}, 2, 3)});
    }
    EXPECT_TRUE(shows(line_for(broken)));
    EXPECT_TRUE(shows(line_for(cue(sim::cue::Hit{19}, 2, 3))));
    wait(500);
    EXPECT_FALSE(shows(line_for(broken)));
}

TEST_F(TheHud, KeepsTwoNumbersInALineFromReadingAsOne) {
    stage.actors[1].name = "Bandit 2.5, first";
    const sim::Cue hit = cue(sim::cue::Hit{.damage = 5, .armor_stopped = 1}, 1, 0);
    const sim::Cue round =
        cue(sim::cue::RoundSummary{.round = 1, .dealt = 3, .enemies_left = 3}, 0, 0);
    now.enemies_left = 3;
    tick({hit, round});
    EXPECT_TRUE(shows("for 5 (1 stopped by armor)."));
    EXPECT_TRUE(shows("Dealt 3, took 0 (3 "));
    EXPECT_TRUE(shows("2.5, first"));
}

TEST_F(TheHud, LeavesOutWhatHappensInAnotherRoom) {
    sim::Cue far_off = cue(sim::cue::Hit{5}, 2, 3);
    far_off.room = {1};
    tick({far_off});
    EXPECT_FALSE(shows(line_for(far_off)));
}

TEST_F(TheHud, ForgetsTheLogOnARetry) {
    const sim::Cue hit = cue(sim::cue::Hit{7}, 0, 1);
    tick({hit});
    EXPECT_TRUE(shows(line_for(hit)));
    now.tick = {0};
    tick();
    EXPECT_FALSE(shows(line_for(hit)));
    EXPECT_EQ(hud.summary().dealt, 0);
    EXPECT_TRUE(shows("Hold the bridge"));
}

TEST_F(TheHud, CountsDownAnObjectiveAndNamesABossPhase) {
    now.objective = {sim::ObjectiveKind::survive, 600, 4500};
    add_boss();
    EXPECT_TRUE(shows("Hold out for 1:05"));
    EXPECT_TRUE(shows("The crown slips"));
}

TEST_F(TheHud, AFriendWhoIsRunningForADoorIsNotCalledAnObserver) {
    add_player(false);
    now.figures.back().participation = sim::Participation::observing;
    EXPECT_TRUE(shows("Observing in"));
    now.players.back().flee_window_left = {90};
    EXPECT_TRUE(shows("Disengaging in"));
}

TEST_F(TheHud, TellsANewcomerWhoFightsWhom) {
    add_player(false);
    now.figures[2].target = now.figures[3].id;
    hero().participation = sim::Participation::observing;
    panel().prompt = sim::Prompt::join_fight;
    EXPECT_TRUE(shows("Bram fights the ogre."));
    EXPECT_TRUE(shows("F  Join the fight"));
}

TEST_F(TheHud, KeepsAThreatInATurnsPreviewHoweverLongTheQueue) {
    view.turn = std::vector<sim::PendingAction>(9, {bandit().id, {}, sim::Action::brace});
    view.turn->push_back(
        {now.figures[3].id, hero().id, sim::Action::attack, {}, {30}, sim::TellKind::attack, true});
    EXPECT_TRUE(shows("OgreAttack at youin 0.5 s"));
    EXPECT_TRUE(shows("30%outflank"));
}

TEST_F(TheHud, TheTransportBarAnswersClicksWhereItIsDrawn) {
    view.transport = Transport{.tick = {0}, .length = {1000}};
    std::vector<TransportAction> actions;
    for (const DrawnText& text : words_of(*this)) {
        const render::Point at = text.box.centre();
        if (const auto request = transport_at(*view.transport, at.x, at.y);
            request && text.words.starts_with("  ")) {
            actions.push_back(request->action);
        }
    }
    using enum TransportAction;
    EXPECT_EQ(actions, (std::vector{leave, step_back, play_or_pause, step_forward, slower, faster,
                                    dump_state}));
    EXPECT_EQ(transport_at(*view.transport, 640, 660)->tick, sim::Ticks{500});
    EXPECT_FALSE(transport_at(*view.transport, 640, 300));
}

TEST_F(TheHud, DrawsAFightWhoseIdsNameNothingInTheStage) {
    stage = {};
    tick({cue(sim::cue::PhaseBegan{200}, 1, 0), cue(sim::cue::Hit{3}, 1, 0)});
    EXPECT_TRUE(shows("34 / 42"));
}

} // namespace
} // namespace riposte::ui::test
