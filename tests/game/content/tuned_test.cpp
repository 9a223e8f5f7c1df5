// What becomes of tuned numbers when the pack is saved under them.
#include "game/content/tuned.h"
#include "support/lists.h"
#include "tests/game/content/helpers.h"

namespace riposte::game {
namespace {

constexpr const char* cast = "entities:\n"
                             "  - id: ogre\n"
                             "    hp: 40\n"
                             "    accuracy: 5\n"
                             "  - { id: imp }\n";

std::string kept_after_saving(const std::string& saved) {
    const SharedPack tuned =
        pack_or_throw(try_override(*pack_of(cast), {{"entities.ogre.hp", "90"},
                                                    {"entities.ogre.accuracy", "20"},
                                                    {"entities.imp.dodging", "15"}}));
    return joined(still_tuned(*tuned, pack_of(saved))->source.overrides, " ",
                  [](const Override& change) { return change.value; });
}

TEST(Tuned, NumbersOutlastAnEditElsewhere) {
    EXPECT_EQ(kept_after_saving(std::string("# a new line\n") + cast), "90 20 15");
    EXPECT_EQ(kept_after_saving(replace_all(cast, "\n", "\r\n")), "90 20 15");
}

TEST(Tuned, ANumberGivesWayWhenItsKeyIsEditedAddedOrRemoved) {
    EXPECT_EQ(kept_after_saving(replace_all(cast, "hp: 40", "hp: 41")), "20 15");
    EXPECT_EQ(kept_after_saving(replace_all(cast, "imp }", "imp, dodging: 1 }")), "90 20");
    EXPECT_EQ(kept_after_saving(replace_all(cast, "    accuracy: 5\n", "")), "90 15");
}

TEST(Tuned, ANumberGoesWithItsEntry) {
    EXPECT_EQ(kept_after_saving(replace_all(cast, "  - { id: imp }\n", "")), "90 20");
}

TEST(Tuned, ItsNeighboursOnOneLineAreNotItsValue) {
    const auto imp = [](const std::string& keys) {
        return replace_all(cast, "imp }", "imp, " + keys + " }");
    };
    const SharedPack tuned = pack_or_throw(try_override(*pack_of(imp("name: É, dodging: 1, hp: 9")),
                                                        {{"entities.imp.dodging", "15"}}));
    const auto dodging_after = [&](const std::string& keys) {
        return entity_in(*still_tuned(*tuned, pack_of(imp(keys))), "imp").dodging;
    };
    EXPECT_EQ(dodging_after("name: Éééé, dodging: 1, hp: 10"), 15);
    EXPECT_EQ(dodging_after("hp: 9, dodging: 1"), 15);
    EXPECT_EQ(dodging_after("name: É, dodging: 2, hp: 9"), 2);
}

} // namespace
} // namespace riposte::game
