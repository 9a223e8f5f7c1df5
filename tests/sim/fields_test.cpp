// The field lists drive saving, diffing and the inspector, so none may miss a field.
#include "sim/command.h"
#include "sim/state/snapshot.h"
#include "tests/members.h"
#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

// Whether the listed fields lie end to end and fill the record, at every depth.
template <class T> bool lists_every_byte(const T& value) {
    if constexpr (Record<T>) {
        const auto* next = reinterpret_cast<const char*>(&value);
        bool whole = true;
        for_each_field(value, [&](std::string_view /*name*/, const auto& field) {
            whole =
                whole && reinterpret_cast<const char*>(&field) == next && lists_every_byte(field);
            next += sizeof field;
        });
        return whole && next == reinterpret_cast<const char*>(&value + 1);
    } else if constexpr (requires { value.size(); }) {
        return lists_every_byte(typename T::value_type{});
    }
    return true;
}

// For a record that is not hashed, and so may have padding.
template <class T> bool lists_every_member() {
    std::size_t listed = 0;
    const T record{};
    for_each_field(record, [&](std::string_view /*name*/, const auto& /*field*/) { ++listed; });
    return listed == member_count<T>();
}

struct Forgetful {
    int kept = 0;
    int forgotten = 0;
    RIPOSTE_FIELDS(kept)
};

World world_with_one_of_everything() {
    World world = Fight("grounds").world;
    for (Fighter& fighter : world.fighters) { // the hash leaves out what is not in use
        fighter.status_count = max_held_statuses;
        fighter.clocks.fill({.status = StatusId::at(0)});
    }
    world.projectiles.emplace_back();
    world.bursts.emplace_back();
    world.cards.emplace_back();
    world.arrivals.emplace_back();
    world.casualties.emplace_back();
    return world;
}

TEST(FieldLists, CoverEveryByteOfTheWorld) {
    EXPECT_TRUE(lists_every_byte(World{}));
    EXPECT_TRUE(lists_every_member<Figure>());
    EXPECT_FALSE(lists_every_member<Forgetful>());
    EXPECT_FALSE(lists_every_byte(Forgetful{}));
}

TEST(TheHash, ChangesWithEveryByteOfTheWorld) {
    World world = world_with_one_of_everything();
    const std::uint64_t untouched = hash_world(world);
    std::size_t flipped = 0;
    const auto flip_each = [&](std::string_view name, void* start, std::size_t size) {
        ASSERT_GT(size, 0U) << name;
        for (unsigned char& byte : std::span(static_cast<unsigned char*>(start), size)) {
            byte ^= 1U;
            EXPECT_NE(hash_world(world), untouched) << name;
            byte ^= 1U;
            ++flipped;
        }
    };
    std::size_t lists = 0;
    for_each_field(world, [&](std::string_view name, auto& part) {
        if constexpr (requires { part.data(); }) {
            flip_each(name, part.data(), part.size() * sizeof part[0]);
            ++lists;
        } else {
            flip_each(name, &part, sizeof part);
        }
    });
    EXPECT_EQ(save_world(world).size(), flipped + lists * sizeof(std::uint32_t));
}

} // namespace
} // namespace riposte::sim
