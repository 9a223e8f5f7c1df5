#include "sim/math/geometry.h"
#include "sim/math/random.h"

#include <gtest/gtest.h>

#include <array>

namespace riposte::sim {
namespace {

TEST(Geometry, SquareRootsRoundDown) {
    for (const std::int64_t root : {1LL, 2LL, 3LL, 255LL, 46'341LL, 2'000'000'000LL}) {
        EXPECT_EQ(square_root(root * root), root);
        EXPECT_EQ(square_root(root * root - 1), root - 1);
    }
}

TEST(Dice, ShowEveryFaceEquallyOften) {
    std::array<int, 101> faces{};
    for (int tick = 0; tick < 200'000; ++tick) {
        ++faces.at(static_cast<std::size_t>(draw(7, {.tick = {tick}}, 1, 100)));
    }
    EXPECT_EQ(faces[0], 0);
    for (std::size_t face = 1; face < faces.size(); ++face) {
        EXPECT_NEAR(faces[face], 2000, 180);
    }
}

} // namespace
} // namespace riposte::sim
