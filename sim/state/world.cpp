#include "sim/state/world.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <type_traits>

namespace riposte::sim {
namespace {

static_assert(std::endian::native == std::endian::little, "the hash reads records as bytes");

template <class T> std::uint64_t hash_part(const T& record) {
    static_assert(std::has_unique_object_representations_v<T>, "padding would reach the hash");
    return XXH3_64bits(&record, sizeof record);
}

template <class T> std::uint64_t hash_part(const std::vector<T>& records) {
    static_assert(std::has_unique_object_representations_v<T>, "padding would reach the hash");
    return records.empty() ? 0 : XXH3_64bits(records.data(), records.size() * sizeof(T));
}

} // namespace

const Fighter* find_player(const World& world, PlayerId player) {
    for (const Fighter& fighter : world.fighters) {
        if (player && fighter.player == player) {
            return &fighter;
        }
    }
    return nullptr;
}

Fighter* find_player(World& world, PlayerId player) {
    return const_cast<Fighter*>(find_player(static_cast<const World&>(world), player));
}

std::uint64_t hash_world(const World& world) {
    std::uint64_t hash = 0;
    world.visit_fields([&hash](std::string_view /*names*/, const auto&... parts) {
        hash = hash_part(std::array{hash_part(parts)...});
    });
    return hash;
}

} // namespace riposte::sim
