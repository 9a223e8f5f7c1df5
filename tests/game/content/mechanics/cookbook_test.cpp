// The numbers of each recipe in docs/statuses.md.
#include "support/files.h"
#include "support/lists.h"
#include "tests/game/content/mechanics/staged.h"
#include "tests/support/fenced_blocks.h"

namespace riposte::sim {
namespace {

const game::SharedPack& cookbook() {
    static const game::SharedPack pack = game::load_pack("cookbook");
    return pack;
}

Staged recipe(std::string_view encounter) {
    return {cookbook(), encounter};
}

// The foe is left to its AI until it begins its first maneuver.
void await_maneuver(Staged& fight, Fighter& foe) {
    foe.mind.is_puppet = false;
    fight.until([&] { return foe.doing.activity == Activity::windup && foe.doing.maneuver; });
}

TEST(Cookbook, ThePageHasEveryRecipeAsThePackDoes) {
    const std::string page = read_file("docs/statuses.md", mebibyte);
    const std::string pack = read_file("packs/cookbook.yaml", mebibyte);
    const auto blocks = fenced_blocks(page.substr(page.find("\n## Cookbook")), "yaml");
    EXPECT_EQ(joined(blocks, "---\n"), pack);
    EXPECT_EQ(blocks.size(), 1U + 19U); // the first is what the recipes share
    EXPECT_EQ(cookbook()->rules.encounters.size(), 19U);
}

TEST(Cookbook, LoadsWithNothingToSayAndIsNotOneOfTheWorlds) {
    for (const game::Diagnostic& said : game::try_load_pack("cookbook").diagnostics) {
        ADD_FAILURE() << to_text(said);
    }
    EXPECT_EQ(std::ranges::count(game::shipped_packs(), "cookbook"), 0);
}

TEST(Cookbook, ABurnPulsesOnceAStackAndPassesToAlliesWithinThreeMetres) {
    Staged fight = recipe("wildfire");
    Fighter& first = fight.foe(0);
    first.hp = first.max_hp = first.base_hp = 100;
    fight.strike(first);
    EXPECT_EQ(fight.until(CueKind::over_time).as<cue::OverTime>().damage, 2);
    fight.strike(first);
    EXPECT_EQ(fight.until(CueKind::over_time).as<cue::OverTime>().damage, 4);
    first.hp = 1;
    fight.place(fight.foe(1), 4.2);
    fight.place(fight.foe(2), 4.2, 2);
    fight.until(CueKind::defeated);
    EXPECT_EQ(fight.stacks(fight.foe(1), "burning"), 1);
    EXPECT_EQ(fight.stacks(fight.foe(2), "burning"), 0);
    EXPECT_EQ(fight.stacks(fight.hero(), "burning"), 0);
    fight.run(300);
    EXPECT_EQ(fight.foe(1).hp, 14 - 4 * 2);
}

TEST(Cookbook, ThornsCostThreeABlow) {
    Staged fight = recipe("thorns");
    EXPECT_EQ(fight.strike(fight.foe()), 10);
    EXPECT_EQ(fight.hero().hp, 97);
}

TEST(Cookbook, LifestealReturnsThirtyPercent) {
    Staged fight = recipe("lifesteal");
    fight.hero().hp = 50;
    fight.strike(fight.foe());
    EXPECT_EQ(fight.hero().hp, 53);
}

TEST(Cookbook, AShieldTakesTwelveAndThenBurstsOnThoseNear) {
    Staged fight = recipe("bursting-shield");
    fight.suffer(fight.foe());
    EXPECT_EQ(std::tuple(fight.hero().shield, fight.hero().hp, fight.foe().hp),
              std::tuple(4, 100, 60));
    fight.suffer(fight.foe());
    EXPECT_EQ(std::tuple(fight.hero().shield, fight.hero().hp, fight.foe().hp, fight.foe(1).hp),
              std::tuple(0, 96, 45, 60));
    EXPECT_EQ(fight.stacks(fight.hero(), "glass_ward"), 0);
}

TEST(Cookbook, ARiposteMakesBlowsHalfAgainAsHeavyForFiveSeconds) {
    Staged fight = recipe("riposte-boon");
    fight.place(fight.foe()).mind.puppet = Action::attack;
    fight.run_to(fight.next_landing() - 6);
    fight.press(Action::guard).until(CueKind::read);
    const int gained = fight.now();
    fight.foe().mind.puppet = Action::none;
    fight.release(Action::guard).run_to(gained + 299);
    EXPECT_EQ(term(fight.odds("bandit").damage_max.terms, "keen"), 5);
    fight.run(2);
    EXPECT_EQ(fight.odds("bandit").damage_max.total, 10);
}

TEST(Cookbook, AStringsLastBlowIsLateAndHeavy) {
    Staged fight = recipe("string");
    await_maneuver(fight, fight.place(fight.foe()));
    std::vector<std::pair<int, int>> blows; // ticks since the one before, and damage
    for (int since = fight.now(); blows.size() < 3; since = fight.now()) {
        const int damage = fight.next_hit_on(fight.hero());
        blows.emplace_back(fight.now() - since, damage);
    }
    EXPECT_EQ(blows, (std::vector<std::pair<int, int>>{{36, 8}, {6 + 30, 8}, {18 + 66, 12}}));
}

TEST(Cookbook, AFeintNeverLandsAndTheShoveThatFollowsHasItsFullTell) {
    Staged fight = recipe("feint");
    await_maneuver(fight, fight.place(fight.foe()));
    EXPECT_EQ(fight.seen.telegraphs.at(0).kind, TellKind::attack);
    const int before = fight.hero().hp;
    fight.until(CueKind::feinted);
    fight.run();
    const int turned = fight.now();
    EXPECT_EQ(fight.seen.telegraphs.at(0).kind, TellKind::shove);
    fight.press(Action::guard);
    EXPECT_EQ(fight.next_hit_on(fight.hero()), 4);
    EXPECT_EQ(std::pair(fight.now() - turned, before - fight.hero().hp), std::pair(48, 4));
    EXPECT_NEAR(fight.walked(25), 2000, 200);
}

TEST(Cookbook, AVolleyIsThreeShotsTwentyDegreesApart) {
    Staged fight = recipe("volley");
    await_maneuver(fight, fight.place(fight.foe(), 8));
    fight.until([&] { return !fight.world.projectiles.empty(); });
    ASSERT_EQ(fight.world.projectiles.size(), 3U);
    std::vector<int> sideways;
    sideways.reserve(fight.world.projectiles.size());
    for (const Projectile& shot : fight.world.projectiles) {
        sideways.push_back(shot.path.heading.y * 100 / Heading::unit);
    }
    std::ranges::sort(sideways);
    EXPECT_NEAR(sideways[0], -34, 2) << "the sine of 20 degrees";
    EXPECT_NEAR(sideways[1], 0, 2);
    EXPECT_NEAR(sideways[2], 34, 2);
    EXPECT_EQ(fight.next_hit_on(fight.hero()), 6);
}

TEST(Cookbook, TheArenaShrinksFromNineMetresToThree) {
    Staged fight = recipe("shrinking-arena");
    fight.hero().position = metres(4, 6);
    fight.foe(0).position = metres(12.5, 6);
    fight.foe(1).position = metres(10, 6);
    EXPECT_EQ(fight.next_hit_on(fight.hero()), 5);
    EXPECT_NEAR(fight.now(), 600 + 90, 90) << "the edge is 6 m out halfway through";
    fight.run_to(1500);
    EXPECT_EQ(fight.foe(0).hp, 60);
    fight.foe(0).position = metres(13.5, 6);
    EXPECT_EQ(fight.next_hit_on(fight.foe(0)), 5);
}

TEST(Cookbook, AnEliteHasHalfAgainTheHealthAndQuickensWhenHurt) {
    Staged fight = recipe("elite");
    const auto interval = [&](std::size_t number) {
        return sheet_of(fight.rules, fight.world, fight.foe(number)).attack_interval.value;
    };
    EXPECT_EQ(std::tuple(fight.foe(0).hp, fight.foe(1).hp, interval(0)), std::tuple(90, 60, 90));
    fight.foe(0).hp = 44;
    fight.foe(1).hp = 20;
    EXPECT_EQ(std::pair(interval(0), interval(1)), std::pair(63, 90));
}

TEST(Cookbook, MudHalvesThePaceForTwoSeconds) {
    Staged fight = recipe("slow");
    fight.hero().position = metres(2, 2);
    fight.walk(east).run(10);
    const int usual = fight.walked(20);
    fight.until([&] { return fight.stacks(fight.hero(), "mired") == 1; });
    EXPECT_NEAR(fight.walked(20) * 2, usual, 40);
    fight.hero().position = metres(1, 2);
    fight.run(90);
    EXPECT_EQ(fight.stacks(fight.hero(), "mired"), 1);
    fight.run(12);
    EXPECT_NEAR(fight.walked(20), usual, 20);
}

TEST(Cookbook, AMarkDoublesOneBlow) {
    Staged fight = recipe("mark");
    fight.select(fight.place(fight.foe(), 5)).use("mark").until(CueKind::status_gained);
    EXPECT_EQ(fight.foe().hp, 60);
    EXPECT_EQ(fight.strike(fight.foe()), 20);
    EXPECT_EQ(fight.strike(fight.foe()), 10);
}

TEST(Cookbook, FireDoesNothingToTheImmuneAndHalfAgainToTheWeak) {
    Staged fight = recipe("immunity");
    EXPECT_EQ(fight.strike(fight["husk"]), 15);
    EXPECT_EQ(fight.until(CueKind::over_time).as<cue::OverTime>().damage, 3);
    fight.place(fight["husk"], 6);
    EXPECT_EQ(fight.strike(fight["salamander"]), 0);
    EXPECT_EQ(fight.stacks(fight["salamander"], "burning"), 0);
    fight.use("kick");
    EXPECT_EQ(fight.next_hit_on(fight["salamander"]), 15);
}

TEST(Cookbook, TheUnawareWaitAndTakeOneTripleBlow) {
    Staged fight = recipe("opener");
    fight.place(fight.foe()).mind.is_puppet = false;
    fight.run(300);
    EXPECT_EQ(fight.count(CueKind::telegraph), 0);
    EXPECT_EQ(fight.strike(fight.foe()), 30);
    EXPECT_EQ(term(fight.odds("bandit").damage_max.terms, "cutthroat"), 0);
    EXPECT_GT(fight.next_landing(), 0);
}

TEST(Cookbook, ALeapCrossesWaterThatStopsAWalker) {
    Staged fight = recipe("leap");
    fight.walk(east).run(60);
    EXPECT_LT(fight.hero().position.x.value, 9000);
    fight.walk({}).select(fight.foe()).use("pounce");
    EXPECT_EQ(fight.next_hit_on(fight.foe()), 12);
    EXPECT_GT(fight.hero().position.x.value, 11'000);
}

TEST(Cookbook, AnAllyWithinTwoAndAHalfMetresAddsFour) {
    Staged fight = recipe("beside-an-ally");
    fight.place(fight["squire"], -2.4);
    EXPECT_EQ(fight.strike(fight.foe()), 14);
    fight.place(fight["squire"], -2.6);
    EXPECT_EQ(fight.strike(fight.foe()), 10);
}

TEST(Cookbook, TheUndyingRiseOnceWithHalfTheirHealth) {
    Staged fight = recipe("revival");
    fight.foe().hp = 5;
    fight.strike(fight.foe());
    EXPECT_EQ(std::pair(fight.foe().hp, fight.count(CueKind::defeated)), std::pair(20, 0));
    fight.foe().hp = 5;
    fight.strike(fight.foe());
    EXPECT_EQ(std::pair(fight.count(CueKind::revived), fight.count(CueKind::defeated)),
              std::pair(1, 1));
}

TEST(Cookbook, ALineIsSpokenOnceBelowHalfHealth) {
    Staged fight = recipe("last-words");
    fight.foe().hp = 40;
    fight.strike(fight.foe());
    EXPECT_EQ(fight.count(CueKind::spoke), 0);
    fight.strike(fight.foe());
    fight.strike(fight.foe());
    const std::vector<Cue> said = fight.all(CueKind::spoke);
    ASSERT_EQ(said.size(), 1U);
    EXPECT_EQ(cookbook()->stage.lines.at(said[0].as<cue::Spoke>().line.index()),
              "Is that all you have?");
}

TEST(Cookbook, AFullMeterStrikesEveryFoeNearAndEmpties) {
    Staged fight = recipe("full-meter");
    fight.place(fight.foe(1), 0, 3.5);
    fight.strike(fight.foe());
    fight.strike(fight.foe());
    EXPECT_EQ(std::pair(fight.hero().resources[0], fight.foe(1).hp), std::pair(20, 60));
    fight.strike(fight.foe());
    EXPECT_EQ(std::tuple(fight.hero().resources[0], fight.foe().hp, fight.foe(1).hp),
              std::tuple(0, 60 - 30 - 12, 48));
}

} // namespace
} // namespace riposte::sim
