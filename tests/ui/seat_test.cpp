#include "sim/rules/rules.h"
#include "sim/start.h"
#include "sim/state/world.h"
#include "ui/hud/hud.h"

#include <gtest/gtest.h>

namespace riposte::ui {
namespace {

TEST(SeatOdds, AreThoseOfTheFinisherOrTheReadThatAPressWouldBe) {
    using namespace sim;
    Rules rules = built_in_rules();
    rules.entities = {{.id = "fighter", .hp = 100}};
    rules.rooms = {plain_room(2)};
    rules.encounters = {
        {.rooms = {RoomId::at(0)}, .party = {{EntityId::at(0)}}, .enemies = {{EntityId::at(0)}}}};
    finish_rules(rules);
    World world = start_world(rules, {EncounterId::at(0)});
    Fighter& hero = *find_player(world, PlayerId::at(0));
    Fighter& foe = *find_fighter(world, FighterId::of_number(2));
    foe.position = hero.position + east * Length{1500};
    hero.target = foe.id;
    const auto odds = [&] {
        Seat seat{.player = hero.player};
        consult_rules(seat, rules, world);
        return std::pair{seat.forecast.value().hit.total, seat.forecast.value().damage_max.total};
    };

    EXPECT_EQ(odds(), std::pair(70, 7));
    foe.doing = {.until = {60}, .activity = Activity::brace, .action = Action::brace};
    EXPECT_EQ(odds(), std::pair(100, 10));
    foe.doing = {};
    foe.states.set(State::fleeing);
    EXPECT_EQ(odds(), std::pair(100, 28));
}

} // namespace
} // namespace riposte::ui
