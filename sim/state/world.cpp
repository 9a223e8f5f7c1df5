#include "sim/state/world.h"

#include "sim/math/random.h"

#include <array>
#include <cstddef>
#include <cstring>

#include <bit>
#include <type_traits>

#ifdef RIPOSTE_XXHASH_DISPATCH
#include <xxh_x86dispatch.h>
#else
#define XXH_INLINE_ALL
#include <xxhash.h>
#endif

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

// Most of a fighter is room for statuses that it does not have, so only what is in use is hashed.
// It is packed first, since one long run of bytes hashes much faster than many short ones.
std::uint64_t hash_part(const std::vector<Fighter>& fighters) {
    static_assert(std::has_unique_object_representations_v<Fighter>,
                  "padding would reach the hash");
    static_assert(offsetof(Fighter, clocks) + sizeof(Fighter::clocks) == sizeof(Fighter));
    alignas(64) std::array<std::byte, 16 * sizeof(Fighter)> packed; // NOLINT(*-member-init): slow
    std::size_t used = 0;
    std::uint64_t hash = 0;
    const auto pack = [&](const void* bytes, std::size_t size) {
        std::memmove(packed.data() + used, bytes, size);
        used += size;
    };
    const auto flush = [&] {
        hash = scramble(hash ^ XXH3_64bits(packed.data(), used));
        used = 0;
    };
    for (const Fighter& fighter : fighters) {
        if (used + sizeof(Fighter) > packed.size()) {
            flush();
        }
        pack(&fighter, offsetof(Fighter, statuses) + fighter.status_count * sizeof(HeldStatus));
        for (const TriggerClock& clock : fighter.clocks) {
            if (!clock.status) { // they are taken in order, and never given back
                break;
            }
            pack(&clock, sizeof clock);
        }
    }
    flush();
    return hash;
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
