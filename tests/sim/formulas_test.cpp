#include "sim/rules/damage.h"
#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

Odds odds_of(std::string_view attacker, std::string_view defender,
             const Rules& rules = scenario_rules()) {
    return odds_between(rules, find_id<EntityId>(rules.entities, attacker),
                        find_id<EntityId>(rules.entities, defender));
}

const IntentScore& score_of(const Odds& odds, Intent intent) {
    return odds.decision.scores[index_of(intent)];
}

TEST(Formulas, DefaultFightersHaveTheRulebooksNumbers) {
    const Forecast odds = odds_of("plain", "plain").forecast;
    EXPECT_EQ(odds.hit.total, 70);
    EXPECT_EQ(odds.glance, 20);
    EXPECT_EQ(odds.crit, 0);
    EXPECT_EQ(odds.damage_min.total, 7);
    EXPECT_EQ(odds.damage_max.total, 7);
    EXPECT_EQ(odds.breakthrough, 0);
    EXPECT_EQ(odds.hit_style, HitStyle::balanced);
    const Sheet& sheet = odds.attacker;
    EXPECT_EQ(sheet.guard_reduction, 50);
    EXPECT_EQ(sheet.counter, 41);
    EXPECT_EQ(sheet.stabilize, 70);
    EXPECT_EQ(sheet.reposition, 60);
    EXPECT_EQ(sheet.disengage, 51);
    EXPECT_EQ(sheet.intercept, 31);
    EXPECT_EQ(sheet.morale_mitigation, 100);
    EXPECT_EQ(sheet.flee_threshold, 30);
    EXPECT_EQ(sheet.attack_interval.value, 60);
    EXPECT_EQ(sheet.dominant_dimension, Dominant::force);
    EXPECT_EQ(odds_of("bodyguard", "plain").forecast.attacker.intercept, 46);
}

TEST(Formulas, EachStatMovesItsOwnNumbers) {
    const Forecast ogre = odds_of("ogre", "plain").forecast;
    EXPECT_EQ(ogre.hit.total, 62);
    EXPECT_EQ(ogre.damage_max.total, 12);
    EXPECT_EQ(ogre.breakthrough, 15);
    EXPECT_EQ(ogre.attacker.stabilize, 88);
    EXPECT_EQ(ogre.hit_style, HitStyle::forceful);
    const Forecast fencer = odds_of("fencer", "plain").forecast;
    EXPECT_EQ(fencer.hit.total, 82);
    EXPECT_EQ(fencer.damage_max.total, 4);
    EXPECT_EQ(fencer.attacker.reposition, 72);
    EXPECT_EQ(fencer.attacker.disengage, 60);
    EXPECT_EQ(fencer.hit_style, HitStyle::precise);
    EXPECT_EQ(fencer.attacker.dominant_dimension, Dominant::precision);
    EXPECT_EQ(odds_of("plain", "fencer").forecast.hit.total, 61);
    const Sheet sentinel = odds_of("sentinel", "plain").forecast.attacker;
    EXPECT_EQ(sentinel.guard_reduction, 62);
    EXPECT_EQ(sentinel.counter, 49);
    EXPECT_EQ(sentinel.intercept, 37);
    EXPECT_EQ(sentinel.morale_mitigation, 60);
    EXPECT_EQ(sentinel.flee_threshold, 18);
    EXPECT_EQ(sentinel.dominant_dimension, Dominant::composure);
}

TEST(Formulas, StopAtTheirLimits) {
    Rules rules = scenario_rules();
    rules.entities[find_id<EntityId>(rules.entities, "ogre").index()].stats = {99, 99, 99};
    rules.entities[find_id<EntityId>(rules.entities, "fencer").index()].stats = {0, 0, 0};
    const Forecast strong = odds_of("ogre", "fencer", rules).forecast;
    EXPECT_EQ(strong.hit.total, 100);
    EXPECT_EQ(strong.glance, 0);
    EXPECT_EQ(strong.breakthrough, 25);
    EXPECT_EQ(strong.attacker.guard_reduction, 75);
    EXPECT_EQ(strong.attacker.stabilize, 90);
    EXPECT_EQ(strong.attacker.intercept, 90);
    EXPECT_EQ(strong.attacker.morale_mitigation, 30);
    EXPECT_EQ(strong.attacker.flee_threshold, 10);
    const Forecast weak = odds_of("fencer", "ogre", rules).forecast;
    EXPECT_EQ(weak.hit.total, 5);
    EXPECT_EQ(weak.damage_max.total, 1);
    EXPECT_EQ(weak.attacker.guard_reduction, 50);
    EXPECT_EQ(weak.attacker.morale_mitigation, 130);
    EXPECT_EQ(dominant_dimension({2, 6, 6}), Dominant::precision);
    rules.tuning.brace_stabilize_chance = 33;
    EXPECT_EQ(odds_of("ogre", "plain", rules).forecast.attacker.stabilize, 33);
}

