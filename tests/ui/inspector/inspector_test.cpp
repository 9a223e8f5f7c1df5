// What holds for the inspector as a whole.
#include "game/content/load.h"
#include "tests/ui/inspector/workshop.h"
#include "ui/inspector/tunables.h"
#include <gtest/gtest.h>

namespace riposte::ui {
namespace {

TEST(Inspector, ChangesNoHashWhileEveryPanelAndLayerIsUsed) {
    Workshop inspected(game::load_pack("tests/packs/first-pack.yaml"), "skirmish");
    inspected.run(150);
    inspected.view.paused = false;
    for (const char* control :
         {"bands", "zones", "paths", "threat", "interception", "fighter 2", "intent guard",
          "History", "Fighter", "Fields", "Tune", "preview hit", "Event log", "Terrain", "Spawn"}) {
        inspected.click(control);
    }
    EXPECT_TRUE(inspected.shows("engaged 2 m"));
    const game::SharedPack pack = inspected.match.pack;
    game::Match plain =
        game::start_match(pack, {.encounter = inspected.match.choreography.encounter});
    const game::Bot bot = game::make_bot(game::BotKind::skilled, pack, sim::PlayerId{0}, 1);
    ASSERT_GT(inspected.timeline.last_tick().value, 250);
    while (plain.choreography.tick < inspected.timeline.last_tick()) {
        std::vector<sim::Command> commands;
        bot(plain.choreography, commands);
        game::advance(plain, commands);
        ASSERT_EQ(plain.hash, inspected.timeline.hash_at(plain.choreography.tick));
    }
}

TEST(Inspector, ShowsAPacksTextAsItIsWritten) {
    Workshop shop(yard(), "odd", 1920, 1080);
    shop.run(300);
    shop.frames();
    for (const char* tab : {"Intent", "Fighter", "Fields", "Event log"}) {
        shop.click(tab);
        EXPECT_TRUE(shop.shows("#2 %s%n ##x ###y {0}\n")) << tab;
    }
}

TEST(Inspector, DrawsEveryPanelInAWindowOfAnyShape) {
    for (const auto& [width, height] : {std::pair{64, 64}, {320, 180}, {400, 900}, {1000, 300}}) {
        Workshop shop(yard(), "duel", width, height);
        shop.inspector.show_every_layer();
        shop.run(300);
        shop.frames(2);
        for (const char* tab : {"History", "Fighter", "Statuses", "Fields", "Tune", "Event log",
                                "Triggers", "Terrain", "Spawn"}) {
            if (const std::optional<render::Point> place = shop.inspector.locate(tab)) {
                shop.click(*place);
            }
        }
        EXPECT_TRUE(shop.shows("Riposte inspector")) << width;
        EXPECT_EQ(shop.shows("Place in the scene"), width > 64) << width;
    }
}

TEST(Inspector, EveryNumberThatItOffersToTuneIsOneThatThePackTakes) {
    const game::SharedPack pack = game::load_pack("tests/game/content/packs/every-key.yaml");
    const sim::EntityId entity = game::entity_named(*pack, "captain");
    const sim::Fighter captain{.entity = entity,
                               .weapon = sim::default_weapon,
                               .maneuvers = {pack->rules.entities[entity.index()].maneuvers.at(0)}};
    std::vector<game::Override> unchanged;
    for (const std::string& subject : inspector::tunable_subjects(pack->rules, &captain)) {
        const auto tunables = inspector::tunables_of(pack->rules, pack->stage, subject);
        EXPECT_FALSE(tunables.empty()) << subject;
        for (const inspector::Tunable& tunable : tunables) {
            unchanged.push_back(
                {subject + "." + tunable.key, inspector::number_text(tunable.value)});
        }
    }
    const game::SharedPack same = game::pack_or_throw(game::try_override(*pack, unchanged));
    std::size_t index = 0;
    for (const std::string& subject : inspector::tunable_subjects(same->rules, &captain)) {
        for (const auto& tunable : inspector::tunables_of(same->rules, same->stage, subject)) {
            EXPECT_EQ(inspector::number_text(tunable.value), unchanged.at(index++).value)
                << tunable.key;
        }
    }
}

TEST(Inspector, ItOffersToTuneWhatTheFighterHoldsAndNotWhatItsEntityWould) {
    const game::SharedPack pack = game::load_pack("tests/game/content/packs/every-key.yaml");
    const sim::Fighter disarmed{.entity = game::entity_named(*pack, "captain"),
                                .weapon = sim::WeaponId{1}};
    std::vector<std::string> held = inspector::tunable_subjects(pack->rules, &disarmed);
    std::erase_if(held, [](const std::string& path) {
        return !path.starts_with("weapons.") && !path.starts_with("maneuvers.");
    });
    EXPECT_EQ(held, std::vector<std::string>{"weapons.unarmed"});
}

} // namespace
} // namespace riposte::ui
