#include "game/content/tuned.h"

#include "game/content/yaml/encoding.h"
#include "support/text.h"

#include <algorithm>

namespace riposte::game {
namespace {

// What stands at a key's place, up to the end of its value. Empty when the pack lacks the key.
std::string written_at(const Pack& pack, std::string_view path) {
    const std::optional<Place> place = place_of(pack, path);
    const auto file =
        std::ranges::find(pack.source.files, place ? place->file : "", &PackFile::name);
    if (!place || file == pack.source.files.end()) {
        return {};
    }
    content::Report unused;
    const std::string whole = content::decode_text(file->name, file->text, unused).value_or("");
    std::string_view text = whole;
    for (int line = 1; line < place->line; ++line) {
        text.remove_prefix(text.find('\n') + 1);
    }
    // A column counts letters, which may be several bytes each.
    for (int column = 1; column < place->column && !text.empty(); ++column) {
        pop_letter(text);
    }
    text = text.substr(0, text.find_first_of(",}#\n"));
    return std::string(text.substr(0, text.find_last_not_of(' ') + 1));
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
