#include "tests/game/app/bench/latency.h"
#include "tests/game/app/rig.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

TEST(Latency, MovingAndEachActionShowWithinTwoFramesAndAnUnboundKeyNeverDoes) {
    const Home home;
    Rig rig;
    const FightPlan plan = yard_plan("posts");
    for (const Phase phase : {Phase{0}, Phase{0.5}, just_short_of_a_tick}) {
        const Film untouched = film_key(rig.app, plan, phase, {});
        EXPECT_TRUE(film_key(rig.app, plan, phase, SDL_SCANCODE_G) == untouched);
        for (const TimedKey key : timed_keys) {
            EXPECT_LE(first_to_differ(film_key(rig.app, plan, phase, key.code), untouched), 2)
                << key.name << " at " << phase.since_tick << ", " << phase.first_frame;
        }
    }
}

} // namespace
} // namespace riposte::game
