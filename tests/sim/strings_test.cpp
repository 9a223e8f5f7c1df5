// Attacks in steps, decks, and how foes take turns round a player.
#include "tests/sim/duel.h"

#include <algorithm>
#include <set>

namespace riposte::sim {
namespace {

constexpr const char* moves = R"(
weapons: [{ id: sabre, steps: [{ percent: 100 }, { percent: 200 }, { percent: 300 }] }]
maneuvers:
  - id: flurry
    steps: [{ windup_ticks: 30 }, { windup_ticks: 27, delay_ticks: 1 }, { windup_ticks: 27, delay_ticks: 1 }]
  - { id: trick, steps: [{ feint: true, windup_ticks: 40 }, { answer: brace }] }
  - { id: fan, shots: 5, spread_degrees: 20 }
  - { id: brood, stance: brace, effects: [{ kind: damage, amount: 5, recipient: self }] }
  - { id: circle, motion: outflank })";

Fight foe_using(const std::string& maneuver, const std::string& keys = "") {
    Fight fight = start({.tables = moves, .foe = keys + "maneuvers: [" + maneuver + "]"});
    have_maneuver_used(fight);
    return fight;
}

TEST(AFlurry, GoesOnAfterARiposteAndCanBeReadBlowByBlow) {
    Fight fight = foe_using("flurry");
    for (int blow = 0; blow < 3; ++blow) {
        fight.answer(Action::guard, 11);
    }
    EXPECT_EQ(damage_marked(fight, Mark::riposte), (std::vector{0, 0, 0}));
    EXPECT_EQ(fight.hero().hp, 200);
}

TEST(AFlurry, EndsWhenARiposteStaggersOrBreaksItsOwner) {
    for (const char* keys : {"hp: 20, ", "morale: 31, "}) {
        Fight fight = foe_using("flurry", keys);
        fight.answer(Action::guard, 3);
        fight.run(150);
        EXPECT_EQ(fight.count(CueKind::telegraph), 1) << keys;
    }
}

TEST(AFeint, TurnsBeforeItCanBeReadAndItsSuccessorHasAWholeTell) {
    Fight fight = foe_using("trick");
    const int would_land = fight.next_landing();
    while (fight.count(CueKind::feinted) == 0) {
        ASSERT_FALSE(fight.seen.telegraphs.at(0).readable);
        fight.run();
    }
    EXPECT_EQ(fight.now(), would_land - 12);
    EXPECT_EQ(fight.next_landing(), would_land - 11 + 45);
    EXPECT_EQ(fight.until(CueKind::hit).tick.value, would_land - 11 + 45);
}

TEST(ASpread, HitsOneFighterOnceHoweverManyShotsCrossIt) {
    Fight fight = foe_using("fan");
    fight.rules.tuning.wound_iframe_ticks = {};
    fight.run_to(fight.next_landing() + 40);
    EXPECT_EQ(fight.hero().hp, 193);
}

TEST(AStanceStep, HasItsEffectsOnce) {
    Fight fight = foe_using("brood");
    fight.run(100);
    EXPECT_EQ(fight["foe"].hp, 195);
}

TEST(AnOutflankingStep, IsForecastAsTheCertainBlowThatItIs) {
    Fight fight = foe_using("circle");
    fight.rules.tuning.hit_base = 0;
    const Forecast odds =
        forecast(fight.rules, fight.world, fight["foe"], fight.hero(), fight["foe"].maneuvers[0]);
    EXPECT_EQ(std::pair(odds.hit.total, odds.damage_max.total), std::pair(100, 9));
    EXPECT_EQ(damage_of(fight.until(CueKind::hit)), 9);
}

TEST(AWeaponsSteps, ComeOneASwingForAPlayerAndStartOverAfterAPause) {
    Fight fight = start({.tables = moves, .hero = "weapon: sabre"});
    fight.press(Action::attack);
    for (const auto& [tick, damage] : {std::pair{13, 7}, {73, 14}, {133, 21}, {193, 7}}) {
        EXPECT_EQ(fight.odds("foe").damage_max.total, damage);
        const Cue hit = fight.until(CueKind::hit);
        EXPECT_EQ(std::pair(hit.tick.value, damage_of(hit)), std::pair(tick, damage));
    }
    fight.press(Action::brace).run(120);
    EXPECT_EQ(damage_of(fight.release(Action::brace).until(CueKind::hit)), 7);
}

TEST(AWeaponsSteps, ComeAllAtOnceForTheAi) {
    Fight fight = start({.tables = moves, .foe = "weapon: sabre, puppet: attack"});
    const int first = fight.next_landing();
    fight.run_to(first + 2 * (12 + 30));
    EXPECT_EQ(fight.hero().hp, 200 - 7 - 14 - 21);
}

TEST(ANewPhase, ClearsTheThreatsInFlight) {
    Fight fight =
        start({.tables = "weapons: [{ id: bow, ranged: true, reach: 14 }]\n"
                         "entities: [{ id: archer, weapon: bow, puppet: attack }]",
               .foe = "puppet: attack, windup_ticks: 200, phases: [{ below_percent: 50 }]",
               .enemies = "{ entity: archer, at: [19, 2] }"});
    fight.until([&] { return !fight.seen.missiles.empty() && !fight.seen.telegraphs.empty(); });
    fight["foe"].hp = 100;
    fight.until(CueKind::phase, 1);
    EXPECT_TRUE(fight.seen.missiles.empty() && fight.seen.telegraphs.empty());
    fight.run(50);
    EXPECT_EQ(fight.hero().hp, 200);
}

Fight ringed_by(int more, const char* kind, std::uint64_t seed) {
    return start({.hero = "hp: 9000",
                  .foe = "role: minion",
                  .enemies = "{ entity: foe, count: " + std::to_string(more) + " }",
                  .encounter = kind,
                  .seed = seed});
}

TEST(Foes, TellsAtOnePlayerLandTwentyTicksApart) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Fight fight = ringed_by(4, "", seed);
        fight.run(900);
        std::vector<int> landings;
        for (const Cue& tell : fight.all(CueKind::telegraph)) {
            landings.push_back((tell.tick + tell.as<cue::Telegraphed>().length).value);
        }
        std::ranges::sort(landings);
        ASSERT_GT(landings.size(), 15U);
        for (std::size_t next = 1; next < landings.size(); ++next) {
            EXPECT_GE(landings[next] - landings[next - 1], 20);
        }
    }
}

