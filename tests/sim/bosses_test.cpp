#include "tests/sim/duel.h"

namespace riposte::sim {
namespace {

TEST(Bosses, EachPhaseBendsOneRule) {
    Fight fight("tyrant");
    fight.without_luck().rules.tuning.reposition_base = 200;
    fight["tyrant"].hp = 61;
    fight.run();
    EXPECT_EQ(fight.count(CueKind::phase), 0);
    fight["tyrant"].hp = 60;
    fight.run();
    EXPECT_EQ(fight.count(CueKind::arrived), 2);
    fight.until([&] {
        return fight["tyrant"].doing.activity == Activity::windup &&
               fight["tyrant"].doing.action == Action::attack;
    });
    EXPECT_EQ(fight.seen.telegraphs[0].kind, TellKind::unguardable);
    EXPECT_EQ(fight.odds("tyrant").outflank.total, 100);
    fight["tyrant"].hp = 30;
    fight.run();
    EXPECT_EQ(fight.odds("tyrant").outflank.total, 0);
}

Fight tyrant_bending(Bend bend) {
    const bool has_amount = bend == Bend::haste || bend == Bend::reads;
    Fight fight = start(
        {.tables = "armor: [{ id: plate, reduction: { slashing: 4 } }]\nmaneuvers: [{ id: daze, "
                   "effects: [{ kind: apply_state, state: staggered }] }]",
         .foe = "role: boss, phases: [{ below_percent: 100, bend: " + std::string(name_of(bend)) +
                (has_amount ? ", amount: 25 }]" : " }]")});
    fight["foe"].hp = 199;
    fight.run();
    return fight;
}

TEST(Bosses, TheOtherBendsDoWhatTheySay) {
    EXPECT_EQ(tyrant_bending(Bend::haste).odds("foe").defender.attack_interval.value, 45);
    Fight unstoppable = tyrant_bending(Bend::unstoppable);
    unstoppable.use("daze").run(20);
    EXPECT_FALSE(unstoppable["foe"].states.has(State::staggered));
    Fight piercing = tyrant_bending(Bend::ignores_armor);
    piercing.hero().armor = ArmorId::at(0);
    EXPECT_EQ(piercing.until(CueKind::hit).as<cue::Hit>().damage, 7);
    Fight whirling = tyrant_bending(Bend::whirlwind);
    whirling.next_landing();
    EXPECT_EQ(whirling.seen.telegraphs[0].area.shape, Shape::circle);
    Fight tireless = tyrant_bending(Bend::tireless);
    tireless.send(command::Puppet{tireless["foe"].id, Action::guard, true})
        .until(CueKind::state_gained);
    EXPECT_EQ(stamina_points(tireless["foe"]), 100);
}

TEST(Bosses, OneThatBendsReadsRollsForThemWithThePhasesChance) {
    for (const Bend bend : {Bend::reads, Bend::unstoppable}) {
        Fight fight = tyrant_bending(bend);
        Tuning& tuning = fight.rules.tuning;
        tuning.ai_attack = tuning.ai_brace = tuning.ai_reposition = 10;
        fight.press(Action::attack).run(900);
        EXPECT_EQ(fight.chance(RollKind::read), bend == Bend::reads ? 25 : -1);
    }
}

} // namespace
} // namespace riposte::sim