TEST(Formulas, WeaponsSetTheInterval) {
    Fight fight("dummy");
    for (const auto& [weapon, interval] :
         {std::pair{"unarmed", 48}, {"dagger", 42}, {"pick", 60}, {"hammer", 84}, {"bite", 75}}) {
        fight.arm(weapon);
        EXPECT_EQ(fight.odds("dummy").attacker.attack_interval.value, interval) << weapon;
    }
    const Weapon& fists = fight.rules.weapons[unarmed.index()];
    EXPECT_EQ(std::tuple(fists.damage_min, fists.damage_max, fists.crit_percent),
              std::tuple(1, 2, 10));
    EXPECT_EQ(fight.rules.damage_types[fists.damage_type.index()].id, "bludgeoning");
    fight.rules.entities[fight["dummy"].entity.index()].windup = Ticks{70};
    EXPECT_EQ(fight.odds("dummy").defender.attack_interval.value, 82) << "a long tell stretches it";
}

TEST(Formulas, InterceptionCountsHealthMoraleStatesAndRole) {
    Fight fight("last-ally");
    Fighter& ally = fight["plain"];
    const auto chance = [&] { return intercept_chance(fight.rules, ally, nullptr); };
    ally.hp = 15;
    EXPECT_EQ(chance(), 27);
    ally.hp = 7;
    EXPECT_EQ(chance(), 9);
    ally.hp = 30;
    ally.morale = 45;
    EXPECT_EQ(chance(), 27) << "-0.75 rounds down to -1";
    ally.morale = 70;
    ally.states = Flags<State>::of(State::guarded);
    EXPECT_EQ(chance(), 39);
    ally.states = Flags<State>::of(State::off_balance);
    EXPECT_EQ(chance(), 21);
    ally.states = {};
    using enum Role;
    for (const auto& [role, bonus] : {std::pair{bodyguard, 15},
                                      {sentinel, 8},
                                      {brute, 5},
                                      {minion, -5},
                                      {skirmisher, -8},
                                      {healer, -8},
                                      {artillery, -10}}) {
        fight.rules.entities[ally.entity.index()].role = role;
        EXPECT_EQ(chance(), 31 + bonus);
    }
    ally.hp = 1;
    Fighter shielded = ally;
    shielded.engagement.set(Engagement::covered);
    EXPECT_EQ(chance(), 5);
    EXPECT_EQ(intercept_chance(fight.rules, ally, &shielded), 20)
        << "PROTECTED comes after the limit";
}

TEST(Formulas, StatesShiftTheOdds) {
    Fight fight("dummy");
    fight.hero().states = Flags<State>::of(State::off_balance);
    EXPECT_EQ(fight.odds("dummy").hit.total, 55);
    EXPECT_EQ(fight.odds("dummy").outflank.total, 40);
    fight.hero().states = Flags<State>::of(State::staggered);
    EXPECT_EQ(fight.odds("dummy").damage_max.total, 5);
    fight.hero().states = {};
    for (const auto& [state, hit, damage] : {std::tuple{State::off_balance, 80, 8},
                                             {State::exposed, 90, 9},
                                             {State::guarded, 70, 3}}) {
        fight["dummy"].states = Flags<State>::of(state);
        EXPECT_EQ(fight.odds("dummy").hit.total, hit);
        EXPECT_EQ(fight.odds("dummy").damage_max.total, damage);
    }
    EXPECT_EQ(fight.odds("dummy").outflank.total, 75) << "against a guard";
    fight["dummy"].states = {};
    fight["dummy"].doing.activity = Activity::brace;
    EXPECT_EQ(fight.odds("dummy").outflank.total, 40);
    EXPECT_EQ(fight.odds("dummy").hit.total, 90);
    EXPECT_EQ(fight.odds("dummy").damage_max.total, 7) << "a brace absorbs nothing";
}

