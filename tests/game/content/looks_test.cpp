// Nothing that is shipped leaves its look to a default. `check` sees that the names are of real
// art.
#include "game/content/load.h"
#include "support/qualified.h"

#include <gtest/gtest.h>
#include <set>

namespace riposte::game {
namespace {

void expect_gear_has_looks(const Pack& pack, std::set<std::string>& icons) {
    for (const sim::WeaponLook& weapon : pack.stage.weapons) {
        if (weapon.id != "default" && weapon.id != "unarmed" && pack_part(weapon.id).empty()) {
            EXPECT_FALSE(weapon.description.empty() || weapon.held.empty() ||
                         weapon.sound.empty() || weapon.verbs.empty())
                << weapon.id;
            EXPECT_TRUE(icons.insert(weapon.icon).second) << weapon.id;
        }
    }
    for (const sim::ArmorLook& armor : pack.stage.armor) {
        if (pack_part(armor.id).empty()) {
            EXPECT_FALSE(armor.description.empty() || armor.worn.empty()) << armor.id;
            EXPECT_TRUE(icons.insert(armor.icon).second) << armor.id;
        }
    }
}

void expect_steps_have_poses(const Pack& pack) {
    for (std::size_t row = 0; row < pack.stage.maneuvers.size(); ++row) {
        const sim::ManeuverLook& look = pack.stage.maneuvers[row];
        const sim::Maneuver& step = pack.rules.maneuvers[row];
        // A stance is shown as itself, and so are a weapon's riposte and finisher.
        if (step.answer == sim::Answer::strike || step.answer == sim::Answer::outflank ||
            (look.of_weapon && look.string.empty())) {
            continue;
        }
        EXPECT_FALSE(look.pose.empty()) << look.id << ", step " << look.step;
        EXPECT_TRUE(look.of_weapon || !look.description.empty()) << look.id;
        if (step.next) {
            EXPECT_NE(look.pose, pack.stage.maneuvers[step.next.index()].pose) << look.id;
        }
    }
}

TEST(Looks, EveryShippedWeaponArmorAndStepHasItsOwn) {
    std::set<std::string> icons{""};
    for (const char* world :
         {"gatehouse", "fantasy", "pirate", "ronin", "weird-west", "gauntlet"}) {
        SCOPED_TRACE(world);
        const SharedPack pack = load_pack(world);
        expect_gear_has_looks(*pack, icons);
        expect_steps_have_poses(*pack);
    }
    EXPECT_GT(icons.size(), 70U);
}

} // namespace
} // namespace riposte::game
