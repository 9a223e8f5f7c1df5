// The forms that a campaign can give a fight.
#include "game/lab/gates/variants.h"
#include "support/files.h"
#include "support/lists.h"
#include "tests/game/lab/duel_pack.h"
#include "tests/game/lab/support.h"
#include "tests/scratch.h"

namespace riposte::game {
namespace {

std::string variant_names(const std::string& consequences, const std::string& tables = "") {
    const SharedPack pack = compile_pack_text(yaml_of(
        {"factions: [a, b, c, d, e, f]\n" + tables, "", ", consequences: [" + consequences + "]"}));
    return joined(variants_of(*pack, {0}), " ", &CampaignVariant::name);
}

TEST(Variants, AreTheSetsOfConsequencesThatAStandingCanGive) {
    EXPECT_EQ(variant_names("{faction: a, alert_at_least: 9}, {faction: b, alert_at_least: 9}"),
              " consequences-1 consequences-2 consequences-1+2");
    EXPECT_EQ(variant_names("{faction: a, alert_at_least: 9}, {faction: a, alert_at_least: 20}"),
              " consequences-1 consequences-1+2");
    EXPECT_EQ(
        variant_names("{faction: a, reputation_at_most: -9}, {faction: a, reputation_at_least: 9}"),
        " consequences-1 consequences-2");
    EXPECT_EQ(variant_names("{faction: a, reputation_at_least: -9}"), " consequences-none");
}

TEST(Variants, AreBoundedButAlwaysHoldEachConsequenceAloneAndAllTogether) {
    const std::string names = variant_names(joined(std::string("abcdef"), ", ", [](char faction) {
        return "{alert_at_least: 9, faction: " + std::string(1, faction) + "}";
    }));
    EXPECT_EQ(std::ranges::count(names, ' ') + 1, std::ptrdiff_t{most_consequence_sets});
    EXPECT_TRUE(mentions(names, " consequences-6 consequences-1+2+3+4+5+6 consequences-1+2 "));
}

TEST(Variants, AFightThatAConsequenceMakesHopelessFailsAndCanBeRunAgain) {
    const ScratchFolder folder;
    write_atomically(folder / "p.yaml", R"(
id: t
factions: [north, south]
entities: [{id: hero, hp: 42}, {id: thug, hp: 28}, {id: guard}, {id: wall, role: boss, immortal: true}]
rules: {run_limit_ticks: 1800}
encounters:
  - id: e
    party: hero
    enemies: [thug]
    consequences:
      - {faction: north, alert_at_least: 5, reinforcements: [guard]}
      - {faction: south, alert_at_least: 5, reinforcements: [wall]}
)");
    const ProcessResult verified =
        run_riposte({"verify", folder / "p.yaml", "--gate", "skill", "--seeds", "1"});
    EXPECT_TRUE(mentions(verified.output,
                         "skilled won 0 of 1 and idle won 0, a lead under 40 "
                         "points in the variant consequences-1+2 (to see it: riposte "
                         "run PACK e --variant consequences-1+2 --bot skilled"));
    EXPECT_TRUE(mentions(verified.output, "; 3 variants"));
    const auto run = [&](const std::string& variant) {
        return run_riposte({"run", folder / "p.yaml", "e", "--variant", variant});
    };
    EXPECT_TRUE(mentions(run("consequences-1").output, "victory"));
    EXPECT_FALSE(mentions(run("consequences-1+2").output, "victory"));
    EXPECT_EQ(run("kit-1").exit_code, 2);
    EXPECT_TRUE(mentions(run("kit-1").errors, "it has consequences-1, consequences-2, "));
}

} // namespace
} // namespace riposte::game
