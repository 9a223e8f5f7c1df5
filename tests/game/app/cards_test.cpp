#include "game/app/flow/cards.h"
#include "game/app/modes/campaign/campaign_cards.h"
#include "game/app/modes/replays/replays_mode.h"
#include "game/replay/recorder.h"
#include "game/replay/recordings.h"
#include "tests/game/app/rig.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

TEST(Cards, AWeaponIsNoFasterThanItsWindUpAndRecovery) {
    const SharedPack pack = compile_pack_text(
        "id: t\nentities: [{id: a}]\nweapons: [{id: pin, speed_cost: 0.2, damage_min: 2, "
        "damage_max: 2, crit_chance: 0, damage_type: piercing}]");
    EXPECT_EQ(weapon_option(*pack, sim::find_id<sim::WeaponId>(pack->rules.weapons, "pin")).detail,
              "2 piercing every 0.4\u00a0s");
}

TEST(Cards, AWorldCountsTheChaptersOfItsCampaignApartFromItsFights) {
    const ui::WorldCard card = world_card(*yard_pack());
    EXPECT_EQ(card.chapters, 2U);
    EXPECT_EQ(card.encounters.size(), yard_pack()->rules.encounters.size());
}

TEST(Cards, AWorldShowsItsCampaignsHeroAndNotWhoeverFightsFirst) {
    const SharedPack pack = compile_pack_text(
        "id: t\nentities: [{id: pupil}, {id: knight}, {id: rat}]\nencounters:\n"
        "- {id: lesson, party: [pupil], enemies: [rat]}\n"
        "- {id: war, party: [knight], enemies: [rat]}\ncampaign: {chapters: [war]}");
    EXPECT_EQ(world_card(*pack).hero.id, "knight");
}

TEST(Cards, SafetyIsAFigureAndNoPartOfTheStory) {
    ui::CampaignInfo info;
    describe_rewards(
        info, *yard_pack(),
        {.story = {{.text = "Quiet."}}, .district = "Docks", .safety = 95, .safety_change = -5});
    EXPECT_EQ(info.aftermath, "Quiet.");
    ASSERT_TRUE(info.district);
    EXPECT_EQ(info.district->safety, 95);
    EXPECT_EQ(info.district->safety_change, -5);
}

TEST(Cards, AnEncounterListsEachKindOfFoeOnce) {
    const ui::EncounterCard card = encounter_card(*yard_pack(), yard_plan("brawl").setup.encounter);
    ASSERT_EQ(card.foes.size(), 2U);
    EXPECT_EQ(card.foes[1].look.id, "flea");
    EXPECT_EQ(card.foes[1].count, 2);
}

TEST(Cards, ARecordingIsMarkedWhileItLacksItsEnd) {
    const Home home;
    Rig rig;
    const Match start = start_match(yard_pack(), yard_plan("posts").setup);
    Recorder recorder(new_recording_path(start), start);
    const auto is_marked = [&] {
        rig.app.open<ReplaysMode>();
        return rig.app.menu_data.replays.at(0).detail.ends_with(", cut short");
    };
    EXPECT_TRUE(is_marked());
    recorder.finish();
    EXPECT_FALSE(is_marked());
}

} // namespace
} // namespace riposte::game
