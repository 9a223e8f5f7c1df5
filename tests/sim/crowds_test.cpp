// The grid and the short cuts for crowds must find just what looking at everybody would.
#include "sim/math/random.h"
#include "sim/systems/doors.h"
#include "sim/systems/survey.h"
#include "tests/sim/fight.h"
#include "tests/sim/property.h"

#include <set>

namespace riposte::sim {
namespace {

// Two sides strewn over two rooms, with a few who have fallen or only watch.
struct Strewn {
    Strewn(std::uint64_t seed, int party, int enemies) {
        rules.rooms = {plain_room(200), plain_room(200)};
        rules.entities = {{.id = "fighter"}};
        rules.encounters = {{.rooms = {RoomId::at(0), RoomId::at(1)},
                             .party = {{EntityId::at(0), party}},
                             .enemies = {{EntityId::at(0), enemies}}}};
        finish_rules(rules);
        world = start_world(rules, {EncounterId::at(0)});
        std::uint64_t bits = seed;
        const auto up_to = [&bits](int most) { return pick(bits = scramble(bits), 0, most); };
        const Vec2 size = rules.rooms[0].size;
        for (Fighter& fighter : world.fighters) {
            fighter.position = {{up_to(size.x.value)}, {up_to(size.y.value)}};
            fighter.room = RoomId::at(up_to(4) == 0 ? 1 : 0);
            fighter.target =
                world.fighters[static_cast<std::size_t>(up_to(party + enemies - 1))].id;
            fighter.presence = up_to(9) == 0 ? Presence::down : Presence::fighting;
            fighter.traits.set(Trait::has_fought, up_to(9) > 0);
        }
        index_fighters(c);
    }

    Rules rules = built_in_rules();
    World world;
    Scratch scratch;
    std::vector<Cue> cues;
    Context c{rules, rules.tuning, world, scratch, cues, nullptr, {}};
};

using Crowds = testing::TestWithParam<std::pair<int, int>>;

TEST_P(Crowds, AFighterIsEngagedJustWhenAFoeIsInRange) {
    int engaged = 0;
    check_property(10, [&engaged](std::uint64_t seed) {
        Strewn scene(seed, GetParam().first, GetParam().second);
        survey(scene.c);
        for (const Fighter& fighter : scene.world.fighters) {
            const bool met = std::ranges::any_of(scene.world.fighters, [&](const Fighter& foe) {
                return can_be_hurt(fighter) && can_target(fighter, foe) &&
                       within(fighter.position, foe.position, scene.rules.tuning.engaged_range);
            });
            RC_ASSERT(fighter.engagement.has(Engagement::engaged) == met);
            engaged += met ? 1 : 0;
        }
    });
    EXPECT_GT(engaged, 0);
}

TEST_P(Crowds, ASearchFindsEverybodyInRangeOnceEvenFromOutsideTheRoom) {
    Strewn scene(1, GetParam().first, GetParam().second);
    for (int step = 0; step < 400; ++step) {
        const Vec2 point = metres(step % 20 * 3.1 - 8, (step - step % 20) * 0.11 - 8);
        const Length range{step % 7 * 900};
        std::multiset<std::uint32_t> found;
        for_each_near(scene.c, RoomId::at(0), Side::enemies, point, range,
                      [&found](const Fighter& foe) { found.insert(foe.id.number()); });
        std::multiset<std::uint32_t> expected;
        for (const Fighter& foe : scene.world.fighters) {
            if (foe.side == Side::enemies && foe.room == RoomId::at(0) && is_fighting(foe) &&
                within(point, foe.position, range)) {
                expected.insert(foe.id.number());
            }
        }
        ASSERT_EQ(found, expected) << "step " << step;
    }
}

TEST(CrowdsAndDoors, APlayerWhoStepsAmongFoesEngagesThemAllOnThatTick) {
    Strewn scene(1, 20, 40);
    const Vec2 size = scene.rules.rooms[1].size;
    const Vec2 arrival{size.x / 10, size.y / 2};
    for (Fighter& fighter : scene.world.fighters) {
        const bool foe = fighter.side == Side::enemies;
        fighter.presence = Presence::fighting;
        fighter.traits.set(Trait::has_fought);
        fighter.target = {};
        fighter.room = RoomId::at(foe ? 1 : 0);
        fighter.position = foe ? arrival + metres(1, 0) : size;
    }
    index_fighters(scene.c);
    pass_door(scene.c, *find_player(scene.world, PlayerId::at(0)), {.to = RoomId::at(1)});
    survey(scene.c);
    for (const Fighter& fighter : scene.world.fighters) {
        EXPECT_TRUE(fighter.engagement.has(Engagement::engaged) || fighter.side == Side::party);
    }
}

INSTANTIATE_TEST_SUITE_P(OfEverySize, Crowds,
                         testing::Values(std::pair{8, 10}, std::pair{4, 150}, std::pair{20, 20},
                                         std::pair{150, 90}));

} // namespace
} // namespace riposte::sim