TEST(Formulas, EngagementShiftsLeavingAndCircling) {
    Fight fight("dummy");
    using enum Engagement;
    for (const auto& [state, disengage, reposition] :
         {std::tuple{engaged, 36, 50}, {backline, 66, 70}, {isolated, 41, 60}}) {
        fight.hero().engagement = Flags<Engagement>::of(state);
        EXPECT_EQ(fight.odds("dummy").disengage.total, disengage);
        EXPECT_EQ(fight.odds("dummy").outflank.total, reposition);
    }
}

TEST(Formulas, DamageIsWorkedOutInOrder) {
    Fight fight("knight");
    fight.arm("chain-blade");
    fight.hero().stats.attack = 8;
    fight.inflict(fight["knight"], State::exposed);
    Terms terms;
    const Strike strike{
        .roll = 10, .quality = Quality::critical, .combo = 2, .absorbed_percent = 50};
    const Damage damage = blow_damage(fight.rules, fight.hero(), fight["knight"], strike, &terms);
    // 10 x 12 / 7 = 17; x 1.5 = 25; x 1.5 = 37; + 2 = 39; halved = 19; - 4 = 15
    EXPECT_EQ(std::tuple(damage.dealt, damage.guard_stopped, damage.armor_stopped),
              std::tuple(15, 20, 4));
    EXPECT_EQ(term(terms, "critical"), 8);
    EXPECT_EQ(term(terms, "combo"), 12);
}

TEST(Formulas, ArmorStopsItsOwnTypesUnlessBypassed) {
    Fight fight("knight");
    EXPECT_EQ(fight.odds("knight").damage_max.total, 3);
    for (const auto& [weapon, damage] : {std::pair{"bow", 7}, {"pick", 5}, {"hammer", 1}}) {
        fight.arm(weapon);
        EXPECT_EQ(fight.odds("knight").damage_max.total, damage) << weapon;
    }
    fight.rules.damage_types[fight.rules.weapons[fight.hero().weapon.index()].damage_type.index()]
        .bypass = {{"steel", 100}};
    EXPECT_EQ(fight.odds("knight").damage_max.total, 7);
}

TEST(IntentScores, StartFromTheRulebooksBases) {
    const Odds odds = odds_of("plain", "plain");
    const std::array bases{50, 30, 25, 20, 30, 40, 35, 55};
    for (std::size_t intent = 0; intent < bases.size(); ++intent) {
        EXPECT_EQ(part(odds.decision.scores[intent], "base"), bases[intent]);
        EXPECT_EQ(part(odds.decision.scores[intent], "whim"), 0);
    }
    EXPECT_EQ(odds.decision.chosen, Intent::attack);
    EXPECT_EQ(score_of(odds, Intent::finish).not_offered, "no foe is fleeing or nearly dead");
    EXPECT_EQ(count_of<Dimension>, 12U);
}

TEST(IntentScores, NamedStatPartsAreZeroAtFiveAndCapAtFive) {
    Rules rules = scenario_rules();
    for (const auto& [stat, by_three, by_two] :
         {std::tuple{3, 0, 0}, {5, 0, 0}, {6, 3, 2}, {7, 5, 4}, {8, 5, 5}}) {
        rules.entities[find_id<EntityId>(rules.entities, "ogre").index()].stats = {stat, stat, 3};
        const Odds odds = odds_of("ogre", "plain", rules);
        EXPECT_EQ(part(score_of(odds, Intent::attack), "vigor_advantage"), by_three);
        EXPECT_EQ(part(score_of(odds, Intent::reposition), "precision_advantage"), by_three);
        EXPECT_EQ(part(score_of(odds, Intent::brace), "force_hold"), by_two);
        EXPECT_EQ(part(score_of(odds, Intent::pressure), "force_pressure"), by_two);
    }
}

TEST(IntentScores, BiasesShiftThemByTag) {
    using enum Intent;
    for (const auto& [entity, tag, intent, shift] : {std::tuple{"assassin", "assassin", finish, 20},
                                                     {"assassin", "assassin", reposition, 15},
                                                     {"assassin", "assassin", brace, -15},
                                                     {"samurai", "samurai", guard, 15},
                                                     {"samurai", "samurai", brace, 15},
                                                     {"beast", "feral", attack, 20},
                                                     {"beast", "feral", guard, -20},
                                                     {"beast", "feral", brace, -20}}) {
        EXPECT_EQ(part(score_of(odds_of(entity, "plain"), intent), tag), shift) << tag;
    }
    for (const char* tag : {"beast", "undead", "spirit", "pirate", "criminal"}) {
        EXPECT_TRUE(find_id<BiasId>(scenario_rules().biases, tag)) << tag;
    }
}

} // namespace
} // namespace riposte::sim
