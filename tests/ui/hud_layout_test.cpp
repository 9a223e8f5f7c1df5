#include "tests/ui/layout_check.h"

namespace riposte::ui::test {
namespace {

void check_hud(const std::string& name, const std::function<void(SampleFight&)>& arrange) {
    check_layout<SampleFight>("hud-" + name, [&arrange](SampleFight& fight) {
        const sim::Cue round = fight.cue(
            sim::cue::RoundSummary{.round = 4, .dealt = 19, .taken = 8, .enemies_left = 2}, 0, 0);
        fight.tick({fight.cue(sim::cue::Fled{}, 3, 0), fight.cue(sim::cue::Intercepted{}, 2, 0),
                    fight.cue(sim::cue::Hit{7}, 0, 1), round});
        fight.view.holds_details = true;
        arrange(fight);
    });
}

TEST(Layout, NoWordsCollideInTheHud) {
    check_hud("fight", [](SampleFight&) {});
    check_hud("crowded", [](SampleFight& fight) {
        fight.panel().maneuvers[3].maneuver = {3};
        fight.panel().resources[1] = {{1}, 64};
        fight.panel().combo = 2;
        fight.panel().prompt = sim::Prompt::door;
        fight.panel().flee_window_left = {200};
        fight.hero().states = sim::Flags<sim::State>::of(sim::State::guarded, sim::State::pinned);
        fight.now.metered = true;
        fight.panel().meters.fill(50);
        fight.view.status = "Hosting on port 7777, code K7QM2X";
        fight.add_boss();
        fight.add_player(true);
        fight.add_player(true);
        fight.add_player(false);
        fight.tick({fight.cue(sim::cue::Refused{sim::Action::guard, sim::Refusal::stamina}, 0, 0),
                    fight.cue(sim::cue::PhaseBegan{1, sim::Bend::haste}, 4, 0)});
    });
    check_hud("duel", [](SampleFight& fight) {
        fight.add_statuses(0, 30);
        fight.add_statuses(1, 4);
        fight.add_boss();
        fight.now.figures.back().broken = true;
        fight.hero().shield = 12;
        fight.hero().states.set(sim::State::off_balance);
        fight.panel().chain = 3;
        fight.panel().has_deck = true;
        fight.panel().cards_to_draw = 11;
        fight.panel().maneuvers[2] = {};
        fight.stage.maneuvers[0].colour = {255, 140, 26};
        fight.view.seats[0].finisher = sim::ReadOffer::open;
        fight.view.seats[0].target_body = {700, 300, 60, 110};
        for (const sim::Feat feat :
             {sim::Feat::riposte, sim::Feat::stand_firm, sim::Feat::strike_brace}) {
            fight.tick({fight.cue(sim::cue::Read{feat, 1}, 0, 1)});
        }
    });
    check_hud("drill", [](SampleFight& fight) {
        fight.stage.encounters[0].hint = "Press {guard} just as the wedge fills, then {attack}.";
        fight.now.objective = {sim::ObjectiveKind::perform, 1, 3};
        fight.panel().maneuvers = {};
        fight.panel().resources = {};
        fight.hero().target = {};
        fight.view.seats[0].prompts = prompts_for(fight.settings.bindings, Device::pad);
        fight.now.tick = {0};
        fight.tick();
    });
    check_hud("turns", [](SampleFight& fight) {
        fight.view.turn = {{fight.bandit().id, {}, sim::Action::brace},
                           {fight.now.figures[3].id,
                            fight.hero().id,
                            sim::Action::attack,
                            {},
                            {11},
                            sim::TellKind::attack,
                            true,
                            sim::ReadOffer::open},
                           {fight.now.figures[2].id,
                            fight.bandit().id,
                            sim::Action::maneuver,
                            {0},
                            {25},
                            sim::TellKind::attack}};
    });
    check_hud("replay", [](SampleFight& fight) {
        fight.view.transport = Transport{{1302}, {3000}, true, 50, "hash 9f3a1c0de4b27788"};
    });
    check_hud("replay-on-a-pad", [](SampleFight& fight) {
        fight.view.transport = Transport{
            .length = {3000}, .playing = false, .technical = false, .pad = PadMake::playstation};
    });
    check_hud("reload", [](SampleFight& fight) {
        fight.view.pack_errors.assign(
            9,
            "world/foes.yaml:14:7: entities.ogre.stats.brwan: no such stat. Did you mean brawn?");
    });
}

} // namespace
} // namespace riposte::ui::test
