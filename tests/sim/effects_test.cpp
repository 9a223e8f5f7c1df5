// What a blow's parts and effects come to: armor by type, drains, and loss of control.
#include "game/content/load.h"
#include "sim/narration/narration.h"
#include "tests/sim/fight.h"

#include <algorithm>

namespace riposte::sim {
namespace {

constexpr const char* effects_yaml = R"(
id: effects
damage_types: [frost]
armor: [{id: furs, reduction: {frost: 50, slashing: 2}}]
biases: [{id: sworn, never_flees: true, intents: {disengage: 200}}, {id: eager, intents: {attack: 200}}]
maneuvers:
  - {id: cut-chill, effects: [{amount: 12}, {amount: 30, damage_type: frost}]}
  - {id: chill-cut, effects: [{amount: 30, damage_type: frost}, {amount: 12}]}
  - {id: cut-cut, effects: [{amount: 6}, {amount: 30, damage_type: frost}, {amount: 6}]}
  - id: leech
    shape: circle
    effects: [damage, {kind: heal, amount: 9, recipient: self}, {kind: damage, amount: 2, recipient: self}]
  - {id: howl, effects: [{kind: apply_state, state: fleeing, duration_ticks: 200}]}
  - {id: net, range: 3, cooldown_ticks: 30, effects: [{kind: apply_state, state: pinned, duration_ticks: 100}]}
  - {id: wrench, range: 3, cooldown_ticks: 30, effects: [{kind: disarm, duration_ticks: 100}]}
  - {id: daze, range: 3, cooldown_ticks: 30, effects: [{kind: apply_state, state: staggered, duration_ticks: 100}]}
  - {id: scare, range: 20, cooldown_ticks: 30, effects: [{kind: apply_state, state: fleeing, duration_ticks: 100}]}
  - {id: bola, range: 3, effects: [{kind: disarm}, {kind: apply_state, state: pinned}]}
entities:
  - {id: hero, hp: 500}
  - {id: post, hp: 500, puppet: none, armor: furs}
  - {id: straw, hp: 1, puppet: none}
  - {id: guarder, hp: 500, puppet: guard}
  - {id: thug, hp: 500}
  - {id: zealot, hp: 60, tags: [sworn]}
  - {id: netter, hp: 500, tags: [eager], maneuvers: [net]}
  - {id: wrencher, hp: 500, tags: [eager], maneuvers: [wrench]}
  - {id: dazer, hp: 500, tags: [eager], maneuvers: [daze]}
  - {id: thrower, hp: 500, tags: [eager], maneuvers: [bola]}
  - id: lich
    hp: 100
    phases:
      - name: Last Rites
        below_percent: 99
        effects: [{kind: damage, amount: 20}, {kind: damage_over_time, amount: 3}, {kind: modify, stat: vigor, amount: 2}]
rooms: [{id: yard, size: [12, 8], doors: [{at: [12, 4]}]}]
templates: {hero: &hero [{entity: hero, at: [8, 4]}]}
encounters:
  - {id: post, room: yard, party: *hero, enemies: [{entity: post, at: [9.3, 4]}, {entity: post, at: [6.7, 4]}]}
  - {id: guarder, room: yard, party: *hero, enemies: [{entity: guarder, at: [9.3, 4]}]}
  - {id: thug, room: yard, party: *hero, enemies: [{entity: thug, at: [9.3, 4]}]}
  - {id: zealot, room: yard, party: *hero, enemies: [{entity: zealot, at: [9.3, 4]}]}
  - {id: lich, room: yard, party: *hero, enemies: [{entity: lich, at: [9.3, 4]}]}
  - {id: gang, room: yard, party: *hero, enemies: [netter, wrencher, dazer]}
  - {id: thrower, room: yard, party: *hero, enemies: [thrower]}
  - {id: waves, room: yard, party: *hero, enemies: [{entity: straw, at: [9.3, 4]}, {entity: straw, at: [9.3, 4], delay_ticks: 900}]}
)";

const game::Pack& effects_pack() {
    static const game::SharedPack pack = game::compile_pack_text(effects_yaml);
    return *pack;
}

Fight staged(std::string_view encounter) {
    Fight fight(encounter, 1, effects_pack().rules);
    fight.without_luck();
    return fight;
}

bool is_restrained(const Figure& figure) {
    return figure.disarmed || figure.states.has(State::pinned) ||
           figure.states.has(State::staggered) || figure.states.has(State::fleeing);
}

// The lengths of the spells in which the fighter was restrained, and of the gaps between them.
struct Spells {
    std::vector<int> restrained;
    std::vector<int> free;

