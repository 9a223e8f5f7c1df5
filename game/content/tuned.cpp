#include "game/content/tuned.h"

#include <algorithm>

namespace riposte::game {
namespace {

// Nothing, when the pack lacks the key.
std::optional<std::string> written_at(const Pack& pack, std::string_view path) {
    const yaml::PlacedKey* key = find_place(pack.places, path);
    return key != nullptr ? std::optional(key->text) : std::nullopt;
}

} // namespace

SharedPack untuned(const Pack& pack) {
    return pack_or_throw(try_compile_pack({.files = pack.source.files}, pack.location));
}

SharedPack still_tuned(const Pack& tuned, SharedPack saved) {
    if (tuned.source.overrides.empty()) {
        return saved;
    }
    const SharedPack before = untuned(tuned);
    std::vector<Override> kept = tuned.source.overrides;
    std::erase_if(kept, [&](const Override& change) {
        return written_at(*before, change.path) != written_at(*saved, change.path);
    });
    // Some hold only together, such as a weapon's least and most damage.
    if (SharedPack all = try_override(*saved, kept).pack) {
        return all;
    }
    for (const Override& change : kept) {
        if (SharedPack next = try_override(*saved, {change}).pack) {
            saved = std::move(next);
        }
    }
    return saved;
}

} // namespace riposte::game