TEST(Foes, TakeTheLeftAndTheRightOfAPlayerFirst) {
    Fight fight = ringed_by(1, "", 1);
    fight.rules.tuning.ai_attack = 500;
    fight.run(400);
    std::set<bool> sides;
    for (const Fighter& fighter : fight.world.fighters) {
        if (const Vec2 offset = fighter.position - fight.hero().position; !fighter.player) {
            sides.insert(offset.x.value > 0);
            EXPECT_GT(std::abs(offset.x.value), 900);
            EXPECT_LT(std::abs(offset.y.value), 900);
        }
    }
    EXPECT_EQ(sides.size(), 2U);
}

TEST(AHorde, Surrounds) {
    Fight fight = ringed_by(24, "kind: horde", 1);
    fight.run(600);
    std::set<std::pair<bool, bool>> quarters;
    for (const Fighter& fighter : fight.world.fighters) {
        const Vec2 offset = fighter.position - fight.hero().position;
        if (!fighter.player && within({}, offset, {3000})) {
            quarters.insert({offset.x.value > 0, offset.y.value > 0});
        }
    }
    EXPECT_EQ(quarters.size(), 4U);
}

TEST(AHabit, RaisesTheIntentThatBeatsItAsANamedPart) {
    for (const auto& [habit, counter] : {std::pair{Action::guard, Intent::reposition},
                                         {Action::brace, Intent::attack},
                                         {Action::attack, Intent::guard},
                                         {Action::reposition, Intent::brace}}) {
        Fight fight = start({.hero = "hp: 9000", .foe = "hp: 9000"});
        fight.rules.tuning.dash_distance = {};
        for (int press = 0; press < 15; ++press) {
            fight.hero().stamina = 100 * ticks_per_second;
            fight.tap(habit).run(40);
        }
        for (const IntentScore& score : fight.trace.decisions.back().scores) {
            EXPECT_EQ(part(score, "habit") > 10, score.intent == counter) << name_of(habit);
        }
        EXPECT_EQ(part(fight.trace.decisions.front().scores[index_of(counter)], "habit"), 0);
    }
}

Fight dealt_a_deck(std::uint64_t seed) {
    return start({.tables = R"(
statuses: [{ id: dealer, triggers: [{ when: dashed, effects: [{ kind: draw, amount: 4 }] }] }]
maneuvers: [{ id: a }, { id: b }, { id: c }, { id: d }, { id: e }, { id: f }])",
                  .hero = "deck: [a, b, c, d, e, f], statuses: [dealer]",
                  .seed = seed});
}

void play_card(Fight& fight, std::uint8_t slot) {
    fight.send(command::Press{.action = Action::maneuver, .maneuver_slot = slot}).run(25);
}

std::tuple<int, int, int> piles(Fight& fight) {
    const PlayerPanel& panel = fight.seen.players[0];
    const auto empty = std::ranges::count(fight.hero().maneuvers, ManeuverId{});
    return {4 - static_cast<int>(empty), panel.cards_to_draw, panel.cards_discarded};
}

TEST(ADeck, DealsFourByTheSeed) {
    std::set<int> firsts;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Fight fight = dealt_a_deck(seed);
        EXPECT_EQ(piles(fight), std::tuple(4, 2, 0));
        firsts.insert(fight.hero().maneuvers[0].value);
    }
    EXPECT_GT(firsts.size(), 2U);
}

TEST(ADeck, DiscardsWhatIsPlayedAndDrawsIntoEmptySlotsReshufflingWhenItMust) {
    Fight fight = dealt_a_deck(1);
    fight.rules.tuning.dash_distance = {};
    play_card(fight, 2);
    EXPECT_EQ(piles(fight), std::tuple(3, 2, 1));
    play_card(fight, 2);
    EXPECT_EQ(fight.count(CueKind::refused, Refusal::no_maneuver), 1);
    EXPECT_EQ(fight.press(Action::reposition, west).until(CueKind::drew).as<cue::Drew>().slot, 2);
    EXPECT_EQ(piles(fight), std::tuple(4, 1, 1));
    fight.run(20);
    play_card(fight, 2);
    EXPECT_EQ(fight["foe"].hp, 186) << "a card has no cooldown";
    play_card(fight, 0);
    fight.press(Action::reposition, west).run();
    EXPECT_EQ(piles(fight), std::tuple(4, 2, 0));
    std::set<int> cards;
    for (const ManeuverId held : fight.hero().maneuvers) {
        cards.insert(held.value);
    }
    for (const Card& card : fight.world.cards) {
        cards.insert(card.maneuver.value);
    }
    EXPECT_EQ(cards.size(), 6U);
}

} // namespace
} // namespace riposte::sim
