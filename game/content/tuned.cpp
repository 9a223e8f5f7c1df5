#include "game/content/tuned.h"

#include "game/content/editing.h"
#include "support/text.h"
#include "support/yaml/write.h"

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
    PackSource source = pack.source;
    source.overrides.clear();
    return pack_or_throw(try_compile_pack(std::move(source), pack.location));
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

std::string overrides_as_yaml(const std::vector<Override>& overrides) {
    yaml::Data root = yaml::map_data();
    std::string unplaced; // an entry that goes by its position cannot be written alone
    for (const Override& change : overrides) {
        try {
            for (const yaml::Edit& edit : edits_for(root, change)) {
                apply_edit(root, edit);
            }
        } catch (const BadInput&) {
            unplaced += "# " + printable(change.path + ": " + change.value) + '\n';
        }
    }
    return document_yaml(root) + unplaced;
}

} // namespace riposte::game