    void note(bool now_restrained) {
        const bool was_restrained = restrained.size() > free.size();
        if (now_restrained != was_restrained) {
            (now_restrained ? restrained : free).push_back(0);
        }
        if (!restrained.empty()) {
            ++(now_restrained ? restrained : free).back();
        }
    }
    void expect_gaps() const {
        ASSERT_GE(restrained.size(), 3U);
        EXPECT_LE(std::ranges::max(restrained), 100);
        for (std::size_t gap = 0; gap + 1 < restrained.size(); ++gap) {
            EXPECT_GE(free[gap], 60);
        }
    }
};

TEST(MixedDamage, MeetsArmorTypeByTypeInAnyOrder) {
    for (const char* maneuver : {"cut-chill", "chill-cut", "cut-cut"}) {
        Fight fight = staged("post");
        Fighter& post = fight["post"];
        const Forecast odds = forecast(fight.rules, fight.world, fight.hero(), post,
                                       find_id<ManeuverId>(fight.rules.maneuvers, maneuver));
        EXPECT_EQ(std::pair(odds.damage_min.total, odds.damage_max.total), std::pair(10, 10));
        fight.select(post).use(maneuver).until(CueKind::hit);
        EXPECT_EQ(fight["post"].hp, 490) << maneuver;
    }
}

TEST(ADrain, HealsOnceIfItLandsAndItsPriceIsAlwaysPaid) {
    const auto health_after = [](Fight fight) {
        fight.hero().hp = 100;
        fight.use("leech").run(15);
        return fight.hero().hp;
    };
    EXPECT_EQ(health_after(staged("post")), 107) << "on two foes";
    Fight missing = staged("post");
    missing.rules.tuning.hit_base = -100;
    missing.rules.tuning.glance_margin = 0;
    EXPECT_EQ(health_after(missing), 98);
    Fight whiffing = staged("post");
    whiffing.hero().position = metres(1, 1);
    EXPECT_EQ(health_after(whiffing), 98);
    Fight guarded = staged("guarder");
    guarded.until([&] { return guarded["guarder"].states.has(State::guarded); });
    EXPECT_EQ(health_after(guarded), 98);
}

TEST(LossOfControl, LeavesAPlayerFreeOfEveryKindForABeat) {
    Fight fight = staged("gang");
    Spells spells;
    while (fight.now() < 1500) {
        fight.run();
        spells.note(is_restrained(fight.figure(fight.hero())));
    }
    spells.expect_gaps();
}

TEST(LossOfControl, LeavesAnyoneFreeOfTheSameKindForABeat) {
    for (const char* maneuver : {"net", "wrench", "daze", "scare"}) {
        SCOPED_TRACE(maneuver);
        Fight fight = staged("thug");
        fight.rules.rooms[fight.hero().room.index()].doors.clear();
        fight.hero().timers.iframes_until = forever;
        Spells spells;
        while (fight.now() < 900) {
            fight.use(maneuver).run();
            spells.note(is_restrained(fight.figure(fight["thug"])));
        }
        spells.expect_gaps();
    }
}

TEST(LossOfControl, OfTwoKindsMayComeWithOneBlow) {
    Fight fight = staged("thrower");
    fight.until([&] { return is_restrained(fight.figure(fight.hero())); });
    EXPECT_TRUE(fight.figure(fight.hero()).disarmed && fight.hero().states.has(State::pinned));
}

TEST(AFright, SendsItsVictimOffButNotOutAndItComesBack) {
    Fight fight = staged("thug");
    fight.rules.tuning.disengage_base = 200;
    fight.use("howl").until(CueKind::fled);
    fight.run(190);
    ASSERT_EQ(fight.seen.outcome, Outcome::unfinished);
    EXPECT_FALSE(within(fight["thug"].position, fight.hero().position, {3000}));
    EXPECT_EQ(fight.until(CueKind::hit).target, fight.hero().id);
}

TEST(OneWhoNeverFlees, FightsToTheEndHoweverMuchItWouldRatherLeave) {
    Fight fight = staged("zealot");
    fight.rules.tuning.disengage_base = 200;
    fight.press(Action::attack).until(CueKind::fight_ended, 3000);
    EXPECT_EQ(fight.count(CueKind::disengaged), 0);
    EXPECT_EQ(fight.count(CueKind::defeated), 1);
}

TEST(TheLog, NamesThePhaseThatCausesDamageOrAnEffect) {
    Fight fight = staged("lich");
    fight.press(Action::attack).run(100);
    std::vector<std::string> lines;
    for (const Cue& cue : fight.cues) {
        if (const auto line = narrate(effects_pack().stage, cue, PlayerId::at(0))) {
            lines.push_back(line->text);
        }
    }
    for (const char* line : {"The lich loses 20 to Last Rites.", "The lich loses 3 to Last Rites.",
                             "Last Rites strengthens the lich."}) {
        EXPECT_EQ(std::ranges::count(lines, line), 1) << line;
    }
}

TEST(Autoattack, WaitsForTheNextWave) {
    Fight fight = staged("waves");
    fight.press(Action::attack).until(CueKind::defeated);
    fight.run(30);
    EXPECT_EQ(fight.hero().autoattack, Autoattack::paused);
    fight.run(300);
    EXPECT_EQ(fight.seen.outcome, Outcome::victory);
}

TEST(Stamina, ReturnsInAStanceThatIsLeftUpForMoreThanABeat) {
    for (const Action stance : {Action::guard, Action::brace}) {
        Fight fight = staged("post");
        fight.hero().stamina = 15 * ticks_per_second;
        fight.press(stance).run(61);
        const int low = stamina_points(fight.hero());
        EXPECT_EQ(low, 15 - stamina_cost(fight.rules.tuning, stance));
        fight.run(60);
        EXPECT_EQ(fight.hero().doing.action, stance);
        EXPECT_EQ(stamina_points(fight.hero()), low + 20);
    }
}

} // namespace
} // namespace riposte::sim
