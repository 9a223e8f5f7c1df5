#include "tests/sim/fight.h"

#include <algorithm>
#include <set>

namespace riposte::sim {
namespace {

Fight won_fallout(const Standing& standing = {}) {
    Fight fight("fallout", 1, scenario_rules(), {.standing = standing});
    fight.without_luck().press(Action::attack).until(CueKind::fight_ended);
    return fight;
}

TEST(Time, InitiativeIsAD20PlusPrecisionRolledOnce) {
    std::set<int> rolled;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Fight fight("ring", seed);
        const int own = fight.hero().initiative;
        for (const Fighter& fighter : fight.world.fighters) {
            rolled.insert(fighter.initiative - 5);
        }
        EXPECT_TRUE(std::ranges::is_sorted(fight.world.fighters, std::ranges::greater{},
                                           &Fighter::initiative));
        fight.run(seed == 1 ? 400 : 1);
        EXPECT_EQ(fight.hero().initiative, own);
    }
    EXPECT_EQ(std::tuple(*rolled.begin(), *rolled.rbegin(), rolled.size()), std::tuple(1, 20, 20U));
}

TEST(Time, EachRoundOfThreeBeatsEndsWithASummary) {
    Fight fight("attacker");
    fight.hero().hp = 110;
    const Cue summary = fight.without_luck().press(Action::attack).until(CueKind::round_summary);
    EXPECT_EQ(summary.tick.value, 180);
    const auto& round = summary.as<cue::RoundSummary>();
    EXPECT_EQ(round.enemies_left, 1);
    EXPECT_EQ(round.dealt, 200 - fight["attacker"].hp);
    EXPECT_EQ(round.taken, 110 - fight.hero().hp);
    EXPECT_TRUE(round.wounded);
    EXPECT_FALSE(round.stamina_low);
}

TEST(Outcomes, DefeatStandsAndIsAnnouncedOnce) {
    Fight fight("attacker");
    fight.without_luck().hero().hp = 7;
    fight.run(600);
    EXPECT_EQ(fight.seen.outcome, Outcome::defeat);
    EXPECT_EQ(fight.count(CueKind::fight_ended), 1);
    EXPECT_EQ(fight.count(CueKind::telegraph), 1);
}

TEST(Outcomes, NobodyIsHurtOnceThereIsOne) {
    Fight fight("protect");
    fight.without_luck().until(CueKind::fight_ended);
    fight.cues.clear();
    fight.hero().position = fight["attacker"].position + metres(1.3, 0);
    fight.press(Action::attack).run(600);
    EXPECT_EQ(fight.count(CueKind::hit), 0);
    EXPECT_EQ(std::pair(fight.hero().hp, fight["attacker"].hp), std::pair(200, 200));
    EXPECT_EQ(fight.seen.outcome, Outcome::defeat);
}

TEST(Outcomes, ObjectivesWinAndLoseFights) {
    Fight survive("survive");
    EXPECT_EQ(survive.until(CueKind::fight_ended).tick.value, 200);
    EXPECT_EQ(survive.seen.outcome, Outcome::victory);
    Fight protect("protect");
    protect.until(CueKind::fight_ended);
    EXPECT_EQ(protect.seen.outcome, Outcome::defeat);
    EXPECT_EQ(protect.hero().hp, 200);
    Fight drill("drill");
    for (int lesson = 0; lesson < 2; ++lesson) {
        EXPECT_EQ(drill.seen.objective.progress, lesson);
        drill.run_to(drill.next_landing() - 4);
        drill.tap(Action::guard).run(5);
    }
    EXPECT_EQ(drill.seen.outcome, Outcome::victory);
}

TEST(Outcomes, ALaterWaveComesEarlyToAnEmptyField) {
    Fight fight("waves");
    const int cleared =
        fight.without_luck().press(Action::attack).until(CueKind::defeated).tick.value;
    EXPECT_EQ(fight.until(CueKind::arrived).tick.value, cleared + 61);
    EXPECT_EQ(fight.seen.outcome, Outcome::unfinished);
    const FighterId fallen = fight["straw"].id;
    fight.run(100);
    fight.send(command::Spawn{fight["plain"].entity, Side::enemies}).run();
    EXPECT_EQ(fight.world.fighters.back().id.slot, fallen.slot);
    EXPECT_EQ(find_fighter(fight.world, fallen), nullptr) << "an old handle never names a newcomer";
}

TEST(Aftermath, ExperienceFollowsParticipationAndLootIsRolled) {
    const Fight fight = won_fallout();
    const Aftermath after = aftermath_of(fight.rules, fight.world, {});
    ASSERT_EQ(after.shares.size(), 2U);
    for (const Share& share : after.shares) {
        EXPECT_EQ(share.experience, share.player ? 40 : 0);
    }
    ASSERT_EQ(after.loot.size(), 1U);
    EXPECT_EQ(fight.rules.weapons[after.loot[0].weapon.index()].id, "dagger");
    EXPECT_EQ(level_at(fight.rules.tuning, 99), 1);
    EXPECT_EQ(level_at(fight.rules.tuning, 300), 3);
}

TEST(Aftermath, AKillAngersItsFactionAndARumorReachesNeighboursOneFightLater) {
    Fight fight = won_fallout();
    const std::size_t bandits = find_id<FactionId>(fight.rules.factions, "bandits").index();
    const std::size_t smugglers = find_id<FactionId>(fight.rules.factions, "smugglers").index();
    const Standing first = aftermath_of(fight.rules, fight.world, {}).standing;
    EXPECT_EQ(std::pair(first.factions[bandits].reputation, first.factions[bandits].alert),
              std::pair(-10, 15));
    EXPECT_EQ(first.factions[smugglers].alert, 0);
    EXPECT_EQ(first.safety[0], 95);
    fight.world.casualties = {{find_id<EntityId>(fight.rules.entities, "tyrant"), 1}};
    const Standing second = aftermath_of(fight.rules, fight.world, first).standing;
    EXPECT_EQ(std::pair(second.factions[bandits].reputation, second.factions[bandits].alert),
              std::pair(-35, 45));
    EXPECT_EQ(second.factions[smugglers].alert, 7);
}

TEST(Aftermath, FalloutChangesALaterFightAndThePlayerIsTold) {
    const Fight first = won_fallout();
    EXPECT_EQ(first.count(CueKind::consequence), 0);
    Standing standing = aftermath_of(first.rules, first.world, {}).standing;
    Fight warned("fallout", 1, scenario_rules(), {.standing = standing});
    warned.run();
    EXPECT_EQ(warned.count(CueKind::consequence), 1);
    EXPECT_EQ(warned["straw"].morale, 80);
    EXPECT_EQ(warned["plain"].morale, 70);
    standing.factions[find_id<FactionId>(first.rules.factions, "bandits").index()].reputation = -50;
    EXPECT_EQ(Fight("fallout", 1, scenario_rules(), {.standing = standing}).seen.enemies_left, 1);
}

TEST(Aftermath, ALoadoutEquipsThePlayerAndBringsCompanions) {
    const Rules& rules = scenario_rules();
    const Loadout hero{.weapon = find_id<WeaponId>(rules.weapons, "hammer"), .level = 3};
    Fight fight("dummy", 1, rules,
                {.party = {hero, {find_id<EntityId>(rules.entities, "healer")}}});
    EXPECT_EQ(fight.hero().max_hp, 208);
    EXPECT_EQ(fight.hero().weapon, hero.weapon);
    EXPECT_EQ(fight["healer"].side, Side::party);
}

} // namespace
} // namespace riposte::sim
