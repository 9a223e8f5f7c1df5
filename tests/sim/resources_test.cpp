#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

TEST(Resources, WoundsAddDustAndDrainGritWhichIsSpentForDamage) {
    Fight fight("dusty");
    EXPECT_EQ(fight.without_luck().press(Action::attack).until(CueKind::hit).as<cue::Hit>().damage,
              8);
    EXPECT_EQ(fight.hero().resources, (std::array{0, 1, 10})) << "and the kill built bloodlust";
    EXPECT_EQ(fight.odds("attacker").damage_max.total, 11);
    fight.until([&] { return fight.hero().resources[0] == 60; });
    EXPECT_EQ(fight.hero().resources[1], 0);
    fight.unattended().until([&] { return !fight.trace.decisions.empty(); });
    EXPECT_EQ(part(fight.trace.decisions.back().scores[index_of(Intent::disengage)], "dust"), 40);
}

TEST(Resources, PressureDrainsComposure) {
    Rules rules = scenario_rules();
    const std::string brawl = add_brawl(rules, {"monk"}, {"attacker"});
    Fight fight(brawl, 1, rules);
    fight.next_landing();
    EXPECT_EQ(fight.seen.players[0].resources[0].amount, 95);
}

TEST(Resources, AHazardChangesItsOwnOnTopOfTheWound) {
    Rules rules = scenario_rules();
    rules.encounters[find_id<EncounterId>(rules.encounters, "grounds").index()].party = {
        {.entity = find_id<EntityId>(rules.entities, "drifter"), .position = metres(22, 6)}};
    Fight fight("grounds", 1, rules);
    EXPECT_TRUE(marks_of(fight.press(Action::guard).until(CueKind::hit)).has(Mark::hazard));
    EXPECT_EQ(fight.hero().resources[0], 30 + 7) << "the dust of any wound, and of the coals";
}

} // namespace
} // namespace riposte::sim
