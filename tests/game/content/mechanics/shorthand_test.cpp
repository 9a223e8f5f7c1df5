// Keys that are short for a status do what the reference says of them.
#include "tests/game/content/mechanics/staged.h"

namespace riposte::sim {
namespace {

struct Cast {
    std::string rows;
    std::string hero; // further keys of each
    std::string foe;
};

Staged duel_of(const Cast& cast) {
    return {game::compile_pack_text(
                "id: t\n" + cast.rows + "\nweapons: [{id: maul, unguardable: true}, " +
                "{id: sling, ranged: true}, {id: scythe, arc_degrees: 360}]\n" +
                "armor: [{id: mail, reduction: {slashing: 3}}]\n" +
                "entities: [{id: hero, hp: 200, " + cast.hero + "}, {id: foe, hp: 200, " +
                cast.foe + "}]\n" +
                "encounters: [{id: e, party: hero, enemies: [{entity: foe, count: 2}]}]"),
            "e"};
}

// The foe is in its first phase.
Staged bent(const std::string& phase, const std::string& keys = "") {
    Staged fight = duel_of({"maneuvers: [{id: m, stamina: 30, cooldown_ticks: 400}]", "armor: mail",
                            "phases: [{below_percent: 99, " + phase + "}], " + keys});
    fight.foe().hp = 190;
    fight.until(CueKind::phase);
    return fight;
}

std::string on_self(const std::string& id, const std::string& effects) {
    return "{id: " + id + ", aim: self, cooldown_ticks: 0, effects: [" + effects + "]}";
}

std::string granting(const std::string& reaction) {
    return on_self(reaction,
                   "{kind: grant_reaction, reaction: " + reaction + ", duration_ticks: 900}");
}

Staged ready_to(const std::string& reaction, const std::string& foe = "") {
    Staged fight = duel_of({"maneuvers: [" + granting("parry") + ", " + granting("block") + ", " +
                                granting("counter_step") + ", " + granting("glance") + "]",
                            "", foe});
    fight.use(reaction).until(CueKind::effect);
    return fight;
}

// What the hero loses to the foe's next blow, whether it lands or not.
int loss_to_next_blow(Staged& fight) {
    const int before = fight.hero().hp;
    fight.place(fight.foe()).mind.puppet = Action::attack;
    fight.run_to(fight.next_landing() + 8);
    fight.foe().mind.puppet = Action::none;
    return before - fight.hero().hp;
}

TEST(Bends, HasteTakesItsShareOffTheIntervalUntilTheNextPhase) {
    Staged fight = bent("bend: haste, amount: 25}, {below_percent: 50, bend: no_flank");
    EXPECT_EQ(fight.odds("foe").defender.attack_interval.value, 45);
    EXPECT_FALSE(has_flag(fight.rules, fight.foe(), Capability::no_flank));
    fight.foe().hp = 90;
    EXPECT_EQ(fight.until(CueKind::phase).as<cue::PhaseBegan>().bend, Bend::no_flank);
    EXPECT_EQ(fight.odds("foe").defender.attack_interval.value, 60);
    fight.rules.tuning.reposition_base = 200;
    EXPECT_EQ(fight.odds("foe").outflank.total, 0);
}

TEST(Bends, ReadsSetsTheChanceWhateverTheBossHadBefore) {
    for (const int own : {0, 60}) {
        Staged fight = bent("bend: reads, amount: 25", "read_chance: " + std::to_string(own));
        EXPECT_EQ(modified(fight.rules, fight.foe(), Measure::read_chance, own), 25);
    }
}

TEST(Bends, ChangeTheBosssBlows) {
    Staged plain = bent("bend: none");
    EXPECT_EQ(plain.suffer(plain.foe()), 4);
    Staged piercing = bent("bend: ignores_armor");
    EXPECT_EQ(piercing.suffer(piercing.foe()), 7);
    Staged unguardable = bent("bend: unguardable");
    unguardable.press(Action::guard);
    EXPECT_EQ(unguardable.suffer(unguardable.foe()), 4);
    Staged whirling = bent("bend: whirlwind");
    whirling.place(whirling.foe()).mind.puppet = Action::attack;
    whirling.next_landing();
    EXPECT_EQ(whirling.seen.telegraphs.at(0).area.shape, Shape::circle);
}

TEST(Bends, TheTirelessPayNothingAndWaitHalfAsLong) {
    Staged fight = bent("bend: tireless", "maneuvers: m");
    Fighter& boss = fight.place(fight.foe());
    boss.mind.is_puppet = false;
    fight.until([&] {
        boss.stamina = 0;
        return boss.doing.action == Action::maneuver;
    });
    EXPECT_EQ(boss.timers.maneuver_at[0].value - fight.now(), 200);
}

TEST(GrantedReactions, ABladeMeetsOnlyWhatAGuardCould) {
    for (const auto& [reaction, loss, spent] :
         {std::tuple{"parry", 7, 0}, {"block", 7, 0}, {"counter_step", 0, 1}, {"glance", 3, 1}}) {
        Staged fight = ready_to(reaction, "weapon: maul");
        EXPECT_EQ(loss_to_next_blow(fight), loss) << reaction;
        EXPECT_EQ(fight.count(CueKind::reaction), spent) << reaction;
    }
}

TEST(GrantedReactions, AParryUnbalancesOnlyAnAttackerInMelee) {
    for (const auto& [weapon, unbalanced] : {std::pair{"default", true}, {"sling", false}}) {
        Staged fight = ready_to("parry", std::string("weapon: ") + weapon);
        EXPECT_EQ(loss_to_next_blow(fight), 0);
        EXPECT_EQ(fight.foe().states.has(State::off_balance), unbalanced);
        EXPECT_EQ(loss_to_next_blow(fight), 7);
    }
}

TEST(GrantedReactions, ACounterStepMovesAside) {
    Staged fight = ready_to("counter_step");
    const Vec2 from = fight.hero().position;
    EXPECT_EQ(loss_to_next_blow(fight), 0);
    fight.run(20);
    EXPECT_NEAR(std::abs((fight.hero().position - from).y.value),
                fight.rules.tuning.counter_step_distance.value, 30);
}

TEST(GrantedReactions, ANewOneReplacesTheOld) {
    Staged fight = ready_to("parry");
    fight.run(30);
    fight.use("block").until(CueKind::effect);
    EXPECT_EQ(fight.hero().status_count, 1);
    EXPECT_EQ(loss_to_next_blow(fight), 3);
}

TEST(GrantedReactions, WaitWhileTheRoundsReactionIsSpent) {
    Staged fight = ready_to("parry");
    fight.hero().traits.set(Trait::has_reaction, false);
    EXPECT_EQ(loss_to_next_blow(fight), 7);
    fight.hero().traits.set(Trait::has_reaction);
    EXPECT_EQ(loss_to_next_blow(fight), 0);
}

TEST(Taunts, TheLatestReplacesAnEarlierOneEvenIfItIsShorter) {
    Staged fight = duel_of(
        {"maneuvers: [{id: a, cooldown_ticks: 0, effects: [{kind: taunt, duration_ticks: 900}]}, "
         "{id: b, effects: [{kind: taunt, duration_ticks: 30}]}]"});
    fight.select(fight.place(fight.foe())).use("a").until(CueKind::effect);
    fight.run(30);
    fight.use("b").until(CueKind::effect);
    EXPECT_TRUE(has_flag(fight.rules, fight.foe(), Capability::provoked));
    fight.run(31);
    EXPECT_FALSE(has_flag(fight.rules, fight.foe(), Capability::provoked));
}

TEST(Lingering, TwoOfOneManeuverAreOneOnlyIfTheirAmountsAgree) {
    const auto loss_to = [](int second_amount) {
        Staged fight =
            duel_of({"maneuvers: [" +
                     on_self("m", "{kind: damage_over_time, amount: 2, duration_ticks: 60}, {kind: "
                                  "damage_over_time, duration_ticks: 180, amount: " +
                                      std::to_string(second_amount) + "}") +
                     "]"});
        fight.use("m").run(400);
        return 200 - fight.hero().hp;
    };
    EXPECT_EQ(loss_to(2), 3 * 2);
    EXPECT_EQ(loss_to(5), 2 + 3 * 5);
}

TEST(Lingering, AModifyStacksToItsCapAndIsAnnouncedWithItsAmount) {
    Staged fight = duel_of({"maneuvers: [" +
                            on_self("m", "{kind: modify, stat: will, amount: 4, stacking: stack, "
                                         "max_stacks: 2, duration_ticks: 200}") +
                            "]"});
    for (const int resolve : {7, 11, 11}) {
        EXPECT_EQ(fight.use("m").until(CueKind::effect).as<cue::EffectApplied>().amount, 4);
        EXPECT_EQ(fight.hero().stats.resolve, resolve);
        fight.run(30);
    }
}

TEST(Bands, HoldFromTheirFootToTheirTopUnderTheResourcesName) {
    Staged fight = duel_of({"resources: [{id: ki, bands: [{at_least: 10, at_most: 20, damage: 2, "
                            "hit: -5}]}]",
                            "resources: ki"});
    for (const auto& [held, within] : {std::pair{9, 0}, {10, 1}, {20, 1}, {21, 0}}) {
        fight.hero().resources[0] = held;
        EXPECT_EQ(term(fight.odds("foe").damage_max.terms, "ki"), 2 * within) << held;
        EXPECT_EQ(term(fight.odds("foe").hit.terms, "ki"), -5 * within) << held;
    }
}

TEST(Spending, IsPaidBeforeTheBlowEarnsAndOnlyWhenThereIsEnough) {
    Staged fight = duel_of({"resources: [{id: ki, max: 6, start: 6, spend_cost: 4, spend_damage: "
                            "3, changes: [{when: hit_landed, amount: 1}]}]",
                            "resources: ki"});
    for (const auto& [damage, left] : {std::pair{10, 3}, {7, 4}, {10, 1}}) {
        EXPECT_EQ(fight.strike(fight.foe()), damage);
        EXPECT_EQ(fight.hero().resources[0], left);
    }
}

TEST(Spending, IsPaidForEachFoeThatOneSwingHits) {
    Staged fight = duel_of({"resources: [{id: ki, start: 5, spend_cost: 4, spend_damage: 3}]",
                            "resources: ki, weapon: scythe"});
    fight.place(fight.foe(1), -1.3);
    fight.strike(fight.foe());
    EXPECT_EQ(std::tuple(fight.foe(0).hp, fight.foe(1).hp, fight.hero().resources[0]),
              std::tuple(190, 193, 1));
}

TEST(TerrainBonuses, CountOnTheirGroundUnderItsName) {
    Staged fight =
        duel_of({"maneuvers: [{id: m, terrain_bonuses: [{terrain: slick, hit: 9, damage: 2}]}]"});
    const auto odds = [&] {
        return forecast(fight.rules, fight.world, fight.hero(), fight.foe(), ManeuverId::at(0));
    };
    EXPECT_EQ(odds().damage_max.total, 7);
    fight.hero().terrain.set(Terrain::slick);
    EXPECT_EQ(term(odds().damage_max.terms, "slick"), 2);
    EXPECT_EQ(term(odds().hit.terms, "slick"), 9);
}

} // namespace
} // namespace riposte::sim
